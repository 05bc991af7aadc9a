import { mersenneTwister, pick } from '../engine/random.js';
import { type Game, UNHEARD } from '../game/game.js';
import type { Goal } from './goal.js';
import type { Moves } from './moves.js';

const GAMES = 10;
const MOST_STEPS_A_GAME = 200;

/**
 * Whether random play in fresh games comes upon a win. A search that found none has then merged states that
 * differ, as when a rule reads a tally or the game keeps state outside its world.
 */
export function winsByChance<G extends Game>(begin: () => G, moves: Moves<G>, goal: Goal<G>): boolean {
  const random = mersenneTwister.seeded(0);
  for (let count = 0; count < GAMES; count++) {
    const game = begin();
    for (let steps = 0; steps < MOST_STEPS_A_GAME && goal.isOpen(game); steps++) {
      const lines = moves.from(game);
      if (lines.length === 0) break;
      game.step(pick(random, lines), UNHEARD);
      if (goal.isReached(game)) return true;
    }
  }
  return false;
}
