import { type Formula, isArithmetic, type Operator, parseFormula } from '../../content/formula.js';
import type { Subject } from '../../content/readings.js';
import { type ContentSchema, componentsOf } from '../../content/schema.js';

const COMPARISONS: Partial<Record<Operator, string>> = {
  '<': 'is below',
  '<=': 'is at most',
  '>': 'is above',
  '>=': 'is at least',
  '==': 'is',
  '!=': 'is not',
};

const FIELD_NAMES: Readonly<Record<string, string>> = {
  'Health.current': 'health',
  'Health.max': 'full health',
};

/** How tightly each operator binds. */
const RANKS: Partial<Record<Operator, number>> = { or: 0, and: 1, '+': 4, '-': 4, '*': 5, '/': 5 };
const RANK_OF_NOT = 2;
const RANK_OF_COMPARISON = 3;
const RANK_OF_TERM = 6;

/** A formula as a player reads it: `the victim is Undead and its Mana points is above 0`. Plain arithmetic stays. */
export function formulaInWords(
  text: string,
  schema: ContentSchema,
  subjects: Readonly<Record<Subject, string>>,
  nameOf: (type: string) => string,
): string {
  const whose = (who: Subject) => (subjects[who] === 'it' ? 'its' : `${subjects[who]}'s`);

  function test(who: Subject, kind: 'has' | 'is', name: string, isTrue: boolean): string {
    const isTag = componentsOf(schema).get(name)?.schema.fields.length === 0;
    const [yes, no] = kind === 'is' || isTag ? ['is', 'is not'] : ['has', 'has no'];
    return `${subjects[who]} ${isTrue ? yes : no} ${nameOf(name)}`;
  }

  function within(formula: Formula, rank: number): string {
    return rankOf(formula) > rank ? words(formula) : `(${words(formula)})`;
  }

  function words(formula: Formula): string {
    switch (formula.kind) {
      case 'number':
        return String(formula.value);
      case 'dice':
        return `${formula.count}d${formula.sides}`;
      case 'variable':
        return formula.name;
      case 'negative':
        return `-${within(formula.operand, RANK_OF_TERM - 1)}`;
      case 'not': {
        const { operand } = formula;
        if (operand.kind === 'has' || operand.kind === 'is')
          return test(operand.who, operand.kind, operand.name, false);
        return rankOf(operand) > RANK_OF_COMPARISON ? `${words(operand)} is 0` : `not (${words(operand)})`;
      }
      case 'min':
      case 'max':
        return `the ${formula.kind === 'min' ? 'least' : 'greatest'} of (${formula.operands.map(words).join(', ')})`;
      case 'chain': {
        const rank = rankOf(formula);
        const links = formula.tail.map(
          ({ operator, operand }) => `${COMPARISONS[operator] ?? operator} ${within(operand, rank)}`,
        );
        return [within(formula.head, rank), ...links].join(' ');
      }
      case 'field': {
        const { who, component, field } = formula;
        return `${whose(who)} ${FIELD_NAMES[`${component}.${field}`] ?? `${component} ${field}`}`;
      }
      case 'has':
      case 'is':
        return test(formula.who, formula.kind, formula.name, true);
      case 'countOn':
        return `${whose(formula.who)} ${nameOf(formula.name)} count`;
      case 'count':
        return `the ${nameOf(formula.name)} count`;
      case 'countHere':
        return `the ${nameOf(formula.name)} count here`;
    }
  }

  return isArithmetic(text) ? text : words(parseFormula(text));
}

function rankOf(formula: Formula): number {
  if (formula.kind === 'chain') return RANKS[formula.tail[0]!.operator] ?? RANK_OF_COMPARISON;
  if (formula.kind === 'has' || formula.kind === 'is') return RANK_OF_COMPARISON;
  return formula.kind === 'not' ? RANK_OF_NOT : RANK_OF_TERM;
}
