import type { System } from '../../../engine/ecs/schedule.js';
import { samePoint } from '../../../engine/grid/geometry.js';
import { isInPlay } from '../characters.js';
import { NO_ACTION, type Turn } from '../turn.js';

/** The actor touches what it has stepped onto, or the door or container that it is about to try. */
export const touches: System<Turn> = {
  name: 'Touches',
  run(world, turn) {
    if (!turn.hears('touched')) return;
    const { actor, action, origin } = turn;
    if (action.kind === 'move' && origin && !samePoint(origin, world.positionOf(actor))) turn.touch(actor);
    if (action.kind !== 'enter' && action.kind !== 'loot') return;

    const entity = action.kind === 'enter' ? action.door : action.container;
    if (!isInPlay(world, entity)) return;
    const standing = () =>
      [actor, entity].map((each) => isInPlay(world, each) && [world.typeOf(each), world.positionOf(each)]);
    const before = JSON.stringify(standing());
    turn.report('touched', { entity, by: actor });
    // The attempt ends if either of the two has changed, moved or gone.
    if (JSON.stringify(standing()) !== before) turn.action = NO_ACTION;
  },
};
