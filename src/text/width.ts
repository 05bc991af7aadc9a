/** ASCII, and the lines and blocks that boxes and bars are drawn with: one column each, and never joined. */
const PLAIN = /^[ -~\u2500-\u259f]*$/;

/** Node 20's segmenter copies its whole input for each character, so long text goes to it in pieces. */
const PIECE_LENGTH = 1024;
const MOST_WIDTHS_REMEMBERED = 4096;

// Both libraries and the segmenter are loaded on first use: they cost more than all the rest of start-up.
const stringWidth = (): typeof import('string-width').default => require('string-width').default;
const wrapAnsi = (): typeof import('wrap-ansi').default => require('wrap-ansi').default;
let segmenter: Intl.Segmenter | undefined;

/** Splits text into characters as a person counts them. */
export function graphemes(text: string): string[] {
  if (PLAIN.test(text)) return text.split('');
  segmenter ??= new Intl.Segmenter();
  const found: string[] = [];
  for (let start = 0; start < text.length; ) {
    const end = start + PIECE_LENGTH + (text.codePointAt(start + PIECE_LENGTH - 1)! > 0xffff ? 1 : 0);
    const piece = Array.from(segmenter.segment(text.slice(start, end)), (part) => part.segment);
    // The last character may go on in the next piece.
    if (end < text.length && piece.length > 1) piece.pop();
    for (const grapheme of piece) start += grapheme.length;
    found.push(...piece);
  }
  return found;
}

// A screen measures the same few characters on every frame.
const widths = new Map<string, number>();

/** The terminal columns that one character takes. */
export function graphemeWidth(grapheme: string): number {
  if (grapheme.length === 1 && PLAIN.test(grapheme)) return 1;
  let width = widths.get(grapheme);
  if (width === undefined) {
    if (widths.size === MOST_WIDTHS_REMEMBERED) widths.clear();
    width = stringWidth()(grapheme);
    widths.set(grapheme, width);
  }
  return width;
}

/** The terminal columns that a text takes. */
export function textWidth(text: string): number {
  if (PLAIN.test(text)) return text.length;
  return graphemes(text).reduce((width, grapheme) => width + graphemeWidth(grapheme), 0);
}

/** Adds spaces to a text until it fills so many terminal columns. */
export function padEnd(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - textWidth(text)));
}

/** Breaks text into lines no wider than `width`, at spaces where it can. A line that fits stays as it is. */
export function wrap(text: string, width: number): string[] {
  return text.split('\n').flatMap((line) => (textWidth(line) <= width ? line : wrapLine(line, width)));
}

function wrapLine(line: string, width: number): string[] {
  const characters = graphemes(line);
  const rows = [''];
  for (let start = 0; start < characters.length; start += PIECE_LENGTH) {
    // The last row so far is wrapped again with the next piece, and so is a space that has been trimmed.
    const gap = characters[start - 1] === ' ' ? ' ' : '';
    const piece = rows.pop() + gap + characters.slice(start, start + PIECE_LENGTH).join('');
    rows.push(...wrapAnsi()(piece, Math.max(1, width), { hard: true }).split('\n'));
  }
  return rows;
}
