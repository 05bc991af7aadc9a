import { tileOn } from '../../../game/scene/board.js';
import type { Board, Tile } from '../../../game/scene/scene.js';
import type { Camera } from './camera.js';
import {
  type Edges,
  noiseFrom,
  paintBricks,
  paintFloor,
  paintGirder,
  paintLadder,
  paintWall,
} from './masonry.js';
import { iconPathOf, outlinedText, type Pen, type Sprites } from './sprites.js';
import { MONO, shade, stained, TINTS } from './theme.js';

const FLAGSTONE = '#4a4039';
const WALL_STONE = '#5e5b69';
const BRICK = '#3a3744';
const OUT_OF_SIGHT = '#0b0d1ca8';
const VARIANTS = 12;
const SLOPES: Readonly<Record<string, number>> = { '<': -1, '>': 1 };

/** Scenery that is drawn in these characters joins up. Each is a line, from one x and y to another. */
const LINES: Readonly<Record<string, readonly [number, number, number, number]>> = {
  '|': [0.5, 0, 0.5, 1],
  '-': [0, 0.55, 1, 0.55],
  _: [0, 0.95, 1, 0.95],
  '/': [0, 1, 1, 0],
  '\\': [0, 0, 1, 1],
};

/** What is being drawn, and with what. */
export interface Canvas {
  readonly pen: Pen;
  readonly sprites: Sprites;
  readonly camera: Camera;
  readonly board: Board;
}

export function drawTerrain(canvas: Canvas): void {
  const { pen, camera, board } = canvas;
  const { left, top, width, height } = camera.visiblePartOf(board.bounds);
  for (let y = top; y < top + height; y++) {
    for (let x = left; x < left + width; x++) {
      const tile = tileOn(board, { x, y });
      if (!tile) continue;
      if (board.perspective === 'side') drawFromSide(canvas, tile, x, y);
      else drawFromAbove(canvas, tile, x, y);
      if (!tile.isRemembered) continue;
      const box = camera.boxOf({ x, y });
      pen.fillStyle = OUT_OF_SIGHT;
      pen.fillRect(box.x, box.y, box.width, box.height);
    }
  }
}

function edgesWhere(board: Board, x: number, y: number, test: (kind?: Tile['kind']) => boolean): Edges {
  const holds = (dx: number, dy: number) => test(tileOn(board, { x: x + dx, y: y + dy })?.kind);
  return { top: holds(0, -1), right: holds(1, 0), bottom: holds(0, 1), left: holds(-1, 0) };
}

function keyOf({ top, right, bottom, left }: Edges): number {
  return Number(top) + 2 * Number(right) + 4 * Number(bottom) + 8 * Number(left);
}

function variantAt(x: number, y: number): number {
  return Math.floor(noiseFrom(Math.imul(x, 73856093) ^ Math.imul(y, 19349663))() * VARIANTS);
}

function stamp(
  { pen, sprites, camera }: Canvas,
  x: number,
  y: number,
  name: string,
  paint: (pen: Pen) => void,
) {
  const box = camera.boxOf({ x, y });
  pen.drawImage(sprites.get(name, box.width, box.height, paint), box.x, box.y);
}

function drawFromAbove(canvas: Canvas, tile: Tile, x: number, y: number): void {
  const { kind, color } = tile;
  const variant = variantAt(x, y);
  if (kind === 'wall') {
    const open = edgesWhere(canvas.board, x, y, (other) => other !== 'wall');
    stamp(canvas, x, y, `wall ${color} ${keyOf(open)} ${variant}`, (pen) => {
      paintWall(pen, stained(WALL_STONE, color, 0.25), open, noiseFrom(variant));
    });
    return;
  }
  const walls = edgesWhere(canvas.board, x, y, (other) => other === 'wall');
  const stain = kind === 'floor' ? color : 'default';
  stamp(canvas, x, y, `floor ${stain} ${keyOf(walls)} ${variant}`, (pen) => {
    paintFloor(pen, stained(FLAGSTONE, stain, 0.2), walls, noiseFrom(variant));
  });
  if (kind === 'floor' && iconPathOf(tile)) drawIcon(canvas, tile, x, y);
  // What stands on the floor looks the same from either side.
  else drawFromSide(canvas, tile, x, y);
}

function drawFromSide(canvas: Canvas, tile: Tile, x: number, y: number): void {
  const { kind, color, char } = tile;
  if (kind === 'floor') return;
  const open = edgesWhere(canvas.board, x, y, (other) => other !== kind);
  if (kind === 'wall') {
    const variant = variantAt(x, y);
    stamp(canvas, x, y, `bricks ${color} ${keyOf(open)} ${variant}`, (pen) => {
      paintBricks(pen, stained(BRICK, color, 0.3), open, noiseFrom(variant));
    });
  } else if (kind === 'platform') {
    // A girder does not fill its cell, so what stands under it is drawn on up to it.
    const below = tileOn(canvas.board, { x, y: y + 1 });
    if (below?.kind === 'ladder' || below?.kind === 'wall') drawFromSide(canvas, below, x, y);
    const slope = SLOPES[char] ?? 0;
    stamp(canvas, x, y, `girder ${color} ${keyOf(open)} ${slope}`, (pen) => {
      paintGirder(pen, TINTS[color], open, slope);
    });
  } else if (kind === 'ladder')
    stamp(canvas, x, y, `ladder ${color}`, (pen) => paintLadder(pen, TINTS[color]));
  else if (iconPathOf(tile)) drawIcon(canvas, tile, x, y);
  else drawCharacter(canvas, tile, x, y);
}

function drawIcon({ pen, sprites, camera }: Canvas, tile: Tile, x: number, y: number): void {
  const box = camera.boxOf({ x, y });
  const icon = sprites.look(tile, box.height * 0.66);
  pen.globalAlpha = 0.75;
  pen.drawImage(icon, box.x + ((box.width - icon.width) >> 1), box.y + ((box.height - icon.height) >> 1));
  pen.globalAlpha = 1;
}

function drawCharacter(canvas: Canvas, { char, color }: Tile, x: number, y: number): void {
  stamp(canvas, x, y, `decor ${char} ${color}`, (pen) => {
    const { width, height } = pen.canvas;
    const line = LINES[char];
    if (line) {
      pen.moveTo(line[0] * width, line[1] * height);
      pen.lineTo(line[2] * width, line[3] * height);
      pen.lineWidth = Math.max(1, width / 6);
      pen.strokeStyle = shade(TINTS[color], -0.42);
      pen.stroke();
      return;
    }
    pen.font = `700 ${Math.min(width * 1.62, height * 0.82)}px ${MONO}`;
    pen.textAlign = 'center';
    pen.textBaseline = 'middle';
    pen.fillStyle = shade(TINTS[color], -0.36);
    pen.fillText(char, width / 2, height * 0.54, width);
  });
}

/** Numbers the rows and columns that have floor, on the cells just outside the first of each, or else at the view's edge. */
export function drawRulers({ pen, camera, board }: Canvas): void {
  const { bounds, cursor } = board;
  const { left, top, width, height } = camera.visiblePartOf(bounds);
  const size = Math.max(10 * camera.density, camera.cell.height * 0.2);
  const corner = camera.boxOf({ x: -1, y: -1 });
  const number = (index: number, isPointedAt: boolean, x: number, y: number) =>
    outlinedText(pen, String(index + 1), x, y, size, isPointedAt ? TINTS.yellow : '#d9d5e2');
  const columns = new Set<number>();
  const rows = new Set<number>();
  for (let y = top; y < top + height; y++) {
    for (let x = left; x < left + width; x++) {
      if (tileOn(board, { x, y })?.kind !== 'floor') continue;
      columns.add(x);
      rows.add(y);
    }
  }
  for (const x of columns) {
    const middle = camera.boxOf({ x, y: 0 }).x + corner.width / 2;
    number(x, x === cursor?.x, middle, Math.max(size, corner.y + corner.height * 0.27));
  }
  for (const y of rows) {
    const middle = camera.boxOf({ x: 0, y }).y + corner.height / 2;
    number(y, y === cursor?.y, Math.max(size, corner.x + corner.width * 0.5), middle);
  }
}

export function drawLabels({ pen, camera, board }: Canvas): void {
  const { width, height } = camera.cell;
  pen.font = `700 ${Math.min(width * 1.62, height * 0.82)}px ${MONO}`;
  pen.textAlign = 'left';
  pen.textBaseline = 'middle';
  pen.fillStyle = TINTS.default;
  for (const { at, text } of board.labels ?? []) {
    const { x, y } = camera.boxOf(at);
    pen.fillText(text, x, y + height / 2);
  }
}
