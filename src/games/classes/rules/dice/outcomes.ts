import { evaluateFormula, type FormulaScope } from 'undercroft/kit';

/** A total that dice can come to, and how likely it is. */
export interface Outcome {
  readonly value: number;
  readonly chance: number;
}

/** Longer lists of outcomes are rounded to this many, so that no formula is slow to reason about. */
const MOST_OUTCOMES = 64;
const MOST_COMBINATIONS = 4096;

/** What a formula can come to, lowest first. It is worked out, not rolled. */
export function outcomesOf(formula: string, names: Omit<FormulaScope, 'roll'>): Outcome[] {
  const terms: Outcome[][] = [];
  evaluateFormula(formula, { ...names, roll: (count, sides) => terms.push(sumOfDice(count, sides)) });
  const share = Math.floor(MOST_COMBINATIONS ** (1 / terms.length));

  let combinations = [{ totals: [] as number[], chance: 1 }];
  for (const term of terms) {
    const outcomes = coarsened(term, share);
    combinations = combinations.flatMap(({ totals, chance }) =>
      outcomes.map((outcome) => ({ totals: [...totals, outcome.value], chance: chance * outcome.chance })),
    );
  }
  const results = combinations.map(({ totals, chance }) => {
    return { value: evaluateFormula(formula, { ...names, roll: () => totals.shift()! }), chance };
  });
  return coarsened(merged(results), MOST_OUTCOMES);
}

export function meanOf(outcomes: readonly Outcome[]): number {
  return outcomes.reduce((sum, { value, chance }) => sum + value * chance, 0);
}

/** One outcome for each value, lowest first. */
export function merged(outcomes: readonly Outcome[]): Outcome[] {
  const chances = new Map<number, number>();
  for (const { value, chance } of outcomes) chances.set(value, (chances.get(value) ?? 0) + chance);
  return [...chances].map(([value, chance]) => ({ value, chance })).sort((a, b) => a.value - b.value);
}

function sumOfDice(count: number, sides: number): Outcome[] {
  if (count === 0) return [{ value: 0, chance: 1 }];
  if (count === 1) {
    const faces = Math.min(sides, MOST_OUTCOMES);
    return Array.from({ length: faces }, (_, face) => {
      return { value: Math.ceil(((face + 0.5) * sides) / faces), chance: 1 / faces };
    });
  }
  const half = sumOfDice(Math.floor(count / 2), sides);
  const even = sumOfTwo(half, half);
  return count % 2 === 0 ? even : sumOfTwo(even, sumOfDice(1, sides));
}

function sumOfTwo(left: readonly Outcome[], right: readonly Outcome[]): Outcome[] {
  const sums = left.flatMap((a) =>
    right.map((b) => ({ value: a.value + b.value, chance: a.chance * b.chance })),
  );
  return coarsened(merged(sums), MOST_OUTCOMES);
}

/** Pools neighbouring outcomes at their mean until at most `most` are left. */
function coarsened(outcomes: Outcome[], most: number): Outcome[] {
  if (outcomes.length <= most) return outcomes;
  const size = Math.ceil(outcomes.length / most);
  const pools: Outcome[] = [];
  for (let start = 0; start < outcomes.length; start += size) {
    const pool = outcomes.slice(start, start + size);
    const chance = pool.reduce((sum, outcome) => sum + outcome.chance, 0);
    if (chance > 0) pools.push({ value: Math.round(meanOf(pool) / chance), chance });
  }
  return pools;
}
