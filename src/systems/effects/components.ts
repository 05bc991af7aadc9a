import { componentsOf } from '../../content/schema.js';
import type { AnyComponent } from '../../engine/ecs/component.js';
import type { Entity } from '../../engine/ecs/entity.js';
import type { World } from '../../engine/ecs/world.js';
import type { StepContext } from '../context.js';

// When an effect or a status may give an entity a component, or take one away.

/** The game's component of a name that has been checked. */
export function componentNamed({ rules }: StepContext, name: string): AnyComponent {
  return componentsOf(rules.schema).get(name)!;
}

/** Whether an entity lacks a component, and has all that the component requires. */
export function canGain(world: World, step: StepContext, entity: Entity, component: AnyComponent): boolean {
  if (world.has(entity, component)) return false;
  return component.schema.requires.every((name) => world.has(entity, componentNamed(step, name)));
}

/** Whether an entity has a component and can do without it. Systems read the fields of a required component. */
export function canLose(world: World, step: StepContext, entity: Entity, component: AnyComponent): boolean {
  if (!world.has(entity, component) || step.rules.vocabulary?.hooks.needs(world, entity, component))
    return false;
  const { name, fields } = component.schema;
  const { schemas } = world.rows.archetypeAt(world.rows.require(entity));
  return fields.length === 0 || !schemas.some(({ requires }) => requires.includes(name));
}
