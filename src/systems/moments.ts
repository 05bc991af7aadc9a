import type { Entity } from '../engine/ecs/entity.js';
import type { Phases, System } from '../engine/ecs/schedule.js';
import type { World } from '../engine/ecs/world.js';
import type { Point } from '../engine/grid/geometry.js';

/** What happens alike in all games. `entity` is the one that it happens to; `by` may be `NO_ENTITY`. */
export interface Moments {
  readonly turnEnded: { readonly entity: Entity };
  /** It has not fallen yet, even at 0 health. `amount` is the health lost: 0 if armour took it all. */
  readonly hurt: {
    readonly entity: Entity;
    readonly by: Entity;
    readonly amount: number;
    readonly isAttack: boolean;
    readonly weapon: Entity;
  };
  /** It has left the grid, and its components can still be read. */
  readonly fell: { readonly entity: Entity; readonly by: Entity; readonly at: Point };
  /** Someone has stepped onto it, or tries to loot it. */
  readonly touched: { readonly entity: Entity; readonly by: Entity };
  /** An item is consumed. `aim` is the cell that its user has chosen, in a game that asks for one. */
  readonly used: { readonly entity: Entity; readonly by: Entity; readonly aim?: Point };
}

export type MomentName = keyof Moments;

export const MOMENT_NAMES: readonly MomentName[] = ['turnEnded', 'hurt', 'fell', 'touched', 'used'];

/** A system that runs whenever a moment is reported. */
export type MomentSystem<Context> = {
  [Name in MomentName]: {
    readonly name: string;
    readonly on: Name;
    run(world: World, context: Context, moment: Moments[Name]): void;
  };
}[MomentName];

/** The step holds the moment while its systems run, since a system takes no third argument. */
interface InMoment {
  readonly moment: never;
}

export function asSystem<Context>(system: MomentSystem<Context>): System<Context> {
  return {
    name: system.name,
    run: (world, context) => system.run(world, context, (context as InMoment).moment),
  };
}

/** A phase for each moment that a game has, named as the moment is, with the systems that hang on it. */
export function momentPhases<Context>(
  systems: readonly MomentSystem<Context>[] = [],
  names: readonly MomentName[] = MOMENT_NAMES,
): Phases<Context> {
  const phaseOf = (name: MomentName) => systems.filter(({ on }) => on === name).map(asSystem);
  return Object.fromEntries(names.map((name) => [name, phaseOf(name)]));
}
