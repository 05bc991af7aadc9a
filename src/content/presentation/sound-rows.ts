import type { Entry, Mapping, Scalar, Tree } from '../trees/tree.js';

/** What ZzFX takes for a number that is left out, by its place in the list. Any other is 0. */
const ZZFX_DEFAULTS: Readonly<Record<number, number>> = { 0: 1, 1: 0.05, 2: 220, 5: 0.1, 7: 1, 17: 1 };
/** The places of the attack, sustain, release, delay and decay, which are in seconds. */
const ZZFX_DURATIONS = [3, 4, 5, 16, 18];
const ZZFX_NUMBERS = 21;
const LONGEST_ZZFX_SECONDS = 20;

export function zzfxMistake(numbers: readonly number[]): string | undefined {
  if (numbers.length > ZZFX_NUMBERS) return `has ${numbers.length} numbers, and ZzFX takes ${ZZFX_NUMBERS}`;
  const seconds = ZZFX_DURATIONS.reduce((sum, place) => sum + Math.abs(numbers[place] ?? 0), 0);
  if (seconds <= LONGEST_ZZFX_SECONDS) return undefined;
  return `would last ${Math.round(seconds)} seconds, which is past the limit of ${LONGEST_ZZFX_SECONDS}`;
}

/** Turns a lone name under `on` or `who` into a list, and likewise a text under `zzfx`. */
export function withShorthandsWrittenOut(sounds: Entry): Entry {
  return mapEntries(sounds, (row) =>
    mapEntries(row, (entry, key) => {
      const { value } = entry;
      if (value.kind !== 'scalar' || typeof value.value !== 'string') return entry;
      const items = key === 'zzfx' ? numbersIn(value) : key === 'on' || key === 'who' ? [value] : undefined;
      return items ? { ...entry, value: { kind: 'sequence', at: value.at, items } } : entry;
    }),
  );
}

/** ZzFX's designer writes `zzfx(...[,,925,.04])`, whose gaps a YAML list cannot have. */
function numbersIn(text: Scalar): Tree[] {
  const written = String(text.value);
  const list = written.match(/\[(.*)\]/)?.[1] ?? written.match(/\((.*)\)/)?.[1] ?? written;
  return list.split(',').map((word, place) => {
    const number = word.trim() === '' ? (ZZFX_DEFAULTS[place] ?? 0) : Number(word);
    return { ...text, value: Number.isNaN(number) ? word.trim() : number };
  });
}

function mapEntries(parent: Entry, change: (entry: Entry, key: string) => Entry): Entry {
  if (parent.value.kind !== 'mapping') return parent;
  const entries = [...parent.value.entries].map(([key, entry]) => [key, change(entry, key)] as const);
  const value: Mapping = { ...parent.value, entries: new Map(entries) };
  return { ...parent, value };
}
