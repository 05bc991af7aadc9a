import { expect, it } from 'vitest';
import { PlayHost } from '../../src/node/saves/play-host.js';
import { mine } from '../game/standard/support.js';
import { hostOf } from '../ui/support.js';

function seedsOfThreeGames(nextSeed) {
  const game = mine();
  const host = new PlayHost(game, hostOf(game, { seed: 7 }).proposal, true);
  host.nextSeed = nextSeed;
  return [1, 2, 3].map(() => host.begin({}).setup.seed);
}

it('deals each new game from a new seed, unless the seed is fixed', () => {
  const drawn = [40, 50, 60];
  expect(seedsOfThreeGames(() => drawn.shift())).toEqual([7, 40, 50]);
  expect(seedsOfThreeGames(undefined)).toEqual([7, 7, 7]);
});
