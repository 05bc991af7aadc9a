import { type AnyComponent, defineQuery, type Rules, type World } from 'undercroft';
import { CorruptValue, restoreWorld } from 'undercroft/kit';
import * as has from '../components/index.js';
import { clockOf, playerOf } from '../entities.js';
import type { Timeline } from './timeline.js';

/** Each component, with another component that it cannot do without. */
const NEEDS: readonly (readonly [AnyComponent, AnyComponent])[] = [
  ...[has.Player, has.OlderSelf, has.Enemy].map((role) => [role, has.Creature] as const),
  ...[has.Motion, has.Health, has.Attack, has.Inventory].map((part) => [has.Creature, part] as const),
];

/** Throws a `CorruptValue` if a loaded game, or its past, has parts that would only fail in mid-game. */
export function verify(world: World, { horizon, chapters }: Timeline, rules: Rules): void {
  verifyWorld(world, 'world');
  const ticks = [...chapters.map(({ tick }) => tick), clockOf(world)];
  const isInOrder = ticks.every((tick, index) => tick >= (ticks[index - 1] ?? 0));
  if (!isInOrder || chapters.length === 0 || horizon < ticks[0]! || horizon > clockOf(world)) {
    throw new CorruptValue('memory', 'its chapters do not lead from the horizon to the present');
  }
  chapters.forEach((chapter, index) => {
    const past = restoreWorld(chapter.world, rules);
    verifyWorld(past, `memory.chapters.${index}`);
    if (clockOf(past) !== chapter.tick)
      throw new CorruptValue(`memory.chapters.${index}`, 'it is of another tick');
  });
}

function verifyWorld(world: World, where: string): void {
  const isLost = world.get(world.root, has.Progress.status) === 'lost';
  if (!world.has(playerOf(world), isLost ? has.Player : has.Position))
    throw new CorruptValue(where, 'it has no player');
  for (const [component, needed] of NEEDS) {
    const [entity] = world.all(defineQuery(component).without(needed));
    if (entity) throw new CorruptValue(where, `entity ${entity} has no ${needed.schema.name}`);
  }
}
