import type { FileLine } from './map-lines.js';

// A note that begins with `Story:` is shown as a card before its level.

const STORY = /^[\s;]*story\s*:\s*/i;
const COMMENT = /^\s*;/;
/** A line that begins another note, or names the next level. */
const OTHER_NOTE =
  /^[\s;]*((title|author|comment|copyright|date|difficulty|hint|notes?|solution)\s*:|(level\s*)?\d+\s*$)/i;

/** The lines of a paragraph that tell a story: each `Story:` line and the lines that continue it. */
export function storyLinesIn(paragraph: readonly FileLine[]): FileLine[] {
  let opening: FileLine | undefined;
  return paragraph.filter((line) => {
    const { whole, role } = line;
    if (role === 'remark') opening = undefined;
    else if (STORY.test(whole)) opening = line;
    else if (opening && (OTHER_NOTE.test(whole) || COMMENT.test(whole) !== COMMENT.test(opening.whole))) {
      opening = undefined;
    }
    return opening !== undefined;
  });
}

/** The text of a story's lines. Each `Story:` begins a paragraph. */
export function storyText(lines: readonly FileLine[]): string {
  const parts = lines.map(({ whole }) =>
    STORY.test(whole) ? `\n${whole.replace(STORY, '').trim()}` : ` ${whole.replace(/^[\s;]+/, '').trim()}`,
  );
  return parts.join('').replaceAll('\n ', '\n').trim();
}
