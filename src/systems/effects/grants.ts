import { Status } from '../../components/statuses.js';
import type { AnyComponent } from '../../engine/ecs/component.js';
import type { Entity } from '../../engine/ecs/entity.js';
import type { World } from '../../engine/ecs/world.js';
import type { StepContext } from '../context.js';
import { canGain, canLose, componentNamed } from './components.js';

// A status notes in `Status.lent` which components its bearer has through that status alone.

/** The values of lent components, by name. */
type Loans = Record<string, Readonly<Record<string, unknown>>>;

/** Gives a bearer each component that these statuses grant and that it lacks. `kept` overrides their values. */
export function lend(
  world: World,
  step: StepContext,
  bearer: Entity,
  statuses: readonly Entity[],
  kept: Loans = {},
): void {
  for (const status of statuses) {
    const grants = world.get(status, Status.grants);
    const components = Object.keys(grants).map((name) => componentNamed(step, name));
    // One granted component may require another, whichever is written first.
    const next = () => components.find((component) => canGain(world, step, bearer, component));
    for (let component = next(); component; component = next()) {
      const { name } = component.schema;
      forgetLoan(world, statuses, component);
      world.add(bearer, component, kept[name] ?? grants[name]);
      world.update(status, Status.lent, (lent) => [...lent, name]);
    }
  }
}

/** Takes back what these statuses have lent, and gives the values that the components had, except for those of `ending`. */
export function takeBack(
  world: World,
  step: StepContext,
  bearer: Entity,
  statuses: readonly Entity[],
  ending?: Entity,
): Loans {
  const loans: Loans = {};
  for (const status of statuses.toReversed()) {
    const lent = world.get(status, Status.lent);
    if (lent.length === 0) continue;
    world.set(status, Status.lent, []);
    for (const name of lent.toReversed()) {
      const component = componentNamed(step, name);
      if (!canLose(world, step, bearer, component)) continue;
      if (status !== ending) loans[name] = world.values(bearer, component)!;
      world.remove(bearer, component);
    }
  }
  return loans;
}

/** For a component that the bearer has lost, so that no status takes away a later one of the bearer's own. */
export function forgetLoan(world: World, statuses: readonly Entity[], { schema }: AnyComponent): void {
  for (const status of statuses) {
    if (!world.get(status, Status.lent).includes(schema.name)) continue;
    world.update(status, Status.lent, (lent) => lent.filter((name) => name !== schema.name));
  }
}
