import { microsoftRand, placed, type World } from '../../../engine/index.js';
import { spawnOn } from '../../../systems/index.js';
import { BOARD, isPlayable, type Level, type Levels } from '../level/level.js';
import { Progress } from './components.js';
import type { KongEvent } from './events.js';

/** Takes a world through the levels. All that changes is kept in the world. */
export class Campaign {
  constructor(
    private readonly world: World,
    private readonly levels: Levels,
    /** The seed of level 0. Each further level has the next number. */
    private readonly seed: number,
  ) {}

  get level(): Level {
    const index = this.world.get(this.world.root, Progress.level);
    const level = this.levels[index];
    if (!level || !isPlayable(level)) throw new Error(`there is no level ${index + 1} to play`);
    return level;
  }

  /** Begins the first valid level from `first` on. With none left, the game is won. */
  enter(first: number): KongEvent[] {
    const events: KongEvent[] = [];
    for (const [index, level] of this.levels.entries()) {
      if (index < first) continue;
      if (isPlayable(level)) return [...events, this.begin(level, index)];
      events.push({ type: 'levelSkipped', level: level.name, reason: level.flaw });
    }
    this.world.set(this.world.root, Progress.status, 'won');
    return events;
  }

  /** Puts everything back as the file has it. Score, tick count and chance carry on. */
  restart(): void {
    this.clear();
    for (const { prefab, x, y } of this.level.placements) spawnOn(this.world, prefab, x, y);
  }

  private begin(level: Level, index: number): KongEvent {
    const { world } = this;
    const seed = (this.seed + index) >>> 0;
    world.random = microsoftRand.seeded(seed);
    world.set(world.root, Progress.level, index);
    world.set(world.root, Progress.tick, 0);
    this.clear();
    world.replaceGrid(BOARD);
    level.tiles.forEach((tile, cell) => {
      if (tile?.solid) world.grid.addWall(BOARD.xOf(cell), BOARD.yOf(cell));
    });
    this.restart();
    return { type: 'levelStarted', level: level.name, seed };
  }

  private clear(): void {
    for (const entity of this.world.all(placed)) this.world.despawn(entity);
  }
}
