import type { Entity } from '../engine/ecs/entity.js';
import type { World } from '../engine/ecs/world.js';
import type { Point } from '../engine/grid/geometry.js';

/** What happens alike in all games. `entity` is the entity that it happens to, and `by` may be `NO_ENTITY`. */
export interface Moments {
  /** The entity's turn has ended. */
  readonly turnEnded: { readonly entity: Entity };
  /** The entity is about to lose `amount` health, after armour and resistance. A system may change `amount`. */
  readonly incoming: {
    readonly entity: Entity;
    readonly by: Entity;
    amount: number;
    readonly isAttack: boolean;
    readonly weapon: Entity;
  };
  /** The entity has lost `amount` health, which may be 0. It has not fallen yet, even at 0 health. */
  readonly hurt: Readonly<Moments['incoming']>;
  /** The entity has left the grid, and its components can still be read. */
  readonly fell: { readonly entity: Entity; readonly by: Entity; readonly at: Point };
  /** Someone has stepped onto the entity, or tries to loot it. */
  readonly touched: { readonly entity: Entity; readonly by: Entity };
  /** The entity is Solid, and someone tries to step onto its cell. The step goes ahead if the cell is then free. */
  readonly bumped: { readonly entity: Entity; readonly by: Entity };
  /** Someone has just stepped off the entity's cell. */
  readonly left: { readonly entity: Entity; readonly by: Entity };
  /** An item is consumed. `aim` is the cell that its user has chosen, in a game that asks for a cell. */
  readonly used: { readonly entity: Entity; readonly by: Entity; readonly aim?: Point };
}

/** The name of a moment, such as `hurt`. */
export type MomentName = keyof Moments;

export const MOMENT_NAMES: readonly MomentName[] = [
  'turnEnded',
  'incoming',
  'hurt',
  'fell',
  'touched',
  'bumped',
  'left',
  'used',
];

/**
 * A system that runs whenever a moment is reported.
 *
 * @example
 * const padding: MomentSystem<Step> = {
 *   name: 'Padding',
 *   on: 'incoming',
 *   run(world, step, harm) {
 *     harm.amount = Math.min(harm.amount, 1);
 *   },
 * };
 */
export type MomentSystem<Context> = {
  [Name in MomentName]: {
    readonly name: string;
    readonly on: Name;
    run(world: World, context: Context, moment: Moments[Name]): void;
  };
}[MomentName];

/** The systems that hang on each moment, in the order in which they run. A game may lack some moments. */
export type MomentSystems<Context> = { readonly [Name in MomentName]?: readonly MomentSystem<Context>[] };

/** Sorts systems by their moments. Each of `names` gets a list, even an empty one. */
export function byMoment<Context>(
  systems: readonly MomentSystem<Context>[],
  names: readonly MomentName[] = MOMENT_NAMES,
): MomentSystems<Context> {
  return Object.fromEntries(names.map((name) => [name, systems.filter(({ on }) => on === name)]));
}
