import { describe, expect, it } from 'vitest';
import { sourceFile } from '../../../src/content/source.js';
import { startGame } from '../../../src/index.js';
import { mergeReports, reportAsJson } from '../../../src/session/simulation/report.js';
import { reportAsText } from '../../../src/session/simulation/report-text.js';
import { playSeeds } from '../../../src/session/simulation/results.js';
import { meanOf } from '../../../src/session/simulation/statistics.js';
import { panelAsText } from '../../../src/ui/lines/scene-text.js';
import { hostOf, openShell } from '../../ui/support.js';
import { goldOf, Miner, mine } from './support.js';

const scored = mine({ score: goldOf, state: ({ world }) => ({ width: world.grid.width }) });
const subject = { dungeon: 'Mine', party: [], mods: [], fingerprint: 'x' };

function finished(seed) {
  const game = startGame(scored, { seed });
  while (game.status === 'playing') game.step('dig');
  return game;
}

const finalGold = ({ world }) => world.get(world.entitiesAt(3, 0)[0], Miner.gold);
const reportOf = (definition, seeds) => ({
  subject,
  results: playSeeds({ definition, setup: hostOf(definition).proposal }, seeds),
});

describe('a score', () => {
  it('is in a panel from the start, in the ending and in the state', async () => {
    expect(panelAsText(startGame(scored).scene().panels[0])).toContain('Score: 0');
    expect((await openShell(scored)).text()).toMatch(/Score +0/);
    const game = finished(5);
    expect(game.scene().ending.rows).toEqual([{ text: 'Score', value: finalGold(game) }]);
    expect(game.state()).toMatchObject({ score: finalGold(game), width: 4 });
  });

  it('is in none of them for a game that keeps none', () => {
    const game = startGame(mine());
    expect([game.scene().panels, Object.keys(game.state())]).toEqual([[], ['entities']]);
    expect(reportAsJson(reportOf(mine(), { first: 1, last: 2 }))).not.toHaveProperty('scores');
  });

  it('must be a number', () => {
    expect(() => startGame(mine({ score() {} })).state()).toThrow('score must give a number, not undefined');
  });

  it('is averaged by simulate, and merged like any other count', () => {
    const golds = [1, 2, 3, 4, 5].map((seed) => finalGold(finished(seed)));
    const mean = golds.reduce((sum, gold) => sum + gold) / golds.length;
    const whole = reportOf(scored, { first: 1, last: 5 });
    expect(reportAsText(whole)).toMatch(
      new RegExp(`Mean score +${mean.toFixed(1)} .*the best is ${Math.max(...golds)}\n`),
    );
    const parts = [
      { first: 1, last: 2 },
      { first: 3, last: 5 },
    ].map((seeds) => sourceFile('part.json', JSON.stringify(reportAsJson(reportOf(scored, seeds)))));
    expect(reportAsJson(mergeReports(parts))).toEqual(reportAsJson(whole));
  });

  it('has the interval of a mean', () => {
    // 2, 2, 4 and 4 have a standard error of the root of a third.
    const { value, low, high } = meanOf([
      { score: 2, games: 2 },
      { score: 4, games: 2 },
    ]);
    expect([value, low, high]).toEqual([3, expect.closeTo(1.868, 2), expect.closeTo(4.132, 2)]);
  });
});
