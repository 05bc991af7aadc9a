import { describe, expect, it } from 'vitest';
import { classes } from '../../../../src/games/classes/definition.js';
import { playSeeds, sumOfResults } from '../../../../src/session/simulation/results.js';
import { differenceOf, lengthAt, rateOf } from '../../../../src/session/simulation/statistics.js';
import { botPlays, setupOf } from '../bot/support.js';

const rounded = ({ value, low, high }) => [value, low, high].map((figure) => Number(figure.toFixed(4)));

describe('the statistics', () => {
  it("give Wilson's interval, also at the ends", () => {
    expect(rounded(rateOf(81, 263))).toEqual([0.308, 0.2553, 0.3662]);
    expect(rounded(rateOf(0, 20))).toEqual([0, 0, 0.1611]);
    expect(rounded(rateOf(20, 20))).toEqual([1, 0.8389, 1]);
  });

  it('give a difference whose interval depends on the games that turned out otherwise', () => {
    expect(rounded(differenceOf({ games: 98, wonOnlyWithMods: 9, wonOnlyWithoutMods: 29 }))).toEqual([
      -0.2041, -0.3176, -0.0824,
    ]);
    expect(rounded(differenceOf({ games: 98, wonOnlyWithMods: 0, wonOnlyWithoutMods: 0 }))).toEqual([
      0, -0.0277, 0.0277,
    ]);
  });

  it('find the shortest, median and longest game', () => {
    const lengths = [
      { actions: 5, games: 1 },
      { actions: 7, games: 3 },
      { actions: 90, games: 1 },
    ];
    expect([0, 0.5, 1].map((share) => lengthAt(lengths, share))).toEqual([5, 7, 90]);
  });
});

describe('results', () => {
  const rooms = '1:5,4;D:4,1:0;D:1,3:2;G:2,5:1\n2:5,4;D:1,1:1;G:4,5:1;Z:2,3:1';
  const scenario = {
    definition: classes,
    setup: setupOf(rooms, { party: 'B' }),
    base: setupOf(rooms, { party: 'WB' }),
  };

  it('count what befell the heroes, and nothing that befell the enemies', () => {
    const games = [1, 2, 3, 4, 5, 6].map((seed) => botPlays(rooms, { party: 'B', seed }));
    const wounds = games
      .flatMap(({ events }) => events)
      .filter(({ type, who }) => type === 'damaged' && who.type === 'barbarian');
    const total = (list, count) => list.reduce((sum, row) => sum + row[count], 0);
    const lostSeeds = games.flatMap(({ ending }, index) => (ending === 'lost' ? index + 1 : []));

    const results = playSeeds(scenario, { first: 1, last: 6 });
    expect(lostSeeds.length).toBeGreaterThan(0);
    expect(results.lostSeeds).toEqual(lostSeeds.slice(0, 5));
    expect(total(results.rooms, 'damage')).toBe(total(wounds, 'lost'));
    const byGoblins = wounds.filter(({ by }) => by.type === 'goblin');
    expect(results.enemies[0]).toMatchObject({ name: 'Goblin', damage: total(byGoblins, 'lost') });
    for (const count of ['deaths', 'lost']) expect(total(results.rooms, count)).toBe(lostSeeds.length);
    expect(results.rooms[0].entered).toBe(6);
  });

  it('add up to the same however the seeds are split and ordered', () => {
    const parts = [
      [21, 30],
      [1, 1],
      [2, 20],
    ].map(([first, last]) => playSeeds(scenario, { first, last }));
    expect(JSON.stringify(sumOfResults(parts))).toBe(
      JSON.stringify(playSeeds(scenario, { first: 1, last: 30 })),
    );
  });
});
