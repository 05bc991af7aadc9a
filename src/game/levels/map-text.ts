import type { SourceFile } from '../../content/source.js';
import { classifyLines, type FileLine, type KindOf } from './map-lines.js';
import { headingsOf } from './map-titles.js';

// Finds the maps in a text that may also hold titles, notes and ruled lines.

/** A row of a map, in the characters of the legend. */
export interface MapLine {
  readonly text: string;
  /** Where the row starts in the file. The rows of one line of run lengths share an offset. */
  readonly offset: number;
}

/** A map as it is written in a file. */
export interface MapText {
  readonly file: SourceFile;
  readonly title: string;
  /** The text of its `Story:` notes. */
  readonly story: string;
  readonly rows: readonly MapLine[];
  /** The whole lines that belong to the map: its title, its rows and its notes. */
  readonly span: { readonly from: number; readonly to: number };
  /** Whether the rows differ from the file's text, which has run lengths or Sokoban's letters. */
  readonly isEncoded: boolean;
  /** Whether its run lengths were too large to be written out. */
  readonly isTooLarge: boolean;
  /** Tells of the text in and beside the map that has been left out, and is not plainly a note. */
  readonly warnings: readonly { readonly offset: number; readonly message: string }[];
}

/** The lines of one map, from `start` up to `end`. */
interface Block {
  readonly start: number;
  readonly end: number;
}

/** Every map of a file, in order. A flawed map is among them, so that the others keep their numbers. */
export function findMaps(file: SourceFile, kindOf: KindOf): MapText[] {
  const lines = classifyLines(file.text, kindOf);
  const rowsIn = ({ start, end }: Block) => lines.slice(start, end).filter(({ role }) => role === 'row');
  const blocks = blocksOf(lines).filter((block) => isMap(rowsIn(block), kindOf));
  const gapEnds = [...blocks.map(({ start }) => start), lines.length];
  const headings = headingsOf(gapEnds.map((end, index) => lines.slice(blocks[index - 1]?.end ?? 0, end)));

  return blocks.map((block, index) => {
    const { title, story, own } = headings[index]!;
    const written = rowsIn(block);
    const hasRuns = hasRunLengths(written);
    const rows = written.flatMap(({ text, offset, expanded }) =>
      (hasRuns && expanded?.length ? expanded : [text]).map((row) => ({ text: row, offset })),
    );
    const inOrder = [...own, ...written].sort((a, b) => a.offset - b.offset);
    const last = inOrder.at(-1)!;
    // A line between two maps is reported with the map above it.
    const first = Math.max(block.start - 1, (blocks[index - 1]?.end ?? -1) + 1);
    const warnings = lines
      .slice(first, block.end + 1)
      .flatMap(({ offset, doubt }) =>
        doubt ? { offset: offset + doubt.column, message: doubt.message } : [],
      );
    return {
      file,
      title,
      story,
      rows,
      span: { from: inOrder[0]!.offset, to: Math.min(last.offset + last.whole.length + 1, file.text.length) },
      isEncoded: hasRuns || written.some(({ whole, text }) => !whole.startsWith(text)),
      isTooLarge: hasRuns && written.some(({ expanded }) => expanded?.length === 0),
      warnings,
    };
  });
}

function blocksOf(lines: readonly FileLine[]): Block[] {
  const isInMap = (index: number) => lines[index]?.role === 'row' || lines[index]?.role === 'aside';
  const blocks: Block[] = [];
  for (let start = 0; start < lines.length; start++) {
    if (!isInMap(start)) continue;
    let end = start + 1;
    while (isInMap(end)) end++;
    blocks.push({ start, end });
    start = end;
  }
  return blocks;
}

/** A digit among rows whose runs are written out in full is a slip of the finger, and no run length. */
function hasRunLengths(lines: readonly FileLine[]): boolean {
  if (!lines.some(({ expanded }) => expanded)) return false;
  return !lines.some(({ text, expanded }) => !expanded && /(\S)\1{3}/u.test(text));
}

/** Rows are no map if they are a ruled line, or a double one. A single row needs an entity. */
function isMap(lines: readonly FileLine[], kindOf: KindOf): boolean {
  if (lines.some(({ expanded }) => expanded?.length === 0)) return true;
  const rows = lines.flatMap(({ text, expanded }) => expanded ?? text);
  const chars = new Set<string>();
  for (const row of rows) for (const char of row) if (char !== ' ') chars.add(char);
  const kinds = [...chars].map(kindOf);
  if (rows.length === 1) {
    const strayCount = [...rows[0]!].filter((char) => kindOf(char) === 'unknown').length;
    return chars.size > 1 && kinds.includes('entity') && strayCount <= 2;
  }
  if (rows.length > 2) return true;
  return chars.size > 1 && (kinds.includes('entity') || rows.some((row) => new Set(row).size > 1));
}
