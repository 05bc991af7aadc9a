import { LONGEST_MAP_SIDE } from '../engine/grid/geometry.js';
import type { Problems } from './problems.js';
import type { SourceFile } from './source.js';

const KILOBYTE = 1024;
const MEGABYTE = 1024 * KILOBYTE;

/** The largest inputs that are accepted, so that no file can hang the program or fill its memory. */
export const LIMITS = {
  fileBytes: 16 * MEGABYTE,
  saveBytes: 256 * MEGABYTE,
  yamlBytes: 2 * MEGABYTE,
  /** In a mod, a dungeon or a story. */
  lines: 100_000,
  /** A line of input, or of a story. */
  lineBytes: 64 * KILOBYTE,
  roomLineBytes: MEGABYTE,
  /** YAML's parser needs several hundred bytes for each token. */
  yamlTokens: 200_000,
  /** In one file, and in all entity types once aliases and inheritance are written out. */
  values: 500_000,
  nesting: 64,
  gridSide: LONGEST_MAP_SIDE,
  /** In the level formats of Dungeons & Classes and Dungeonmania. */
  mapSide: 1024,
  /** In all the tile layers of a map from Tiled. */
  layerCells: LONGEST_MAP_SIDE ** 2,
  /** Different tiles in one such layer. */
  layerTiles: 100_000,
  dice: 1000,
  /** Items in one chest, and in a whole dungeon. A pile counts as one item. */
  chestItems: 10_000,
  dungeonItems: 100_000,
  /** How many more things than its level has placed there may be on a map. */
  population: 10_000,
  /** In a game's world, carried ones too. */
  entities: 1_000_000,
  /** The events or hits that one command may set off. */
  chain: 100_000,
} as const;

/** Writes a size for a message, such as `16 MB`. */
export function formatBytes(bytes: number): string {
  return bytes >= MEGABYTE ? `${bytes / MEGABYTE} MB` : `${bytes / KILOBYTE} KB`;
}

/** Writes a number with commas between its thousands. */
export function formatCount(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** Whether a file's lines are few and short enough to be parsed. A line past a limit is reported to `problems`. */
export function checkLines(file: SourceFile, longestLine: number, problems: Problems): boolean {
  const { text } = file;
  for (let offset = 0, line = 1; offset < text.length; line++) {
    const lineBreak = text.indexOf('\n', offset);
    const end = lineBreak < 0 ? text.length : lineBreak;
    if (line > LIMITS.lines) {
      problems.error(
        { file, offset },
        `the file is longer than the limit of ${formatCount(LIMITS.lines)} lines`,
      );
      return false;
    }
    if (end - offset > longestLine) {
      problems.error({ file, offset }, `this line is longer than the limit of ${formatBytes(longestLine)}`);
      return false;
    }
    offset = end + 1;
  }
  return true;
}

/** The offset of the first match of a pattern after `most` matches, or `undefined` if there are not so many. */
export function offsetPast(text: string, pattern: RegExp, most: number): number | undefined {
  if (text.length <= most) return undefined;
  let count = 0;
  for (const match of text.matchAll(pattern)) if (++count > most) return match.index;
  return undefined;
}

/**
 * Whether a file has few enough matches of a pattern to be parsed. Too many matches are reported to `problems`.
 */
export function checkCount(
  file: SourceFile,
  { pattern, most, message }: { readonly pattern: RegExp; readonly most: number; readonly message: string },
  problems: Problems,
): boolean {
  const offset = offsetPast(file.text, pattern, most);
  if (offset !== undefined) problems.error({ file, offset }, message);
  return offset === undefined;
}
