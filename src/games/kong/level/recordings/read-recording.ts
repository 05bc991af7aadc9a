import type { Problems, SourceFile } from 'undercroft';
import { checkCount, formatCount, listOf, quote } from 'undercroft/kit';
import { isKeys } from '../../rules/keys.js';
import { endsLevel, type KeyStep, type Milestone, OUTCOMES, type Result, type Steps } from './recording.js';

/** About 21 hours of play. It keeps a damaged number from running a replay for days. */
const MOST_TICKS = 1_000_000;
const TOO_LONG = `the limit is ${formatCount(MOST_TICKS)} ticks a level`;
/** A file has at most a line for each tick from 0, two lines above those and a score below. */
const LINES = { pattern: /\S.*/g, most: MOST_TICKS + 4, message: TOO_LONG };

interface Line {
  readonly text: string;
  readonly offset: number;
}

/** What the two files share: numbers on lines of their own, then a counted list of `TICK VALUE`. */
class LineReader {
  readonly lines: Line[];
  isSound = true;

  constructor(
    private readonly file: SourceFile,
    private readonly problems: Problems,
  ) {
    const matches = file.text.matchAll(LINES.pattern);
    this.lines = Array.from(matches, (match) => ({ text: match[0].trimEnd(), offset: match.index }));
  }

  fail(offset: number, message: string): undefined {
    this.isSound = false;
    this.problems.error({ file: this.file, offset }, message);
  }

  number(what: string): (Line & { value: bigint }) | undefined {
    const line = this.lines.shift();
    if (!line) return this.fail(this.file.text.trimEnd().length, `the file ends before ${what}`);
    if (/^\d{1,20}$/.test(line.text)) return { ...line, value: BigInt(line.text) };
    return this.fail(line.offset, `expected ${what}, a whole number, but found ${quote(line.text)}`);
  }

  /** The count and all the lines after it. `read` gets each tick with the text that follows it. */
  list<T>(noun: string, read: (tick: number, value: Line) => T | undefined): T[] {
    const count = this.number(`the count of ${noun}`);
    if (!count) return [];
    if (count.value !== BigInt(this.lines.length)) {
      this.fail(
        count.offset,
        `the count of ${noun} is ${count.value}, but the file has ${this.lines.length}`,
      );
    }
    let last = -1;
    return this.lines.flatMap(({ text, offset }) => {
      const [, digits, value] = text.match(/^(\d+)[ \t]+(.+)$/) ?? [];
      const tick = Number(digits);
      if (value === undefined) {
        this.fail(offset, `expected a tick, a space and a value, but found ${quote(text)}`);
      } else if (tick > MOST_TICKS) this.fail(offset, TOO_LONG);
      else {
        if (tick <= last) this.fail(offset, `tick ${tick} must be later than the one before, ${last}`);
        last = tick;
        return read(tick, { text: value, offset: offset + text.length - value.length }) ?? [];
      }
      return [];
    });
  }
}

export function readSteps(file: SourceFile, problems: Problems): Steps | undefined {
  if (!checkCount(file, LINES, problems)) return undefined;
  const reader = new LineReader(file, problems);
  const seed = reader.number('the seed');
  if (!seed) return undefined;
  const steps = reader.list('steps', (tick, { text, offset }): KeyStep | undefined => {
    const keys = text.replaceAll('\0', '').toLowerCase();
    if (isKeys(keys)) return { tick, keys };
    return reader.fail(
      offset,
      `expected one or two of the keys a, d, w, x, s and p, but found ${quote(keys)}`,
    );
  });
  return reader.isSound ? { seed: Number(BigInt.asUintN(32, seed.value)), steps } : undefined;
}

export function readResult(file: SourceFile, problems: Problems): Result | undefined {
  if (!checkCount(file, LINES, problems)) return undefined;
  const reader = new LineReader(file, problems);
  const score = readScore(reader);
  let hasEnded = false;
  const milestones = reader.list('results', (tick, { text, offset }): Milestone | undefined => {
    const outcome = /^\d$/.test(text) ? OUTCOMES[Number(text)] : undefined;
    if (!outcome) {
      const choices = OUTCOMES.map((meaning, code) => `${code} (${meaning})`);
      return reader.fail(offset, `expected ${listOf(choices, 'or')}, but found ${quote(text)}`);
    }
    if (hasEnded) return reader.fail(offset, 'the level has already ended on an earlier line');
    hasEnded = endsLevel({ tick, outcome });
    return { tick, outcome };
  });
  return reader.isSound ? { milestones, score } : undefined;
}

function readScore(reader: LineReader): number | undefined {
  const line = reader.lines.at(-1);
  if (!line || !/^score/i.test(line.text)) return undefined;
  reader.lines.pop();
  const [, digits] = line.text.match(/^score[ \t]+(\d{1,15})$/i) ?? [];
  if (digits !== undefined) return Number(digits);
  return reader.fail(line.offset, `expected "score" and a whole number, but found ${quote(line.text)}`);
}
