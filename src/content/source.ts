import { memoised } from '../engine/memoised.js';

/** As saves name them. `windows-1252` stands for any encoding from before Unicode. */
export const OTHER_ENCODINGS = ['utf-16', 'windows-1252'] as const;

/** A file's text, with the path to show in messages. */
export interface SourceFile {
  readonly path: string;
  readonly text: string;
  /** The file's encoding, if that was not UTF-8. This matters to a format that counts bytes. */
  readonly encoding?: (typeof OTHER_ENCODINGS)[number] | undefined;
  /** For files that name each other: the path from the project's folder. A save keeps this path whole. */
  readonly projectPath?: string | undefined;
}

/** A place in a file, as an offset into the file's text. */
export interface Location {
  readonly file: SourceFile;
  readonly offset: number;
}

/** A line's number and text, and the text before a location on that line. */
export interface LinePosition {
  readonly line: number;
  /** The whole line, and the part of it before the location. */
  readonly lineText: string;
  readonly before: string;
}

/** Takes text as people save it, and gives text with no BOM and `\n` for line ends. */
export function sourceFile(path: string, text: string): SourceFile {
  return { path, text: withPlainLineEnds(text.replace(/^\ufeff/, '')) };
}

const PIECE_LENGTH = 64 * 1024;

/** In pieces, since one `replace` takes about 50 bytes for each match until it is done. */
function withPlainLineEnds(text: string): string {
  if (!text.includes('\r')) return text;
  const pieces: string[] = [];
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = start + PIECE_LENGTH + (text[start + PIECE_LENGTH] === '\n' ? 1 : 0);
    pieces.push(text.slice(start, end).split(/\r\n?/).join('\n'));
  }
  return pieces.join('');
}

/** The last part of a path. */
export function baseName(path: string): string {
  return path.slice(path.search(/[^/\\]*$/));
}

/** The lines are counted first, since a growing list would take several times the memory. */
const lineStartsOf = memoised(({ text }: SourceFile): Uint32Array => {
  let count = 1;
  for (let end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1)) count++;
  const starts = new Uint32Array(count);
  for (let line = 1; line < count; line++) starts[line] = text.indexOf('\n', starts[line - 1]) + 1;
  return starts;
});

/** Finds the line that a location is on. */
export function positionOf({ file, offset }: Location): LinePosition {
  const starts = lineStartsOf(file);
  let low = 0;
  let high = starts.length - 1;
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (starts[middle]! <= offset) low = middle;
    else high = middle - 1;
  }
  const start = starts[low]!;
  const end = (starts[low + 1] ?? file.text.length + 1) - 1;
  return { line: low + 1, lineText: file.text.slice(start, end), before: file.text.slice(start, offset) };
}

/** `path:line`, for a message that points at a second place. */
export function describeLocation(location: Location): string {
  return `${location.file.path}:${positionOf(location).line}`;
}
