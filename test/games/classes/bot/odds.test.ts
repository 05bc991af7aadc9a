import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Area } from '../../../../src/engine/grid/area.js';
import { samePoint } from '../../../../src/engine/grid/geometry.js';
import { rollOf } from '../../../../src/games/classes/bot/figures/roll.js';
import { meanOf, outcomesOf } from '../../../../src/games/classes/rules/dice/outcomes.js';
import { cellsHit, isHit } from '../../../../src/games/classes/rules/shape.js';

describe("the bot's arithmetic", () => {
  it('has the exact chances of everyday formulas', () => {
    const in36ths = (formula) =>
      outcomesOf(formula, { variable: () => 4 }).map(({ value, chance }) => [value, Math.round(36 * chance)]);
    expect(in36ths('2d6 + STR')).toEqual(
      [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1].map((ways, index) => [6 + index, ways]),
    );
    expect(in36ths('max(1d3, 1d3)')).toEqual([
      [1, 4],
      [2, 12],
      [3, 20],
    ]);
    expect(in36ths('7')).toEqual([[7, 36]]);
  });

  it.each([
    ['1000d1000000', 500_000_500],
    [Array(60).fill('1d7').join('+'), 240],
  ])('stays small and near the mean for a huge formula (%#)', (formula, mean) => {
    const outcomes = outcomesOf(formula, { variable: () => 0 });
    expect(outcomes.length).toBeLessThanOrEqual(64);
    expect(meanOf(outcomes) / mean).toBeCloseTo(1, 2);
  });

  it('halves before it takes armour off, and counts hits that do nothing', () => {
    expect(rollOf('1d10').against(3, 50).mean).toBeCloseTo((1 + 1 + 2) / 10);
    const oneInFour = rollOf('1d4').against(3);
    expect(oneInFour.hitsToFell(2)).toBeCloseTo(8);
    expect(oneInFour.hitsToFell(1000)).toBeCloseTo(4000);
    expect(oneInFour.survival(2, 2)).toBeCloseTo(15 / 16);
    expect(rollOf('1d4').against(4).hitsToFell(1)).toBe(Infinity);
  });

  it('foresees just the fields that an attack hits, for any pattern', () => {
    const room = new Area({ left: 0, top: 0, width: 6, height: 6 });
    const pointIn = (min, max) => fc.record({ x: fc.integer({ min, max }), y: fc.integer({ min, max }) });
    const patterns = fc.record({
      beyond: fc.nat(5),
      sweep: fc.nat(4),
      around: fc.array(pointIn(-2, 2), { maxLength: 3 }),
    });
    const everyField = Array.from({ length: room.size }, (_, cell) => room.pointOf(cell));
    const property = fc.property(patterns, pointIn(0, 5), pointIn(0, 5), (pattern, from, aim) => {
      const listed = cellsHit(room, pattern, from, aim);
      return everyField.every(
        (field) => isHit(pattern, from, aim, field) === listed.some((hit) => samePoint(hit, field)),
      );
    });
    fc.assert(property, { numRuns: 1000 });
  });
});
