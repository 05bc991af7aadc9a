import type { World } from './world.js';

export interface System<Context = void> {
  readonly name: string;
  run(world: World, context: Context): void;
}

/** @internal */
export function defineSystem<Context>(name: string, run: System<Context>['run']): System<Context> {
  return { name, run };
}

/** A game's phases, each a list of systems that run in the order written. */
export type Phases<Context> = Readonly<Record<string, readonly System<Context>[]>>;

/** Runs the systems in order. `goesOn` is asked after each one, and stops the phase by saying no. */
export function runPhase(world: World, systems: readonly System[]): void;
export function runPhase<Context>(
  world: World,
  systems: readonly System<Context>[],
  context: Context,
  goesOn?: () => boolean,
): void;
export function runPhase<Context>(
  world: World,
  systems: readonly System<Context>[],
  context?: Context,
  goesOn?: () => boolean,
): void {
  for (let index = 0; index < systems.length; index++) {
    systems[index]!.run(world, context as Context);
    if (goesOn && !goesOn()) return;
  }
}
