import { cellsIn } from '../../../engine/grid/bounds.js';
import { type Point, samePoint } from '../../../engine/grid/geometry.js';
import { tileOn } from '../../../game/scene/board.js';
import type { Action } from '../../../game/scene/scene.js';
import { type Effect, progressOf } from './animation.js';
import type { Canvas } from './camera.js';
import { fillRounded, inset, outlinedText } from './sprites.js';
import { GOLD, HARM, HEALING, INK, isLight, MONO, PAPER, TINTS } from './theme.js';

/** The cell of an ally who would be hit. Its border is thicker too, so that it differs by more than colour. */
const FRIENDLY_FIRE = '#e06bff';

/** The cells that an action would hit, and the way that it would walk. */
export function drawAim({ pen, camera, board }: Canvas, { hits = [], intent }: Action): void {
  const size = camera.cell.width;
  for (const cell of hits) {
    const hitsAlly = board.figures.some(({ at, side }) => side === 'ally' && samePoint(at, cell));
    const color = hitsAlly ? FRIENDLY_FIRE : HARM;
    fillRounded(pen, inset(camera.boxOf(cell), size * 0.04), size * 0.1, `${color}${intent ? '58' : '28'}`);
    pen.lineWidth = Math.max(1, size / (hitsAlly ? 12 : 36));
    pen.strokeStyle = `${color}c0`;
    pen.stroke();
  }
  for (const { to } of intent?.kind === 'travel' ? intent.legs : []) {
    const box = camera.boxOf(to);
    fillRounded(pen, inset(box, size * 0.39), size, `${INK}a0`);
    fillRounded(pen, inset(box, size * 0.42), size, GOLD);
  }
}

/** Brackets at the corners of a cell. They are grey where there is nothing to do. */
export function drawCursor({ pen, camera }: Canvas, cell: Point, aim: Action | undefined): void {
  const { x, y, width, height } = inset(camera.boxOf(cell), camera.cell.width * 0.03);
  const arm = width * 0.26;
  pen.beginPath();
  for (const [cornerX, across] of [
    [x, arm],
    [x + width, -arm],
  ] as const) {
    for (const [cornerY, down] of [
      [y, arm],
      [y + height, -arm],
    ] as const) {
      pen.moveTo(cornerX + across, cornerY);
      pen.lineTo(cornerX, cornerY);
      pen.lineTo(cornerX, cornerY + down);
    }
  }
  const line = Math.max(2 * camera.density, width / 20);
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  pen.lineWidth = line * 2;
  pen.strokeStyle = INK;
  pen.stroke();
  pen.lineWidth = line;
  pen.strokeStyle = aim && !aim.intent ? TINTS.gray : PAPER;
  pen.stroke();
}

export function drawEffects(canvas: Canvas, effects: readonly Effect[], now: number, mayMove: boolean): void {
  const { pen, camera } = canvas;
  for (const effect of effects) {
    const progress = progressOf(effect, now);
    if (now < effect.start || progress === 1) continue;
    const { amount } = effect;
    const box = camera.boxOf(effect.at);
    if (amount !== undefined) {
      const size = Math.max(15 * camera.density, box.height * 0.42);
      const rise = mayMove ? (1 - (1 - progress) ** 3) * 0.55 : 0.2;
      const y = Math.max(size / 2, box.y + box.height * (0.35 - rise));
      pen.globalAlpha = Math.min(1, 3 * (1 - progress));
      const text = amount > 0 ? `+${amount}` : String(amount).replace('-', '−');
      outlinedText(pen, text, box.x + box.width / 2, y, size, amount > 0 ? HEALING : '#ffe2dc');
    } else if (mayMove) {
      pen.globalAlpha = 1 - progress;
      fillRounded(pen, inset(box, box.width * 0.04), box.width * 0.1, '#ffb08a70');
      drawSlash(canvas, effect.at, progress);
    }
  }
  pen.globalAlpha = 1;
}

function drawSlash({ pen, camera }: Canvas, cell: Point, progress: number): void {
  const { x, y, width, height } = camera.boxOf(cell);
  const reach = Math.min(1, progress * 3);
  const start = [x + width * 0.86, y + height * 0.12] as const;
  const end = [start[0] - width * 0.72 * reach, start[1] + height * 0.76 * reach] as const;
  pen.beginPath();
  pen.moveTo(...start);
  pen.quadraticCurveTo(x + width * 0.7, y + height * 0.7 * reach, ...end);
  pen.quadraticCurveTo(x + width * 0.55, y + height * 0.55 * reach, ...start);
  pen.fillStyle = PAPER;
  pen.fill();
}

/** Numbers the rows and columns that have floor, on the cells just outside the first of each, or else at the view's edge. */
export function drawRulers({ pen, camera, board }: Canvas): void {
  const { bounds, cursor } = board;
  const size = Math.max(10 * camera.density, camera.cell.height * 0.2);
  const corner = camera.boxOf({ x: -1, y: -1 });
  const number = (index: number, isPointedAt: boolean, x: number, y: number) =>
    outlinedText(pen, String(index + 1), x, y, size, isPointedAt ? TINTS.yellow : '#d9d5e2');
  const floors = cellsIn(camera.visiblePartOf(bounds)).filter(
    (cell) => tileOn(board, cell)?.kind === 'floor',
  );
  const columns = new Set(floors.map(({ x }) => x));
  const rows = new Set(floors.map(({ y }) => y));
  for (const x of columns) {
    const middle = camera.boxOf({ x, y: 0 }).x + corner.width / 2;
    number(x, x === cursor?.x, middle, Math.max(size, corner.y + corner.height * 0.27));
  }
  for (const y of rows) {
    const middle = camera.boxOf({ x: 0, y }).y + corner.height / 2;
    number(y, y === cursor?.y, Math.max(size, corner.x + corner.width * 0.5), middle);
  }
}

export function drawLabels({ pen, camera, board, art }: Canvas): void {
  // To set a font is to have the page's styles worked out at once.
  if (!board.labels?.length) return;
  const { width, height } = camera.cell;
  pen.font = `700 ${Math.min(width * 1.62, height * 0.82)}px ${MONO}`;
  pen.textAlign = 'left';
  pen.textBaseline = 'middle';
  const { text, background = INK } = art.presentation.theme;
  pen.fillStyle = text ?? (isLight(background) ? INK : TINTS.default);
  for (const { at, text } of board.labels) {
    const { x, y } = camera.boxOf(at);
    pen.fillText(text, x, y + height / 2);
  }
}
