import type { Entity } from '../../../../engine/ecs/entity.js';
import type { System } from '../../../../engine/ecs/schedule.js';
import type { World } from '../../../../engine/ecs/world.js';
import { transferAll } from '../../../../systems/inventory.js';
import { prefabName } from '../../../../systems/names.js';
import { figureFor } from '../characters.js';
import { Lock } from '../components/index.js';
import { sectionsOf } from '../content/sections.js';
import { itemLines } from '../gear.js';
import type { Turn } from '../turn.js';
import { tryKey } from './locks.js';

/** The hero takes everything from a container, if its lock gives way, and the container is gone. */
export const loot: System<Turn> = {
  name: 'Loot',
  run(world, turn) {
    if (turn.action.kind !== 'loot') return;
    const { container } = turn.action;
    if (world.has(container, Lock) && !tryLock(world, turn, container)) {
      const key = world.prefabs.get(world.get(container, Lock.key));
      turn.emit(key ? { type: 'lockHeld', key: prefabName(key) } : { type: 'lockHeld' });
      return;
    }
    turn.emit({ type: 'looted', who: turn.who(turn.actor), items: itemLines(world, container) });
    transferAll(world, container, turn.actor);
    world.despawn(container);
  },
};

function tryLock(world: World, turn: Turn, container: Entity): boolean {
  if (world.get(container, Lock.opensBy) !== 'roll') return tryKey(world, turn, container);
  const { lockRoll, lockBonus } = sectionsOf(turn.rules).settings;
  const difficulty = world.get(container, Lock.difficulty);
  const needed = difficulty - figureFor(world, turn.actor, lockBonus);
  turn.emit({ type: 'lockTried', needed, difficulty });
  return turn.roll(lockRoll) >= needed;
}
