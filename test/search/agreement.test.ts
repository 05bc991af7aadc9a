import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import template from '../../examples/sokoban/game.js';
import { startGame } from '../../src/index.js';
import { withOwnFiles } from '../examples/support.js';
import { searchSokoban } from '../support/sokoban-search.js';
import { anyGame, observationOf, randomGame } from './random-games.js';

const MOST_NAIVE_STATES = 80;

/** Reaches each state by playing a new game from the start, and so relies on no rollback, form or key. */
function naiveSearch(definition, seed) {
  const after = (commands) => {
    const game = startGame(definition, { seed });
    for (const command of commands) game.step(command);
    return game;
  };
  const keyOf = ({ world }) => `${observationOf(world)} ${world.random.state()[0]}`;
  const seen = new Set([keyOf(after([]))]);
  const waiting = [[]];
  for (const path of waiting) {
    for (const action of after(path).actions()) {
      const game = after([...path, action]);
      if (game.status === 'won') return { result: 'solved', commands: [...path, action] };
      if (game.status !== 'playing' || seen.has(keyOf(game))) continue;
      if (seen.size === MOST_NAIVE_STATES) return undefined;
      seen.add(keyOf(game));
      waiting.push([...path, action]);
    }
  }
  return { result: 'unsolvable', commands: [] };
}

const anyRoom = fc
  .noBias(fc.shuffledSubarray([...Array(20).keys()], { minLength: 10, maxLength: 10 }))
  .chain((cells) =>
    fc.integer({ min: 1, max: 3 }).map((crates) => {
      const chars = Array(20).fill(' ');
      const pieces = `@${'$'.repeat(crates)}${'.'.repeat(crates)}##`;
      for (const [index, piece] of [...pieces].entries()) chars[cells[index]] = piece;
      const rows = [0, 5, 10, 15].map((at) => `#${chars.slice(at, at + 5).join('')}#`);
      return ['#######', ...rows, '#######'].join('\n');
    }),
  );

describe('the search', () => {
  it('agrees with a naive search on small random games', () => {
    const tally = { solved: 0, unsolvable: 0 };
    const property = fc.property(anyGame, fc.nat(9), (parts, seed) => {
      const definition = randomGame(parts);
      const expected = naiveSearch(definition, seed);
      fc.pre(expected !== undefined);
      expect(startGame(definition, { seed }).solve()).toMatchObject(expected);
      tally[expected.result]++;
    });
    fc.assert(property, { numRuns: 60 });
    expect(Math.min(tally.solved, tally.unsolvable)).toBeGreaterThan(10);
  });

  it('meets just as many states as a search that is written for Sokoban alone', () => {
    const sokoban = withOwnFiles(template, 'sokoban');
    const property = fc.property(anyRoom, fc.boolean(), (level, skipsDeadCells) => {
      const search = { ...sokoban.search, ...(!skipsDeadCells && { isLost: undefined }) };
      const { result, commands, states } = startGame({ ...sokoban, search }, { level: [level] }).solve();
      const length = result === 'solved' ? commands.length : undefined;
      expect({ length, states }).toEqual(searchSokoban(level, { skipsDeadCells }));
    });
    fc.assert(property, { numRuns: 30 });
  });
});
