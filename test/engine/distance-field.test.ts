import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DistanceField, UNREACHABLE } from '../../src/engine/grid/distance-field.js';
import { EIGHT_WAYS, FOUR_WAYS } from '../../src/engine/grid/geometry.js';
import { anyBounds } from '../support/world-model.js';

const LOPSIDED = [
  { x: 2, y: 1 },
  { x: 0, y: -1 },
  { x: -1, y: 0 },
];

const anyWays = fc.constantFrom(FOUR_WAYS, EIGHT_WAYS, LOPSIDED);
const anyGoals = fc.array(fc.record({ x: fc.integer({ min: -1, max: 6 }), y: fc.nat(6) }), { maxLength: 3 });
const anyCells = (values) => fc.array(fc.constantFrom(...values), { minLength: 49, maxLength: 49 });
/** Several searches, since one field serves them all. */
const anySearches = (values) =>
  fc.array(fc.tuple(anyGoals, anyCells(values)), { minLength: 1, maxLength: 3 });

const cellsOf = (area) => Array.from({ length: area.size }, (_, cell) => cell);
const within = (area, goals) => goals.map(({ x, y }) => ({ x: area.left + x, y: area.top + y }));

/** What each way from a cell comes to: its cost, and the distance from where it leads. */
function totalsFrom(area, cell, ways, costOf, distances) {
  return ways.map((way) => {
    const to = area.cellAt(area.xOf(cell) + way.x, area.yOf(cell) + way.y);
    return to >= 0 && costOf(cell, to) > 0 ? costOf(cell, to) + distances[to] : Infinity;
  });
}

/** Improves every cell from its neighbours, as often as there are cells. */
function bruteForce(area, goals, ways, costOf) {
  const goalCells = goals.map(({ x, y }) => area.cellAt(x, y));
  let distances = cellsOf(area).map((cell) => (goalCells.includes(cell) ? 0 : Infinity));
  for (const _ of cellsOf(area)) {
    distances = distances.map((known, cell) =>
      Math.min(known, ...totalsFrom(area, cell, ways, costOf, distances)),
    );
  }
  return distances;
}

function expectAgreement(field, ways, distances, stepCost) {
  const found = cellsOf(field).map((cell) => field.at(field.xOf(cell), field.yOf(cell)));
  expect(found).toEqual(distances.map((distance) => Math.min(distance, UNREACHABLE)));

  const steps = cellsOf(field).map((cell) => field.stepFrom(field.xOf(cell), field.yOf(cell), stepCost));
  const firstCheapest = (cell) => {
    const totals = totalsFrom(field, cell, ways, stepCost ?? (() => 1), distances);
    const least = Math.min(...totals);
    return distances[cell] === 0 || least === Infinity ? undefined : ways[totals.indexOf(least)];
  };
  expect(steps).toEqual(cellsOf(field).map(firstCheapest));
  expect(field.at(field.left - 1, field.top)).toBe(UNREACHABLE);
}

describe('a distance field', () => {
  it('equals brute force when every step costs 1', () => {
    const property = fc.property(
      anyBounds,
      anyWays,
      anySearches([0, 0, 0, 5, -1]),
      (bounds, ways, searches) => {
        const field = new DistanceField(bounds, ways);
        for (const [goals, taken] of searches) {
          field.spread(within(field, goals), Int32Array.from(taken.slice(0, field.size)));
          const costOf = (from) => (taken[from] === 0 ? 1 : 0);
          expectAgreement(field, ways, bruteForce(field, within(field, goals), ways, costOf));
        }
      },
    );
    fc.assert(property);
  });

  it('equals brute force when steps differ in cost or go one way only', () => {
    const property = fc.property(
      anyBounds,
      anyWays,
      anySearches([0, 1, 1, 2, 9]),
      (bounds, ways, searches) => {
        const field = new DistanceField(bounds, ways);
        for (const [goals, costs] of searches) {
          const costOf = (from, to) => costs[(from + 3 * to) % costs.length];
          field.spreadWeighted(within(field, goals), costOf);
          expectAgreement(field, ways, bruteForce(field, within(field, goals), ways, costOf), costOf);
        }
      },
    );
    fc.assert(property);
  });
});
