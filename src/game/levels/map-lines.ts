import { LONGEST_MAP_SIDE } from '../../engine/grid/geometry.js';
import { quote } from '../../text/words.js';
import { expandRuns } from './run-lengths.js';

// Tells the rows of maps from the titles, notes and ruled lines around them, which may use the same characters.

export type CharKind = 'wall' | 'floor' | 'entity' | 'unknown';

export type KindOf = (char: string) => CharKind;

/** One line of a file of maps. */
export interface FileLine {
  readonly whole: string;
  /** Where the line starts in the file. */
  readonly offset: number;
  /** An `aside` is a comment among the rows of one map. `remark` is a line from `Comment:` to `Comment-End:`. */
  role: 'blank' | 'row' | 'note' | 'aside' | 'remark' | 'undecided';
  /** The part of the line that may be a row. */
  text: string;
  /** The rows that run lengths stand for. The list is empty if they are too many or too long. */
  expanded?: readonly string[];
  /** What to tell the author of text that is left out, if the line is a row or touches a map. */
  doubt?: { readonly column: number; readonly message: string };
}

/** The `.sok` format's letters, and the symbols that they stand for. */
const SOKOBAN_LETTERS: Readonly<Record<string, string>> = { p: '@', P: '+', b: '$', B: '*' };
const SOKOBAN_SYMBOLS = [...'@+$*.'];

const CHARACTER_NAMES: Readonly<Record<string, string>> = {
  '\t': 'a tab',
  '\u00a0': 'a no-break space',
  '\u200b': 'a zero-width space',
  '\u202f': 'a narrow no-break space',
  '\u3000': 'a full-width space',
  '\ufeff': 'a byte order mark',
};

const LABELLED = /^\s*\p{L}[\p{L}\d -]*:(\s|$)/u;
const ALPHANUMERIC = /[\p{L}\d]/u;
/** Such as `# Level 2 #` or `-- 7 --`. */
const FRAMED_WORDS = /^\s*([^\p{L}\d\s])\1*\s+[\p{L}\d'"(][^#]*?(\s\1+)?$/u;
const RULED = /^\s*([-=_*])\1*$/;
/** The most characters that run lengths may give in one file: the largest map, with its row ends. */
const MOST_EXPANDED = LONGEST_MAP_SIDE * (LONGEST_MAP_SIDE + 1);

/** Says that a character is not in the legend, in words that show which, even if it is invisible. */
export function notInLegend(char: string): string {
  const code = `U+${char.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}`;
  if (/[\p{Z}\p{C}\p{M}]/u.test(char)) {
    return `${CHARACTER_NAMES[char] ?? `the invisible character ${code}`} is not in the legend`;
  }
  return `${quote(char)}${char > '\x7f' ? ` (${code})` : ''} is not in the legend`;
}

/** Every line of a text, with its role decided. */
export function classifyLines(text: string, kindOf: KindOf): FileLine[] {
  return new LineClassifier(text, kindOf).lines;
}

class LineClassifier {
  readonly lines: FileLine[];
  private readonly isSokoban: boolean;
  private expansionLeft = MOST_EXPANDED;

  constructor(
    text: string,
    private readonly kindOf: KindOf,
  ) {
    this.isSokoban = SOKOBAN_SYMBOLS.every((char) => kindOf(char) === 'entity');
    const lines = splitLines(text, kindOf(';') === 'unknown');
    this.lines = lines;
    for (const line of lines) if (line.role === 'undecided') this.readAlone(line);
    // A mistyped row can make a row of the line above or below it, so the lines are read in both directions.
    for (const index of lines.keys()) this.readAmongNeighbours(index);
    for (let index = lines.length - 1; index >= 0; index--) this.readAmongNeighbours(index);
    for (const line of lines) if (line.role === 'undecided') this.makeNote(line);
    for (const index of lines.keys()) this.dropRuledLine(index);
    this.findAsides();
  }

  /** Settles the lines that are rows or notes wherever they stand. */
  private readAlone(line: FileLine): void {
    const text = this.withSymbols(line.text);
    const strays = this.straysIn(text);
    const expanded = strays.length > 0 ? this.expanded(text) : undefined;
    if (strays.length === 0 || expanded) {
      Object.assign(line, { role: 'row', text, expanded });
    } else if (LABELLED.test(text)) {
      line.role = 'note';
    } else if (this.isWalledIn(text) && !FRAMED_WORDS.test(line.text)) {
      Object.assign(line, { role: 'row', text });
    }
  }

  private readAmongNeighbours(index: number): void {
    const line = this.lines[index]!;
    if (line.role !== 'undecided') return;
    const rows = [this.lines[index - 1], this.lines[index + 1]].flatMap((other) =>
      other?.role === 'row' ? other.text : [],
    );
    if (rows.length === 0 || this.cutAfterWall(line, rows)) return;
    const text = this.withSymbols(line.text);
    if (this.isMistypedRow(text, rows)) Object.assign(line, { role: 'row', text });
  }

  /** Whether a line with strays belongs to the `rows` that it touches. Taken for a note, it would cut their map. */
  private isMistypedRow(text: string, rows: readonly string[]): boolean {
    const strays = this.straysIn(text);
    const open = rows.filter((row) => !this.isOnlyWall(row));
    const isBetween = rows.length === 2;
    if (FRAMED_WORDS.test(text) && open.length === 0) {
      return isBetween && this.isWalledIn(text) && strays.length === 1 && !/\d/.test(text);
    }
    const knownCount = [...text.replaceAll(' ', '')].length - strays.length;
    const looksDrawn = knownCount > strays.length && !this.isProse(text);
    if (this.hasWall(text) && (looksDrawn || (open.length > 0 && this.isWalledIn(text)))) return true;
    const fits = open.some((row) => Math.abs(row.length - text.length) <= 1);
    if (open.length === 2) return open.every((row) => this.isWalledIn(row)) || (fits && looksDrawn);
    return fits && looksDrawn;
  }

  /** Makes a row of a line that is sound up to its last wall, and has something else after that. */
  private cutAfterWall(line: FileLine, rows: readonly string[]): boolean {
    const chars = [...line.text];
    const end = chars.findLastIndex((char) => this.kindOf(char) === 'wall') + 1;
    const drawn = chars.slice(0, end).join('');
    const text = this.withSymbols(drawn);
    const isRow = this.isWalledIn(text) && this.straysIn(text).length === 0;
    const isHeading = this.isOnlyWall(text) && end <= 3 && rows.every((row) => row.length !== end);
    const rest = chars.slice(end).join('');
    const first = [...rest.replace(/^ +/, '')][0];
    // What begins with a character of the legend may be more of the row.
    if (!isRow || isHeading || first === undefined || this.kindOf(first) !== 'unknown') return false;
    const column = drawn.length + rest.indexOf(first);
    const message = `${notInLegend(first)}, so the row ends before it`;
    Object.assign(line, { role: 'row', text, doubt: { column, message } });
    return true;
  }

  private makeNote(line: FileLine): void {
    const { text } = line;
    line.role = 'note';
    if (RULED.test(text) || FRAMED_WORDS.test(text) || this.isProse(text)) return;
    const stray = this.straysIn(text)[0]!;
    const message = `${notInLegend(stray)}, so this line is not read as a row of the map beside it`;
    line.doubt = { column: text.indexOf(stray), message };
  }

  /** A line of one repeated character outside a map's closing wall is a ruled line, unless it is as wide as the wall. */
  private dropRuledLine(index: number): void {
    const line = this.lines[index]!;
    const { text } = line;
    if (line.role !== 'row' || !/^(.)\1*$/u.test(text) || this.hasWall(text)) return;
    const rows = [this.lines[index - 1], this.lines[index + 1]].filter((other) => other?.role === 'row');
    const [wall] = rows;
    if (!wall || rows.length > 1 || !this.isOnlyWall(wall.text)) return;
    const isDashes = RULED.test(text) && this.kindOf(text[0]!) === 'floor';
    if (!isDashes && text.length === wall.text.length) return;
    line.role = 'note';
    if (isDashes) return;
    line.doubt = {
      column: 0,
      message: 'this is read as a ruled line, since it is not as wide as the map beside it',
    };
  }

  /** Comments between two rows that both leave their map open do not end the map. */
  private findAsides(): void {
    const { lines } = this;
    const isComment = (line: FileLine | undefined) => line?.role === 'note' && line.text === '';
    const isInnerRow = (line: FileLine | undefined) =>
      line?.role === 'row' && !line.expanded && this.isWalledIn(line.text) && !this.isOnlyWall(line.text);
    for (const index of lines.keys()) {
      if (!isComment(lines[index + 1]) || !isInnerRow(lines[index])) continue;
      let end = index + 1;
      while (isComment(lines[end])) end++;
      if (isInnerRow(lines[end])) for (const line of lines.slice(index + 1, end)) line.role = 'aside';
    }
  }

  /** The rows of a line of run lengths, or `undefined` if it is no such line. */
  private expanded(text: string): readonly string[] | undefined {
    const isSyntax = (char: string) => /[\d|()]/.test(char) && this.kindOf(char) === 'unknown';
    if (!this.hasWall(text) || FRAMED_WORDS.test(text) || !this.straysIn(text).every(isSyntax))
      return undefined;
    const rows = expandRuns(text, isSyntax, this.expansionLeft);
    for (const row of rows ?? []) this.expansionLeft -= row.length;
    return rows;
  }

  /** In a Sokoban row, gives the symbol for each letter that the legend lacks. */
  private withSymbols(text: string): string {
    if (!this.isSokoban || !this.hasWall(text)) return text;
    return text.replace(/[pPbB]/g, (char) =>
      this.kindOf(char) === 'unknown' ? SOKOBAN_LETTERS[char]! : char,
    );
  }

  /** Whether a line has words or a number, and is not mostly symbols of the legend. */
  private isProse(text: string): boolean {
    const chars = [...text.replace(/\s/g, '')];
    const symbols = chars.filter((char) => !ALPHANUMERIC.test(char) && this.kindOf(char) !== 'unknown');
    const strays = this.straysIn(text);
    if (!strays.some((char) => ALPHANUMERIC.test(char)) || /^(\D)\1{2,}$/u.test(text)) return false;
    return strays.length === 1 ? symbols.length < 2 : symbols.length * 2 <= chars.length;
  }

  private straysIn(text: string): string[] {
    return [...text].filter((char) => this.kindOf(char) === 'unknown');
  }

  private hasWall(text: string): boolean {
    return [...text].some((char) => this.kindOf(char) === 'wall');
  }

  private isWalledIn(text: string): boolean {
    const chars = [...text.trim()];
    return chars.length >= 3 && this.kindOf(chars[0]!) === 'wall' && this.kindOf(chars.at(-1)!) === 'wall';
  }

  /** Whether a row is wall and nothing else, as the top and the bottom of most maps are. */
  private isOnlyWall(text: string): boolean {
    const chars = [...text.replace(/^[\s_-]+|[\s_-]+$/g, '')];
    return chars.length > 0 && chars.every((char) => this.kindOf(char) === 'wall');
  }
}

function splitLines(text: string, hasComments: boolean): FileLine[] {
  const wholes = text.split('\n');
  let offset = 0;
  const lines = wholes.map((whole): FileLine => {
    const text = (hasComments ? whole.split(';', 1)[0]! : whole).trimEnd();
    const role = text !== '' ? 'undecided' : whole.trim() === '' ? 'blank' : 'note';
    const line = { whole, offset, text, role } as const;
    offset += whole.length + 1;
    return line;
  });
  markRemarks(lines);
  return lines;
}

/** A `Comment:` that is not closed before the next `Comment:` is a plain note, so it cannot swallow a map. */
function markRemarks(lines: readonly FileLine[]): void {
  let start: number | undefined;
  for (const [index, { whole }] of lines.entries()) {
    if (/^comment:\s*$/i.test(whole)) start = index;
    if (start === undefined || !/^comment.?end/i.test(whole)) continue;
    for (const line of lines.slice(start, index + 1)) line.role = 'remark';
    start = undefined;
  }
}
