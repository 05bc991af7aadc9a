import { placed, type Setup, type Step, spawnOn, type World } from 'undercroft';
import { microsoftRand } from 'undercroft/kit';
import { BOARD, isPlayable, type Level, type Levels } from '../level/level.js';
import { Progress } from './components.js';
import type { KongEvent } from './events.js';

// Takes a world through the levels.

export function levelInPlay(world: World, levels: Levels): Level {
  const index = world.get(world.root, Progress.level);
  const level = levels[index];
  if (!level || !isPlayable(level)) throw new Error(`there is no level ${index + 1} to play`);
  return level;
}

/** The index of the level that play begins with, or -1 if no level from the chosen level on is valid. */
export function firstLevelOf({ level: levels, options }: Setup): number {
  return (levels as Levels).findIndex(
    (level, index) => index >= Number(options.level ?? 0) && isPlayable(level),
  );
}

/** Begins the first valid level from the index `first` on. With no level left, the game is won. */
export function enterLevel(world: World, tick: Step<KongEvent>, first: number): void {
  for (const [index, level] of (tick.setup.level as Levels).entries()) {
    if (index < first) continue;
    if (isPlayable(level)) {
      begin(world, tick, level, index);
      return;
    }
    tick.emit({ type: 'levelSkipped', level: level.name, reason: level.flaw });
  }
  world.set(world.root, Progress.status, 'won');
}

/** Puts everything back as the level's file has it. The score, the tick count and chance carry on. */
export function restartLevel(world: World, level: Level): void {
  world.despawnMany(world.all(placed));
  for (const { prefab, x, y } of level.placements) spawnOn(world, prefab, x, y);
}

function begin(world: World, tick: Step<KongEvent>, level: Level, index: number): void {
  // The level that play begins with gets the seed as it was given, and each further level the next number.
  const seed = (tick.setup.seed - firstLevelOf(tick.setup) + index) >>> 0;
  world.random = microsoftRand.seeded(seed);
  world.set(world.root, Progress.level, index);
  world.set(world.root, Progress.tick, 0);
  world.despawnMany(world.all(placed));
  world.replaceGrid(BOARD);
  level.tiles.forEach((tile, cell) => {
    if (tile?.solid) world.grid.addWall(BOARD.xOf(cell), BOARD.yOf(cell));
  });
  restartLevel(world, level);
  tick.emit({ type: 'levelStarted', level: level.name, seed });
}
