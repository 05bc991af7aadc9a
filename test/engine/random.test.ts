import { describe, expect, it } from 'vitest';
import { mersenneTwister } from '../../src/engine/random.js';

const SIDES = [20, 1, 4, 6, 8, 10, 12, 2, 3, 5];

describe('the Mersenne Twister', () => {
  it('gives the outputs of std::mt19937', () => {
    const random = mersenneTwister.seeded(1234);
    expect([random.next(), random.next(), random.next()]).toEqual([822569775, 2137449171, 2671936806]);
  });

  it.each([
    [1234, [4, 1, 3, 5, 4, 7, 10, 2, 3, 5]],
    [879212495, [19, 1, 1, 5, 5, 6, 2, 1, 2, 2]],
    [4294967295, [2, 1, 4, 4, 7, 6, 10, 2, 1, 2]],
  ])('draws dice from seed %i', (seed, expected) => {
    const random = mersenneTwister.seeded(seed);
    expect(SIDES.map((sides) => random.draw(sides))).toEqual(expected);
  });

  it('discards an output that would bias the draw', () => {
    const random = mersenneTwister.seeded(275189110);
    expect(Array.from({ length: 5 }, () => random.draw(20))).toEqual([18, 13, 4, 14, 12]);
  });

  it('goes on from its saved state', () => {
    const random = mersenneTwister.seeded(7);
    for (let draw = 0; draw < 700; draw++) random.next();
    const resumed = mersenneTwister.resumed(random.state());
    expect(SIDES.map((sides) => resumed.draw(sides))).toEqual(SIDES.map((sides) => random.draw(sides)));
  });
});
