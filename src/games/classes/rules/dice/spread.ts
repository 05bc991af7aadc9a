import { evaluateFormula, type FormulaScope } from 'undercroft/kit';
import { type Outcome, outcomesOf } from './outcomes.js';

/** What a formula can come to. The chances of very many dice are estimates. */
export interface Spread {
  readonly least: number;
  readonly most: number;
  readonly outcomes: readonly Outcome[];
  readonly isExact: boolean;
}

export function spreadOf(formula: string, names: Omit<FormulaScope, 'roll'>): Spread {
  const outcomes = outcomesOf(formula, names);
  const values = outcomes.map(({ value }) => value);
  const extremes = [
    evaluateFormula(formula, { ...names, roll: (count) => count }),
    evaluateFormula(formula, { ...names, roll: (count, sides) => count * sides }),
  ];
  return {
    least: Math.min(...values, ...extremes),
    most: Math.max(...values, ...extremes),
    outcomes,
    isExact: extremes.every((extreme) => values.includes(extreme)),
  };
}

/** Such as `38% to kill`, or `sure to kill`; nothing if it cannot happen. Rounding makes nothing certain. */
export function chanceTo(
  verb: string,
  spread: Spread,
  suffices: (value: number) => boolean,
): string | undefined {
  if (suffices(spread.least)) return `sure to ${verb}`;
  if (!suffices(spread.most)) return undefined;
  const chance = spread.outcomes.reduce((sum, { value, chance }) => sum + (suffices(value) ? chance : 0), 0);
  const percent = Math.max(1, Math.min(99, Math.round(100 * chance)));
  return `${spread.isExact ? '' : 'about '}${percent}% to ${verb}`;
}

export function rangeText(least: number, most: number): string {
  return least === most ? `${most}` : `${least} to ${most}`;
}
