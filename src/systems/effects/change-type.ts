import { Health, Inventory } from '../../components/index.js';
import { stock } from '../../components/inventory.js';
import type { AnyComponent, Field } from '../../engine/ecs/component.js';
import type { Entity } from '../../engine/ecs/entity.js';
import { type Prefab, partOf } from '../../engine/ecs/prefab.js';
import type { World } from '../../engine/ecs/world.js';

/** What an entity needs to go on playing its part, such as that of the player, whatever it becomes. */
export interface Role {
  /** The entity keeps these components even if the new type lacks them, with all that it owns through them. */
  readonly keeps?: readonly AnyComponent[];
  /** Whether the entity can have one of the new type's components. */
  takes?(component: AnyComponent): boolean;
}

/**
 * Gives an entity the components of another type, and what that type starts with in place of what it
 * carried. What the game has noted in a component that both types have stays, such as where a door leads.
 */
export function changeType(world: World, entity: Entity, prefab: Prefab, role: Role = {}): void {
  const { keeps = [], takes = () => true } = role;
  const health = world.values(entity, Health)?.current;
  const { schemas } = world.rows.archetypeAt(world.rows.require(entity));
  const isKept = (component: AnyComponent) =>
    !partOf(prefab, component) || component.schema.fields.some(isOwned);
  const kept = [
    ...schemas.filter(({ runtime }) => runtime).map((schema) => ({ schema })),
    ...keeps.filter(isKept),
  ];
  const components = prefab.parts.map(({ component }) => component);
  const refused = components.filter((component) => !takes(component));
  const notes = components
    .filter((component) => world.has(entity, component))
    .flatMap(({ schema }) => schema.fields.filter((field) => field.type.runtime && !isOwned(field)))
    .map((field) => [field, world.get(entity, field)] as const);

  world.changeType(entity, prefab, kept);
  for (const [field, value] of notes) world.set(entity, field, value);
  for (const component of refused) world.remove(entity, component);
  if (health !== undefined && world.has(entity, Health)) {
    world.set(entity, Health.current, Math.min(health, world.get(entity, Health.max)));
  }
  if (world.has(entity, Inventory) && !keeps.includes(Inventory)) {
    stock(world, entity, world.get(entity, Inventory.startsWith));
  }
}

function isOwned({ type }: Field): boolean {
  const element = type.kind === 'list' ? type.of : type;
  return element.kind === 'entity' && element.owned === true;
}
