import { padEnd, textWidth } from './width.js';

/** Lines with their columns aligned. A cell longer than `widest` pushes only its own line along. */
export function alignColumns(rows: readonly (readonly string[])[], widest = 48): string {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [column, cell] of row.slice(0, -1).entries()) {
      if (textWidth(cell) <= widest) widths[column] = Math.max(widths[column] ?? 0, textWidth(cell));
    }
  }
  const lines = rows.map((row) => row.map((cell, column) => padEnd(cell, widths[column] ?? 0)).join('  '));
  return lines.map((line) => `${line.trimEnd()}\n`).join('');
}
