import type { FileLine } from './map-lines.js';
import { storyLinesIn, storyText } from './map-stories.js';

// Collections name a level above it, or in a `Title:` line above or below it. Notes and solutions follow their level.

/** A map's title and story, and its own lines above and below its rows. */
export interface Heading {
  readonly title: string;
  readonly story: string;
  readonly own: readonly FileLine[];
}

/** Lines with no blank line among them. */
interface Paragraph {
  readonly lines: FileLine[];
  readonly touchesAbove: boolean;
  touchesBelow: boolean;
}

const TITLE = /^[\s;]*title\s*:\s*/i;
const DETAIL =
  /^[\s;]*(author|collection|comment(.?end)?|copyright|date( created| of last change)?|difficulty|e-?mail|hint|moves|notes?|pushes|url|website)\s*:/i;
const SOLUTION_LABEL = /^[\s;]*((best |saved? )?(solution|snapshot)|saved? ?game)s?\s*([:(/\d]|$)/i;
const MOVES = /^[\s;]*[lurd\d()[\]*]*[lurd]{2}[lurd\d()[\]*]*\s*$/i;
/** Matches a title such as "Dull", which is no solution: a solution ends with a push, written as a capital. */
const WORD_OF_MOVE_LETTERS = /^[\s;]*[LURD][lurd]{2,7}\s*$/;

/** The heading of each map. `gaps` has the lines before each map, and then those after the last. */
export function headingsOf(gaps: readonly (readonly FileLine[])[]): Heading[] {
  const written = gaps.map((gap, index) => paragraphsOf(gap, index > 0, index < gaps.length - 1));
  const paragraphs = written.map((gap) => gap.map(withoutStory).filter(({ lines }) => lines.length > 0));
  const titlesFollow = doTitlesFollow(paragraphs);
  const split = paragraphs.map((gap, index) => {
    const isFirst = index === 0;
    const name = index < gaps.length - 1 ? nameIn(gap, isFirst, titlesFollow) : [];
    const rest = gap.flatMap(({ lines }) => lines).filter((line) => !name.includes(line));
    const stories = written[index]!.map((paragraph) => ({
      lines: storyLinesIn(paragraph.lines),
      isOfPrevious: !isFirst && (index === gaps.length - 1 || tellsOfMapAbove(paragraph, name, titlesFollow)),
    }));
    return {
      name,
      story: stories.flatMap(({ lines, isOfPrevious }) => (isOfPrevious ? [] : lines)),
      storyOfPrevious: stories.flatMap(({ lines, isOfPrevious }) => (isOfPrevious ? lines : [])),
      notesOfPrevious: isFirst ? [] : rest.filter(({ offset }) => offset < (name[0]?.offset ?? Infinity)),
    };
  });
  return split.slice(1).map(({ notesOfPrevious: notes, storyOfPrevious }, index) => {
    const { name } = split[index]!;
    const story = [...split[index]!.story, ...storyOfPrevious];
    const own = [...name, ...notes];
    const line =
      (titlesFollow ? [...notes, ...name] : own).find(isTitle) ??
      name.findLast(mayBeName) ??
      captionIn(paragraphs[index + 1]!);
    const title = line?.whole.replace(TITLE, '').replace(/^[;\s]+/, '') ?? '';
    return { title: title.trim(), story: storyText(story), own: [...own, ...story] };
  });
}

/** A lone comment directly below a map, which names a map that has no other name. */
function captionIn([first]: readonly Paragraph[]): FileLine | undefined {
  const [line, ...more] = first?.touchesAbove && !first.touchesBelow ? first.lines : [];
  return line && more.length === 0 && /^\s*;/.test(line.whole) && mayBeName(line) ? line : undefined;
}

function withoutStory(paragraph: Paragraph): Paragraph {
  const story = new Set(storyLinesIn(paragraph.lines));
  return { ...paragraph, lines: paragraph.lines.filter((line) => !story.has(line)) };
}

/** A story goes with the map that its paragraph touches or names. A story that stands alone goes with the map below. */
function tellsOfMapAbove(
  paragraph: Paragraph,
  nameBelow: readonly FileLine[],
  titlesFollow: boolean,
): boolean {
  const { lines, touchesAbove, touchesBelow } = paragraph;
  const [firstLine] = storyLinesIn(lines);
  if (!firstLine || firstLine.offset > (nameBelow[0]?.offset ?? Infinity)) return false;
  return touchesAbove || (!touchesBelow && titlesFollow && lines.some(isTitle));
}

function isTitle({ role, whole }: FileLine): boolean {
  return role !== 'remark' && TITLE.test(whole);
}

function mayBeName({ role, whole }: FileLine): boolean {
  const isMoves = MOVES.test(whole) && !WORD_OF_MOVE_LETTERS.test(whole);
  const isLeftOut = role === 'remark' || DETAIL.test(whole) || SOLUTION_LABEL.test(whole) || isMoves;
  return !isLeftOut && /[\p{L}\d]/u.test(whole);
}

function paragraphsOf(gap: readonly FileLine[], hasMapAbove: boolean, hasMapBelow: boolean): Paragraph[] {
  const paragraphs: Paragraph[] = [];
  for (const [index, line] of gap.entries()) {
    if (line.role === 'blank') continue;
    if (index === 0 || gap[index - 1]!.role === 'blank') {
      paragraphs.push({ lines: [], touchesAbove: hasMapAbove && index === 0, touchesBelow: false });
    }
    const paragraph = paragraphs.at(-1)!;
    paragraph.lines.push(line);
    paragraph.touchesBelow = hasMapBelow && index === gap.length - 1;
  }
  return paragraphs;
}

/** Whether a `Title:` line that could belong to either of two maps names the map above it. */
function doTitlesFollow(gaps: readonly (readonly Paragraph[])[]): boolean {
  const titled = gaps.map((gap) => gap.filter(({ lines }) => lines.some(isTitle)));
  if (titled.at(-1)!.length > 0) return true;
  const lean = titled
    .flat()
    .reduce((sum, each) => sum + Number(each.touchesAbove) - Number(each.touchesBelow), 0);
  return lean === 0 ? titled[0]!.length === 0 : lean > 0;
}

/** The lines at the end of a gap that introduce the map below it. */
function nameIn(gap: readonly Paragraph[], isFirst: boolean, titlesFollow: boolean): FileLine[] {
  const last = gap.at(-1);
  if (!last || (last.touchesAbove && !last.touchesBelow)) return [];
  const { lines, touchesAbove, touchesBelow } = last;
  const titleIndex = lines.findLastIndex(isTitle);
  const isOwnParagraph = touchesBelow && !touchesAbove;
  if (titleIndex >= 0 && (!titlesFollow || (isOwnParagraph && !isFirst))) {
    return touchesAbove || isFirst ? lines.slice(titleIndex) : lines;
  }
  const final = lines.at(-1)!;
  // A paragraph that the map shares with the file's header or with the level above gives only its last line.
  if (touchesAbove || titleIndex >= 0) return mayBeName(final) && !isTitle(final) ? [final] : [];
  const isNumbered = /^\s*(;|(level\s*)?\d+\s*$)/i.test(lines[0]!.whole);
  const isHeading = mayBeName(lines[0]!) && (isNumbered || lines.filter(mayBeName).length === 1);
  if (isHeading && (!isFirst || lines.filter(mayBeName).length === 1)) return lines;
  return (isHeading || touchesBelow) && mayBeName(final) ? [final] : [];
}
