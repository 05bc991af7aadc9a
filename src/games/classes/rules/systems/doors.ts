import type { System } from '../../../../engine/ecs/schedule.js';
import { livingHeroes } from '../characters.js';
import { Door, Lock, OUTSIDE, Progress, Warded } from '../components/index.js';
import type { Turn } from '../turn.js';
import { tryKey } from './locks.js';

/** One hero's step through a door takes the whole party along, and starts the player phase afresh. */
export const doors: System<Turn> = {
  name: 'Doors',
  run(world, turn) {
    if (turn.action.kind !== 'enter') return;
    const { door } = turn.action;
    if (world.has(door, Lock) && !tryKey(world, turn, door)) return;
    turn.emit({ type: 'moved', who: turn.who(turn.actor), to: world.positionOf(door) });

    const destination = world.get(door, Door.to);
    if (destination === OUTSIDE) {
      turn.end('fled');
      return;
    }
    for (const hero of world.all(livingHeroes)) world.remove(hero, Warded);
    turn.emit(turn.rooms.travel(destination));
    world.set(world.root, Progress.phaseActions, 0);
  },
};
