import { memoised, remembered } from '../engine/memoised.js';
import { SyntaxError as ParseError, parse } from '../generated/formula.js';
import { quote, suggestion } from '../text/words.js';
import { LIMITS } from './limits.js';
import type { Reading } from './readings.js';

export type Operator = '+' | '-' | '*' | '/' | '<' | '<=' | '>' | '>=' | '==' | '!=' | 'and' | 'or';

/** The syntax tree of grammar/formula.peggy. */
export type Formula =
  | Reading
  | { readonly kind: 'number'; readonly value: number }
  | { readonly kind: 'dice'; readonly count: number; readonly sides: number }
  | { readonly kind: 'variable'; readonly name: string }
  | { readonly kind: 'negative' | 'not'; readonly operand: Formula }
  | { readonly kind: 'min' | 'max'; readonly operands: readonly Formula[] }
  | {
      readonly kind: 'chain';
      readonly head: Formula;
      readonly tail: readonly { readonly operator: Operator; readonly operand: Formula }[];
    };

/** Where a formula gets the values of its names and its dice. */
export interface FormulaScope {
  variable(name: string): number;
  roll(count: number, sides: number): number;
  /** Gives the value of a term that reads entities. Without this, every such term is 0. */
  read?(reading: Reading): number;
}

const LARGEST_NUMBER = 1_000_000;
const LONGEST_FORMULA = 500;

// Syntax trees never change, so every game in the process can share them.
const parsed = new Map<string, Formula>();

export function parseFormula(text: string): Formula {
  return parsed.get(text) ?? remembered(parsed, text, parse(text) as Formula);
}

/**
 * Works out a formula. All dice are rolled, from left to right. Division rounds down, and division by zero gives
 * zero.
 */
export function evaluateFormula(text: string, scope: FormulaScope): number {
  return evaluate(parseFormula(text), scope);
}

function evaluate(formula: Formula, scope: FormulaScope): number {
  switch (formula.kind) {
    case 'number':
      return formula.value;
    case 'dice':
      return scope.roll(formula.count, formula.sides);
    case 'variable':
      return scope.variable(formula.name);
    case 'negative':
      return 0 - evaluate(formula.operand, scope);
    case 'not':
      return Number(evaluate(formula.operand, scope) === 0);
    case 'min':
    case 'max':
      return Math[formula.kind](...formula.operands.map((operand) => evaluate(operand, scope)));
    case 'chain': {
      let total = evaluate(formula.head, scope);
      for (const { operator, operand } of formula.tail) {
        const isSettled = operator === 'and' ? total === 0 : operator === 'or' && total !== 0;
        total = apply(operator, total, isSettled && !hasDice(operand) ? 0 : evaluate(operand, scope));
      }
      return total;
    }
    default:
      return scope.read?.(formula) ?? 0;
  }
}

function apply(operator: Operator, left: number, right: number): number {
  switch (operator) {
    case '+':
      return left + right;
    case '-':
      return left - right;
    case '*':
      return Math.max(-Number.MAX_SAFE_INTEGER, Math.min(left * right, Number.MAX_SAFE_INTEGER));
    case '/':
      return right === 0 ? 0 : Math.floor(left / right);
    case '<':
      return Number(left < right);
    case '<=':
      return Number(left <= right);
    case '>':
      return Number(left > right);
    case '>=':
      return Number(left >= right);
    case '==':
      return Number(left === right);
    case '!=':
      return Number(left !== right);
    case 'and':
      return Number(left !== 0 && right !== 0);
    case 'or':
      return Number(left !== 0 || right !== 0);
  }
}

const hasDice = memoised((formula: Formula) => termsOf(formula).some(({ kind }) => kind === 'dice'));

function isReading(term: Formula): term is Reading {
  return term.kind !== 'number' && term.kind !== 'dice' && term.kind !== 'variable';
}

/** The terms of a sound formula that read entities. */
export function readingsOf(text: string): Reading[] {
  return termsOf(parseFormula(text)).filter(isReading);
}

/** Whether a sound formula has only numbers, dice, variables and arithmetic: no test, and no term that reads entities. */
export function isArithmetic(text: string): boolean {
  return !/[<>=]|\b(not|and|or)\b/.test(text) && readingsOf(text).length === 0;
}

/** How the text at which a formula cannot be read may start, with advice for each case. */
const SLIPS: readonly (readonly [RegExp, string])[] = [
  [/^=(?!=)/, 'compare with ==, !=, <= or >='],
  [/^(&|\||!(?!=)|(AND|OR)\b)/, 'write "and", "or" and "not" as words, in lower case'],
  [/^([<>]|[=!]=)/, 'join two comparisons with "and"'],
  [/^\.[A-Za-z]/, 'a field is read as in "self.Health.current"'],
];

const NOT_AFTER_VERB = /\b(is|has)\s+(not|no)\s/;

const CANNOT_READ = () => 'cannot read entities; only formulas such as those of effects can';

/** What is wrong with a formula, if anything. `readingMistake` checks each term that reads entities. */
export function formulaMistake(
  text: string,
  variables: readonly string[],
  allowsDice: boolean,
  readingMistake: (reading: Reading) => string | undefined = CANNOT_READ,
): string | undefined {
  if (text.length > LONGEST_FORMULA) return `is longer than the limit of ${LONGEST_FORMULA} characters`;
  if (deepestNesting(text) > LIMITS.nesting) return `nests deeper than the limit of ${LIMITS.nesting}`;
  let terms: Formula[];
  try {
    terms = termsOf(parseFormula(text));
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    const rest = text.slice(error.location.start.offset);
    const where = rest === '' ? 'ends too early' : `cannot be read from ${quote(rest)} on`;
    if (NOT_AFTER_VERB.test(text)) return `${where}; put "not" first, as in "not other is zombie"`;
    const slip = SLIPS.find(([pattern]) => pattern.test(rest))?.[1];
    if (slip) return `${where}; ${slip}`;
    return `${where}; a formula looks like "${allowsDice ? '2d6' : '4'} + ${variables[0] ?? 1}"`;
  }
  let diceCount = 0;
  for (const term of terms) {
    if (term.kind === 'variable' && !variables.includes(term.name)) {
      return `has the unknown name ${quote(term.name)}${suggestion(term.name, variables)}`;
    }
    const mistake = isReading(term) ? readingMistake(term) : undefined;
    if (mistake) return mistake;
    if (term.kind === 'number' && term.value > LARGEST_NUMBER) return `has a number above ${LARGEST_NUMBER}`;
    if (term.kind !== 'dice') continue;
    if (!allowsDice) return 'cannot roll dice';
    if (term.sides < 1 || term.sides > LARGEST_NUMBER) return `needs dice of 1 to ${LARGEST_NUMBER} sides`;
    diceCount += term.count;
  }
  return diceCount > LIMITS.dice ? `rolls more than the limit of ${LIMITS.dice} dice` : undefined;
}

function termsOf(formula: Formula): Formula[] {
  if (formula.kind === 'negative' || formula.kind === 'not') return termsOf(formula.operand);
  if (formula.kind === 'min' || formula.kind === 'max') return formula.operands.flatMap(termsOf);
  if (formula.kind !== 'chain') return [formula];
  return [formula.head, ...formula.tail.map((link) => link.operand)].flatMap(termsOf);
}

function deepestNesting(text: string): number {
  let depth = 0;
  let deepest = 0;
  for (const character of text) {
    if (character === '(') deepest = Math.max(deepest, ++depth);
    if (character === ')') depth--;
  }
  return deepest;
}

/** The names in each formula that has been found sound. Content's are checked, but a system's may be anything. */
const namesInSound = new Map<string, readonly string[]>();

/** Throws unless a formula is sound, with dice and with the names that these objects have as keys. Readings are checked as they are read. */
export function checkFormula(text: string, ...scopes: readonly object[]): void {
  const isKnown = (name: string) => scopes.some((scope) => Object.hasOwn(scope, name));
  if (namesInSound.get(text)?.every(isKnown)) return;
  const mistake = formulaMistake(text, scopes.flatMap(Object.keys), true, () => undefined);
  if (mistake) throw new Error(`the formula ${quote(text)} ${mistake}`);
  const variables = termsOf(parseFormula(text)).filter((term) => term.kind === 'variable');
  remembered(
    namesInSound,
    text,
    variables.map(({ name }) => name),
  );
}
