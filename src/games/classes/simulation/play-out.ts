import type { World } from '../../../engine/ecs/world.js';
import type { StepResult } from '../../../game/game.js';
import { advise } from '../bot/bot.js';
import { enemies } from '../characters.js';
import { Health, Progress } from '../components/index.js';
import type { ClassesEvent } from '../events.js';
import type { ClassesGame } from '../game.js';
import type { Dungeon } from '../level/dungeon.js';
import type { Ending } from './tally.js';

const LEAST_PATIENCE = 1000;
const PATIENCE_PER_FIELD_ACROSS = 10;
const MOST_ACTIONS = 1_000_000;

/** Lets the bot play a game to its end. `step` carries out each command. */
export function playOut(game: ClassesGame, step: (command: string) => StepResult<ClassesEvent>): Ending {
  const patience = patienceFor(game.level.dungeon);
  const headway = new Headway(game.world);
  for (let actions = 1; game.status === 'playing'; actions++) {
    const advice = advise(game);
    if (!advice || actions > MOST_ACTIONS) return 'stalled';
    if (actions % patience === 0 && !headway.hasGrown()) return 'stalled';
    const { error } = step(advice.command);
    if (error) throw new Error(`the bot's "${advice.command}" was refused: ${error.message}`);
  }
  return game.status;
}

/** Enough actions to walk the whole dungeon many times over. */
function patienceFor({ rooms }: Dungeon): number {
  let across = 0;
  for (const { width, height } of rooms.values()) across += width + height;
  return LEAST_PATIENCE + PATIENCE_PER_FIELD_ACROSS * across;
}

/** Tells a long game from an endless one: rooms get completed, or the enemies' health gets lower. */
class Headway {
  private rooms = -1;
  private lowestHealth = Infinity;

  constructor(private readonly world: World) {}

  hasGrown(): boolean {
    const { world } = this;
    const rooms = world.get(world.root, Progress.completedRooms);
    const health = world.all(enemies).reduce((sum, enemy) => sum + world.get(enemy, Health.current), 0);
    if (rooms === this.rooms && health >= this.lowestHealth) return false;
    this.rooms = rooms;
    this.lowestHealth = health;
    return true;
  }
}
