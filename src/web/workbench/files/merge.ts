import { diffArrays } from 'diff';

/** Texts that take longer to compare differ so much that the user should choose between them. */
const DIFF_TIMEOUT_MS = 500;

/** The lines `from` up to `to` of the base text are replaced by `lines`. */
interface Hunk {
  readonly from: number;
  to: number;
  readonly lines: string[];
}

/** Combines two edited versions of `base`. Gives nothing if they change the same line in different ways. */
export function mergeTexts(base: string, mine: string, theirs: string): string | undefined {
  const baseLines = base.split('\n');
  const [myHunks, theirHunks] = [hunksOf(baseLines, mine), hunksOf(baseLines, theirs)];
  if (!myHunks || !theirHunks) return undefined;
  const hunks = [...myHunks, ...theirHunks].sort((a, b) => a.from - b.from || a.to - b.to);
  const pieces: string[][] = [];
  let previous: Hunk | undefined;
  for (const hunk of hunks) {
    if (previous?.from === hunk.from && previous.to === hunk.to) {
      // Both versions change the same lines, or insert at the same place.
      if (JSON.stringify(previous.lines) === JSON.stringify(hunk.lines)) continue;
      return undefined;
    }
    if (previous && hunk.from < previous.to) return undefined;
    pieces.push(baseLines.slice(previous?.to ?? 0, hunk.from), hunk.lines);
    previous = hunk;
  }
  return [...pieces, baseLines.slice(previous?.to ?? 0)].flat().join('\n');
}

function hunksOf(baseLines: string[], text: string): Hunk[] | undefined {
  const changes = diffArrays(baseLines, text.split('\n'), { timeout: DIFF_TIMEOUT_MS });
  if (!changes) return undefined;
  const hunks: Hunk[] = [];
  let line = 0;
  for (const { added, removed, value } of changes) {
    if (added || removed) {
      if (hunks.at(-1)?.to !== line) hunks.push({ from: line, to: line, lines: [] });
      const hunk = hunks.at(-1)!;
      if (removed) hunk.to += value.length;
      else for (const each of value) hunk.lines.push(each);
    }
    if (!added) line += value.length;
  }
  return hunks;
}
