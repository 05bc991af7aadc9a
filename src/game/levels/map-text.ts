import type { SourceFile } from '../../content/source.js';

// Finds the maps in a text that may also hold titles, notes and rules drawn with the map's own characters.

export interface Line {
  readonly text: string;
  /** Of its first character, in the file. */
  readonly offset: number;
}

export interface MapText {
  readonly file: SourceFile;
  readonly title: string;
  readonly rows: readonly Line[];
}

export type CharKind = 'wall' | 'floor' | 'entity' | 'unknown';

type KindOf = (char: string) => CharKind;

const TITLE = /^\s*;*\s*title\s*:\s*/i;

export function findMaps(file: SourceFile, kindOf: KindOf): MapText[] {
  const lines = linesOf(file, kindOf);
  const isSound = lines.map(({ row }) => row !== '' && [...row].every((char) => kindOf(char) !== 'unknown'));
  const blocks: { rows: Line[]; notesBefore: string[] }[] = [];
  let rows: Line[] = [];
  let notes: string[] = [];
  const finishBlock = () => {
    const trimmed = withoutRules(rows, kindOf);
    if (isMap(trimmed, kindOf)) {
      blocks.push({ rows: trimmed, notesBefore: notes });
      notes = [];
    }
    rows = [];
  };
  for (const [index, { row, whole, offset }] of lines.entries()) {
    const isEnclosed = Boolean(isSound[index - 1] && isSound[index + 1]);
    if (isSound[index] || isMistypedRow(row, isEnclosed, kindOf)) {
      rows.push({ text: row, offset });
    } else {
      finishBlock();
      if (whole.trim() !== '') notes.push(whole);
    }
  }
  finishBlock();

  const titlesFollow = notes.some((note) => TITLE.test(note));
  return blocks.map((block, index) => {
    const notesAfter = blocks[index + 1]?.notesBefore ?? notes;
    const own = titlesFollow ? notesAfter : block.notesBefore.toReversed();
    const title = own.find((note) => TITLE.test(note)) ?? block.notesBefore.at(-1) ?? '';
    return {
      file,
      rows: block.rows,
      title: title
        .replace(TITLE, '')
        .replace(/^[;\s]+/, '')
        .trim(),
    };
  });
}

/** `row` is what may be part of a map: neither a comment after `;`, nor within `Comment:` and `Comment-End:`. */
function linesOf({ text }: SourceFile, kindOf: KindOf): { row: string; whole: string; offset: number }[] {
  const wholes = text.split('\n');
  const lastCommentEnd = wholes.findLastIndex((line) => /^comment.?end/i.test(line));
  const semicolonComments = kindOf(';') === 'unknown';
  let offset = 0;
  let isInComment = false;
  return wholes.map((whole, index) => {
    if (/^comment:\s*$/i.test(whole)) isInComment = index < lastCommentEnd;
    if (/^comment.?end/i.test(whole)) isInComment = false;
    const row = isInComment ? '' : (semicolonComments ? whole.split(';', 1)[0]! : whole).trimEnd();
    const line = { row, whole, offset };
    offset += whole.length + 1;
    return line;
  });
}

/** A row with a stray character must be reported. Taken for a note, it would cut its map in two. */
function isMistypedRow(row: string, isEnclosed: boolean, kindOf: KindOf): boolean {
  const chars = [...row.trim()];
  if (chars.length < 3 || kindOf(chars[0]!) !== 'wall' || kindOf(chars.at(-1)!) !== 'wall') return false;
  return isEnclosed || (strayCount(row, kindOf) <= 2 && !/\d/.test(row));
}

function strayCount(row: string, kindOf: KindOf): number {
  return [...row].filter((char) => kindOf(char) === 'unknown').length;
}

/** Leaves out a line such as `-----` above or below a map that has walls. */
function withoutRules(rows: readonly Line[], kindOf: KindOf): Line[] {
  const has = (line: Line, kind: CharKind) => [...line.text].some((char) => kindOf(char) === kind);
  if (!rows.some((line) => has(line, 'wall'))) return [...rows];
  const isDrawn = (line: Line) => has(line, 'wall') || (has(line, 'entity') && new Set(line.text).size > 1);
  return rows.slice(rows.findIndex(isDrawn), rows.findLastIndex(isDrawn) + 1);
}

/** A banner or a rule has no entity in it, or is one character over and over. */
function isMap(rows: readonly Line[], kindOf: KindOf): boolean {
  const drawn = rows.filter(({ text }) => strayCount(text, kindOf) <= 2);
  const chars = new Set(drawn.flatMap(({ text }) => [...text.replaceAll(' ', '')]));
  return chars.size > 1 && [...chars].some((char) => kindOf(char) === 'entity');
}
