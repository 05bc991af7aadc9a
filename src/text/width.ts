import { eastAsianWidth } from 'get-east-asian-width';

const ASCII = /^[ -~]*$/;

// Made on first use: it costs more than all the rest of start-up.
let segmenter: Intl.Segmenter | undefined;

/** Splits text into characters as a person counts them. */
export function graphemes(text: string): string[] {
  if (ASCII.test(text)) return text.split('');
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), (part) => part.segment);
}

/** The terminal columns that one character takes: 0, 1 or 2. */
export function graphemeWidth(grapheme: string): number {
  const code = grapheme.codePointAt(0) ?? 0;
  if (code < 0x7f && grapheme.length === 1) return 1;
  if (/^[\p{Mark}\p{Format}]+$/u.test(grapheme)) return 0;
  if (/\p{Emoji_Presentation}|\p{Emoji}\ufe0f/u.test(grapheme)) return 2;
  return eastAsianWidth(code);
}

export function textWidth(text: string): number {
  if (ASCII.test(text)) return text.length;
  return graphemes(text).reduce((width, grapheme) => width + graphemeWidth(grapheme), 0);
}

export function padEnd(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - textWidth(text)));
}

/** Breaks text into lines no wider than `width`, at spaces where it can. */
export function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  let line = '';
  let used = 0;
  for (const grapheme of graphemes(text)) {
    const needed = graphemeWidth(grapheme);
    if (grapheme === '\n' || (grapheme === ' ' && used + needed > width)) {
      lines.push(line);
      [line, used] = ['', 0];
      continue;
    }
    if (used + needed > width && line !== '') {
      const space = line.lastIndexOf(' ');
      lines.push(space > 0 ? line.slice(0, space) : line);
      line = space > 0 ? line.slice(space + 1) : '';
      used = textWidth(line);
    }
    line += grapheme;
    used += needed;
  }
  return [...lines, line];
}
