import type { Fields, FieldType } from '../../engine/ecs/field.js';
import { capitalised } from '../../text/words.js';
import type { Question, StartMenu, StartRequest } from '../start.js';

type MenuMaker = (proposal: StartRequest) => StartMenu;

/** A number with more values than this is only a flag. */
const MOST_NUMBERS = 10;

/** A menu that asks for each option with few values, after whatever the level's own menu asks. */
export function withOptionQuestions(
  levelMenu: MenuMaker | undefined,
  options: Fields = {},
): MenuMaker | undefined {
  const asked = Object.entries(options)
    .map(([name, type]) => ({ name, title: capitalised(type.doc || name), values: valuesOf(type) }))
    .filter(({ values }) => values.length > 1);
  if (asked.length === 0) return levelMenu;

  return (proposal) => {
    const first = levelMenu?.(proposal);
    const earlier = first?.questions ?? [];
    const questions = asked.map(({ name, title, values }): Question => {
      const choices = values.map(wordFor).map((word) => ({ value: word, label: word }));
      return { title, choices, most: 1, initial: [wordFor(proposal.options[name])] };
    });
    return {
      intro: first?.intro ?? [],
      questions: [...earlier, ...questions],
      isSettled: (first?.isSettled ?? true) && asked.every(({ name }) => proposal.given.includes(name)),
      choose(picks, seed) {
        const start = first?.choose(picks.slice(0, earlier.length), seed) ?? { options: proposal.options };
        const chosen = asked.map(({ name, values }, index) => {
          const word = picks[earlier.length + index]?.[0]?.value;
          return [name, values.find((value) => wordFor(value) === word) ?? proposal.options[name]];
        });
        return { ...start, options: { ...start.options, ...Object.fromEntries(chosen) } };
      },
    };
  };
}

function valuesOf(type: FieldType): readonly unknown[] {
  if (type.runtime) return [];
  if (type.kind === 'choice') return type.options;
  if (type.kind === 'boolean') return [false, true];
  if (type.kind !== 'int' || type.min === undefined || type.max === undefined) return [];
  const { min, max } = type;
  return max - min < MOST_NUMBERS ? Array.from({ length: max - min + 1 }, (_, index) => min + index) : [];
}

function wordFor(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return String(value);
}
