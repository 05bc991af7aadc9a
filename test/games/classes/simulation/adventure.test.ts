import { describe, expect, it } from 'vitest';
import { classes } from '../../../../src/games/classes/definition.js';
import { newGame } from '../../../../src/games/classes/index.js';
import { playSeeds } from '../../../../src/session/simulation/results.js';
import { ROOT, read } from '../../../support/programs.js';
import { PARTIES, setupOf } from '../bot/support.js';

describe('the built-in adventure', () => {
  const play = (party, games) =>
    playSeeds({ definition: classes, setup: setupOf(undefined, { party }) }, { first: 1, last: games });

  it.each(PARTIES)('can be won by %s', (party) => {
    const { won, fled, stalled } = play(party, 20);
    expect(won).toBeGreaterThan(0);
    expect([fled, stalled]).toEqual([0, 0]);
  });

  it('is likely for a full party, but not certain', () => {
    const { won } = play('WBR', 80);
    expect(won / 80).toBeGreaterThan(0.8);
    expect(won / 80).toBeLessThan(0.98);
  });

  // The recording holds its own content, so only its commands are used. After a deliberate change:
  // yes auto | head -200 | undercroft play --seed 1 --json --record test/fixtures/built-in-win.jsonl
  it("is still won by a recorded game, on today's content", () => {
    const [header, ...steps] = read(ROOT, 'test/fixtures/built-in-win.jsonl')
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
    const game = newGame({ seed: header.seed, party: header.options.party.map(({ hero }) => hero) });
    for (const { command } of steps) expect(game.step(command).acted, command).toBe(true);
    expect([game.status, game.state().rooms]).toEqual(['won', { completed: 5, total: 5 }]);
  });
});
