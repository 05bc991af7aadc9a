import type { SourceFile } from '../../content/source.js';
import type { LevelFormat } from '../../game/level-format.js';
import { kindsIn } from '../../game/levels/character-map.js';
import type { KindOf } from '../../game/levels/map-lines.js';
import { findMaps } from '../../game/levels/map-text.js';
import type { Rules } from '../../game/rules.js';

// Format version 1 left some rows and some whole maps of a file out. A game that was stored in that version was
// played on what remained, so its level files are migrated to hold just that.

/** The level files of a version 1 save or recording, such that today's reader finds the maps that were played. */
export function migrateMaps(
  files: readonly SourceFile[],
  format: LevelFormat,
  rules: Rules,
): readonly SourceFile[] {
  const legend = format.legendOf?.(rules);
  if (!legend) return files;
  const kindOf = kindsIn(legend);
  const textOf = (maps: readonly (readonly string[])[]) =>
    maps.map((rows) => `${rows.join('\n')}\n`).join('\n');
  return files.map((file) => {
    const played = textOf(mapsOfVersion1(file.text, kindOf));
    const readToday = textOf(findMaps(file, kindOf).map(({ rows }) => rows.map(({ text }) => text)));
    return played === readToday ? file : { ...file, text: played };
  });
}

function mapsOfVersion1(text: string, kindOf: KindOf): string[][] {
  const lines = withoutComments(text, kindOf);
  const isSound = lines.map((line) => line !== '' && strayCount(line, kindOf) === 0);
  const blocks: string[][] = [[]];
  for (const [index, line] of lines.entries()) {
    const isEnclosed = Boolean(isSound[index - 1] && isSound[index + 1]);
    if (isSound[index] || isMistypedRow(line, isEnclosed, kindOf)) blocks.at(-1)!.push(line);
    else blocks.push([]);
  }
  return blocks.map((rows) => withoutRuledLines(rows, kindOf)).filter((rows) => isMap(rows, kindOf));
}

function withoutComments(text: string, kindOf: KindOf): string[] {
  const lines = text.split('\n');
  const lastCommentEnd = lines.findLastIndex((line) => /^comment.?end/i.test(line));
  let isInComment = false;
  return lines.map((line, index) => {
    if (/^comment:\s*$/i.test(line)) isInComment = index < lastCommentEnd;
    if (/^comment.?end/i.test(line)) isInComment = false;
    if (isInComment) return '';
    return (kindOf(';') === 'unknown' ? line.split(';', 1)[0]! : line).trimEnd();
  });
}

function isMistypedRow(line: string, isEnclosed: boolean, kindOf: KindOf): boolean {
  const chars = [...line.trim()];
  if (chars.length < 3 || kindOf(chars[0]!) !== 'wall' || kindOf(chars.at(-1)!) !== 'wall') return false;
  return isEnclosed || (strayCount(line, kindOf) <= 2 && !/\d/.test(line));
}

function strayCount(line: string, kindOf: KindOf): number {
  return [...line].filter((char) => kindOf(char) === 'unknown').length;
}

function withoutRuledLines(rows: string[], kindOf: KindOf): string[] {
  const has = (row: string, kind: string) => [...row].some((char) => kindOf(char) === kind);
  if (!rows.some((row) => has(row, 'wall'))) return rows;
  const isDrawn = (row: string) => has(row, 'wall') || (has(row, 'entity') && new Set(row).size > 1);
  return rows.slice(rows.findIndex(isDrawn), rows.findLastIndex(isDrawn) + 1);
}

function isMap(rows: readonly string[], kindOf: KindOf): boolean {
  const drawn = rows.filter((row) => strayCount(row, kindOf) <= 2);
  const chars = new Set(drawn.flatMap((row) => [...row.replaceAll(' ', '')]));
  return chars.size > 1 && [...chars].some((char) => kindOf(char) === 'entity');
}
