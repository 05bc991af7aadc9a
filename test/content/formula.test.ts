import { describe, expect, it } from 'vitest';
import { evaluateFormula, formulaMistake } from '../../src/content/formula.js';

describe('a formula', () => {
  const scope = { variable: (name) => ({ STR: 4, VIT: 3 })[name], roll: (count, sides) => count * sides };

  it.each([
    ['2 + 3 * 4', 14],
    ['(2 + 3) * 4', 20],
    ['10 - 2 - 3', 5],
    ['7 / 2', 3],
    ['7 / 0', 0],
    ['-STR + 1', -3],
    ['2 d6+str', 16],
    ['d8', 8],
    ['4 + min(VIT, 2)', 6],
    ['max(1, 1d4 - 9, VIT)', 3],
  ])('%s is %i with the highest rolls', (text, value) => {
    expect(evaluateFormula(text, scope)).toBe(value);
  });

  it.each([
    ['1d6 +', 'ends too early'],
    ['1d6 + STRR', 'did you mean "STR"'],
    ['1d0', 'sides'],
    ['600d6 + 600d6', 'limit of 1000 dice'],
    [`${'('.repeat(65)}1${')'.repeat(65)}`, 'limit of 64'],
  ])('%s is refused', (text, reason) => {
    expect(formulaMistake(text, ['STR'], true)).toContain(reason);
  });

  it('may nest up to the limit, and has dice only where they are allowed', () => {
    expect(formulaMistake(`${'('.repeat(64)}1${')'.repeat(64)}`, [], false)).toBeUndefined();
    expect(formulaMistake('1d4', [], false)).toBe('cannot roll dice');
  });
});
