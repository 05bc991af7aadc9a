import type { System } from '../engine/ecs/schedule.js';
import type { World } from '../engine/ecs/world.js';

/** The step of a game whose commands only set `action`, and leave the rest to systems. */
export interface StepWithAction {
  readonly action: { readonly kind: string };
}

/** Makes a system that runs only when `step.action` is of the given kind. */
export function onAction<Context extends StepWithAction, Kind extends Context['action']['kind']>(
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
