import type { Point } from '../../../engine/grid/geometry.js';
import type { Canvas } from './camera.js';
import { fillRounded, inset } from './sprites.js';
import { INK, tintOf } from './theme.js';

/** As shares of a cell's width. */
const LINE_WIDTH = 0.11;
const HEAD = { length: 0.34, halfWidth: 0.22 };

/** Draws the board's marks that lie under the figures, or those that lie over them. */
export function drawMarks(canvas: Canvas, side: 'under' | 'over'): void {
  for (const mark of canvas.board.marks ?? []) {
    if ((mark.isOver ? 'over' : 'under') !== side) continue;
    if (mark.kind === 'cells') drawCells(canvas, mark.cells, tintOf(mark.color));
    else drawPath(canvas, mark.path, tintOf(mark.color), mark.kind === 'arrow');
  }
}

function drawCells({ pen, camera }: Canvas, cells: readonly Point[], tint: string): void {
  const size = camera.cell.width;
  pen.lineWidth = Math.max(1, size / 28);
  pen.strokeStyle = `${tint}d0`;
  for (const cell of cells) {
    fillRounded(pen, inset(camera.boxOf(cell), size * 0.04), size * 0.1, `${tint}58`);
    pen.stroke();
  }
}

function drawPath({ pen, camera }: Canvas, path: readonly Point[], tint: string, hasHead: boolean): void {
  const size = camera.cell.width;
  const middles = path.map((cell) => {
    const { x, y, width, height } = camera.boxOf(cell);
    return { x: x + width / 2, y: y + height / 2 };
  });
  const tip = middles.at(-1);
  const before = middles.findLast(({ x, y }) => x !== tip?.x || y !== tip.y);
  if (!tip || !before) return;
  const angle = Math.atan2(tip.y - before.y, tip.x - before.x);
  /** A point `back` from the tip along the last stretch, and `across` to its side. */
  const nearTip = (back: number, across: number): [number, number] => [
    tip.x - size * (back * Math.cos(angle) + across * Math.sin(angle)),
    tip.y - size * (back * Math.sin(angle) - across * Math.cos(angle)),
  ];
  const line = new Path2D();
  for (const { x, y } of middles.slice(0, middles.lastIndexOf(before) + 1)) line.lineTo(x, y);
  line.lineTo(...nearTip(hasHead ? HEAD.length : 0, 0));
  const head = new Path2D();
  if (hasHead) {
    head.moveTo(tip.x, tip.y);
    head.lineTo(...nearTip(HEAD.length, HEAD.halfWidth));
    head.lineTo(...nearTip(HEAD.length, -HEAD.halfWidth));
    head.closePath();
  }
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  // A dark outline comes first, so that the mark shows on any art.
  for (const [color, outline] of [
    [INK, Math.max(2, size / 14)],
    [tint, 1],
  ] as const) {
    pen.strokeStyle = color;
    pen.fillStyle = color;
    pen.lineWidth = size * LINE_WIDTH + outline;
    pen.stroke(line);
    pen.lineWidth = outline;
    pen.stroke(head);
    pen.fill(head);
  }
}
