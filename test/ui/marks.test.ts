import { expect, it } from 'vitest';
import { CellPainter } from '../../src/ui/draw/cells.js';
import { Frame } from '../../src/ui/frame.js';

const FLOOR = { name: 'Floor', kind: 'floor', char: '·', color: 'gray' };
const at = (x, y) => ({ x, y });

function drawn(marks, figures = []) {
  const bounds = { left: 0, top: 0, width: 4, height: 3 };
  const board = { bounds, tiles: Array(12).fill(FLOOR), figures, marks, perspective: 'top' };
  const painter = new CellPainter(board as never, { width: 2, height: 1 }, undefined, undefined);
  const frame = Frame.blank(8, 3);
  for (let cell = 0; cell < 12; cell++)
    painter.paint(frame, at(2 * (cell % 4), cell >> 2), at(cell % 4, cell >> 2));
  return frame;
}

it('draws lines and arrows through the cells between their points', () => {
  const arrow = { kind: 'arrow', color: 'red', path: [at(0, 0), at(0, 2), at(3, 2)] };
  const line = { kind: 'line', color: 'red', path: [at(2, 0), at(3, 1)] };
  expect(String(drawn([arrow, line]))).toBe('│ · ╲ ·\n│ · · ╲\n└─────→');
});

it('shows tinted cells without colour, and keeps the figures on them', () => {
  const rat = { entity: 1, char: 'r', color: 'white', at: at(1, 0), statuses: [] };
  const range = { kind: 'cells', color: '#4da6ff', cells: [at(0, 0), at(1, 0)] };
  const threat = { kind: 'cells', color: 'red', char: '!', isOver: true, cells: [at(1, 0), at(2, 0)] };
  expect(String(drawn([range], [rat]))).toMatch(/^░ r · ·\n/);
  const frame = drawn([range, threat], [rat]);
  expect(String(frame)).toMatch(/^░ r!! ·\n/);
  expect(frame.cell(2, 0).style).toMatchObject({ color: 'red', inverse: true });
});
