import { defineQuery } from '../../../../engine/ecs/query.js';
import type { World } from '../../../../engine/ecs/world.js';
import { restoreWorld } from '../../../../game/game.js';
import { Damage } from '../../../../session/stored-file.js';
import {
  Attack,
  Creature,
  Enemy,
  Health,
  Inventory,
  Motion,
  OlderSelf,
  Player,
  Position,
  Progress,
} from '../components/index.js';
import type { Conditions } from '../conditions.js';
import { clockOf, playerOf } from '../entities.js';
import type { Timeline } from './timeline.js';

const malformed = [
  ...[Player, OlderSelf, Enemy].map((role) => defineQuery(role).without(Creature)),
  ...[Motion, Health, Attack, Inventory].map((part) => defineQuery(Creature).without(part)),
];

/** Throws a `Damage` if a loaded game, or its past, has parts that would only fail in mid-game. */
export function verify(world: World, { horizon, chapters }: Timeline, conditions: Conditions): void {
  verifyWorld(world, 'world');
  const ticks = [...chapters.map(({ tick }) => tick), clockOf(world)];
  const isInOrder = ticks.every((tick, index) => tick >= (ticks[index - 1] ?? 0));
  if (!isInOrder || chapters.length === 0 || horizon < ticks[0]! || horizon > clockOf(world)) {
    throw new Damage('memory', 'its chapters do not lead from the horizon to the present');
  }
  chapters.forEach((chapter, index) => {
    const past = restoreWorld(chapter.world, conditions.rules);
    verifyWorld(past, `memory.chapters.${index}`);
    if (clockOf(past) !== chapter.tick) throw new Damage(`memory.chapters.${index}`, 'it is of another tick');
  });
}

function verifyWorld(world: World, where: string): void {
  const isLost = world.get(world.root, Progress.status) === 'lost';
  if (!world.has(playerOf(world), isLost ? Player : Position)) throw new Damage(where, 'it has no player');
  for (const query of malformed) {
    const [entity] = world.all(query);
    if (entity) throw new Damage(where, `entity ${entity} has no ${query.none[0]!.name}`);
  }
}
