import type { World } from './world.js';

/** A named function that reads and changes the world. In a game, its context is the `Step`. */
export interface System<Context = void> {
  readonly name: string;
  run(world: World, context: Context): void;
}

/** A short way to write `{ name, run }`, which gives `run` its types: `defineSystem<Step>('Doors', (world, step) => ...)`. */
export function defineSystem<Context>(name: string, run: System<Context>['run']): System<Context> {
  return { name, run };
}

/** A game's phases, each a list of systems that run in the order written. */
export type Phases<Context> = Readonly<Record<string, readonly System<Context>[]>>;

/**
 * Runs systems in order, and hands each the context. The phase stops when `continues` gives `false` after a system.
 */
export function runPhase(world: World, systems: readonly System[]): void;
export function runPhase<Context>(
  world: World,
  systems: readonly System<Context>[],
  context: Context,
  continues?: () => boolean,
): void;
export function runPhase<Context>(
  world: World,
  systems: readonly System<Context>[],
  context?: Context,
  continues?: () => boolean,
): void {
  for (let index = 0; index < systems.length; index++) {
    systems[index]!.run(world, context as Context);
    if (continues && !continues()) return;
  }
}
