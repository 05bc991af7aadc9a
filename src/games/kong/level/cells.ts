import type { Location, Point, Problems, SourceFile } from 'undercroft';
import { graphemeWidth, printable, quote } from 'undercroft/kit';
import { BOARD } from './level.js';

/** A character of a level file that lies on the board. */
export interface WrittenCell extends Point {
  readonly char: string;
  readonly at: Location;
}

const utf8 = new TextEncoder();

/** One byte is one cell. UTF-16, where that would make no sense, has a character to a cell. */
export function cellsTakenBy(char: string, file: SourceFile): number {
  return file.encoding || char < '\x80' ? 1 : utf8.encode(char).length;
}

function canBeShown(char: string, cells: number): boolean {
  if (char <= ' ' || printable(char) !== char) return false;
  const width = graphemeWidth(char);
  return width > 0 && width <= cells;
}

/** The characters on the board that are not blank, row by row. Each kind of oddity is warned of once. */
export function readCells(file: SourceFile, problems: Problems): WrittenCell[] {
  const cells: WrittenCell[] = [];
  const warned = new Set<string>();
  const warnOnce = (kind: string, offset: number, message: string) => {
    if (!warned.has(kind)) problems.warning({ file, offset }, message);
    warned.add(kind);
  };
  const warnOfText = (start: number, end: number, edge: string) => {
    const index = file.text.slice(start, end).search(/\S/);
    if (index >= 0) {
      warnOnce(edge, start + index, `text past the ${edge} of the board is ignored, here and further on`);
    }
  };

  let lineStart = 0;
  for (const [y, line] of file.text.split('\n', BOARD.height).entries()) {
    let x = 0;
    let offset = lineStart;
    for (const char of line) {
      if (x >= BOARD.width) break;
      const taken = cellsTakenBy(char, file);
      if (char === '\t') {
        warnOnce('tab', offset, 'a tab is one blank cell, however wide it looks; use spaces');
      }
      if (taken > 1) {
        const shift = `${quote(char)} takes ${taken} cells, one for each byte, and shifts the rest of its row`;
        warnOnce('bytes', offset, `${shift}; use ASCII to keep rows in line`);
      }
      if (canBeShown(char, taken)) cells.push({ char, x, y, at: { file, offset } });
      x += taken;
      offset += char.length;
    }
    lineStart += line.length + 1;
    warnOfText(offset, lineStart, `right edge (${BOARD.width} columns)`);
  }
  warnOfText(lineStart, file.text.length, `bottom edge (${BOARD.height} rows)`);
  return cells;
}
