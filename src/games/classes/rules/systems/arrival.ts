import type { System } from '../../../../engine/ecs/schedule.js';
import type { Turn } from '../turn.js';

/** Tells where Collision has left the actor, even if that is where it started. */
export const arrival: System<Turn> = {
  name: 'Arrival',
  run(world, turn) {
    const { actor, action } = turn;
    if (action.kind === 'wait') turn.emit({ type: 'waited', who: turn.who(actor) });
    if (action.kind === 'move') {
      turn.emit({ type: 'moved', who: turn.who(actor), to: world.positionOf(actor) });
    }
  },
};
