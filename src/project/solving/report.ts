import * as v from 'valibot';
import type { SourceFile } from '../../content/source.js';
import type { LevelSolution } from '../../search/levels.js';
import { commandsText, resultText, statesText } from '../../search/wording.js';
import { envelope, openEnvelope, readShape } from '../../session/stored/envelope.js';
import { printable } from '../../text/printable.js';
import { alignColumns } from '../../text/table.js';
import { plural } from '../../text/words.js';

const levelShape = v.object({
  level: v.pipe(v.number(), v.integer()),
  result: v.picklist(['solved', 'unsolvable', 'unknown']),
  commands: v.array(v.string()),
});
const reportShape = v.object({
  seed: v.optional(v.pipe(v.number(), v.integer())),
  levels: v.array(levelShape),
});

/** What a comparison needs to know of a level. */
export type LevelResult = Pick<LevelSolution, 'level' | 'result' | 'commands'>;

/** A level whose result or length differs from that in an earlier report. */
export interface Change {
  readonly level: number;
  readonly message: string;
}

export interface Report {
  readonly seed: number;
  readonly levels: readonly LevelSolution[];
  /** This is present only if there was an earlier report to compare with. */
  readonly changes?: readonly Change[] | undefined;
}

export function reportAsJson({ seed, levels, changes }: Report): object {
  return { ...envelope('solutions'), seed, levels, ...(changes && { changes }) };
}

/** Reads a report that `solve --json` has written. Throws an `InputError`. */
export function readReport({ path, text }: SourceFile): v.InferOutput<typeof reportShape> {
  return readShape(reportShape, openEnvelope('solutions', text, path), path);
}

export function changesBetween(before: readonly LevelResult[], after: readonly LevelResult[]): Change[] {
  const numbers = [...new Set([...before, ...after].map(({ level }) => level))].sort((a, b) => a - b);
  return numbers.flatMap((level) => {
    const isOfLevel = (result: LevelResult) => result.level === level;
    const what = whatHappened(before.find(isOfLevel), after.find(isOfLevel));
    return what ? { level, message: `Level ${level} ${what}.` } : [];
  });
}

function whatHappened(before: LevelResult | undefined, after: LevelResult | undefined): string | undefined {
  if (!before) return `is new: ${resultText(after!)}`;
  if (!after) return `is gone; it was ${resultText(before)}`;
  const [was, is] = [before.commands.length, after.commands.length];
  if (before.result === after.result && was === is) return undefined;
  if (before.result === 'solved' && after.result === 'solved') {
    return `${is < was ? 'fell' : 'rose'} from ${plural(was, 'move')} to ${is}`;
  }
  const isBroken = before.result === 'solved' && after.result === 'unsolvable';
  return `${isBroken ? 'can no longer be solved' : `is now ${resultText(after)}`}; it was ${resultText(before)}`;
}

export function reportAsText({ seed, levels, changes }: Report): string {
  const rows = levels.map((level) => [
    printable(level.title),
    resultText(level),
    statesText(level.states),
    printable(level.reason ?? ''),
  ]);
  const [only] = levels.length === 1 ? levels : [];
  const solved = levels.filter(({ result }) => result === 'solved').length;
  const notes = [
    only?.commands.length ? printable(commandsText(only.commands)) : '',
    only ? '' : `Solved ${solved} of ${plural(levels.length, 'level')}.`,
    levels.some(({ usesChance }) => usesChance)
      ? `The game drew random numbers, so this holds for seed ${seed} only.`
      : '',
    changes?.length === 0 ? 'No level has changed.' : '',
    ...(changes ?? []).map(({ message }) => message),
  ].filter((note) => note !== '');
  return alignColumns(rows) + (notes.length > 0 ? `\n${notes.join('\n')}\n` : '');
}
