import type { System } from '../engine/ecs/schedule.js';
import type { World } from '../engine/ecs/world.js';

/** The step of a game whose commands only say what is to be done, and leave the doing to systems. */
interface Ordered {
  readonly action: { readonly kind: string };
}

/** A system that carries out one kind of action, and lets any other pass. */
export function onAction<Context extends Ordered, Kind extends Context['action']['kind']>(
  name: string,
  kind: Kind,
  run: (world: World, step: Context, action: Extract<Context['action'], { kind: Kind }>) => void,
): System<Context> {
  return {
    name,
    run(world, step) {
      if (step.action.kind === kind) run(world, step, step.action as Parameters<typeof run>[2]);
    },
  };
}
