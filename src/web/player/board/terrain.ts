import { tileOn } from '../../../game/scene/board.js';
import type { Board, Tile } from '../../../game/scene/scene.js';
import {
  type Edges,
  noiseFrom,
  paintBricks,
  paintFloor,
  paintGirder,
  paintLadder,
  paintWall,
} from './masonry.js';
import { type Box, iconPathOf, type Pen, type Sprites } from './sprites.js';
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

/** Where tiles are painted. */
export interface Ground {
  readonly pen: Pen;
  readonly sprites: Sprites;
  readonly board: Board;
  boxOf(x: number, y: number): Box;
}

/** It paints nothing outside its own cell. */
export function drawTile(ground: Ground, x: number, y: number): void {
  const { pen, board } = ground;
  const tile = tileOn(board, { x, y });
  if (!tile) return;
  if (board.perspective === 'side') drawFromSide(ground, tile, x, y);
  else drawFromAbove(ground, tile, x, y);
  if (!tile.isRemembered) return;
  const box = ground.boxOf(x, y);
  pen.fillStyle = OUT_OF_SIGHT;
  pen.fillRect(box.x, box.y, box.width, box.height);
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
  { pen, sprites, boxOf }: Ground,
  x: number,
  y: number,
  name: string,
  paint: (pen: Pen) => void,
) {
  const box = boxOf(x, y);
  pen.drawImage(sprites.get(name, box.width, box.height, paint), box.x, box.y);
}

function drawFromAbove(ground: Ground, tile: Tile, x: number, y: number): void {
  const { kind, color } = tile;
  const variant = variantAt(x, y);
  if (kind === 'wall') {
    const open = edgesWhere(ground.board, x, y, (other) => other !== 'wall');
    stamp(ground, x, y, `wall ${color} ${keyOf(open)} ${variant}`, (pen) => {
      paintWall(pen, stained(WALL_STONE, color, 0.25), open, noiseFrom(variant));
    });
    return;
  }
  const walls = edgesWhere(ground.board, x, y, (other) => other === 'wall');
  const stain = kind === 'floor' ? color : 'default';
  stamp(ground, x, y, `floor ${stain} ${keyOf(walls)} ${variant}`, (pen) => {
    paintFloor(pen, stained(FLAGSTONE, stain, 0.2), walls, noiseFrom(variant));
  });
  if (kind === 'floor' && iconPathOf(tile)) drawIcon(ground, tile, x, y);
  // What stands on the floor looks the same from either side.
  else drawFromSide(ground, tile, x, y);
}

function drawFromSide(ground: Ground, tile: Tile, x: number, y: number): void {
  const { kind, color, char } = tile;
  if (kind === 'floor') return;
  const open = edgesWhere(ground.board, x, y, (other) => other !== kind);
  if (kind === 'wall') {
    const variant = variantAt(x, y);
    stamp(ground, x, y, `bricks ${color} ${keyOf(open)} ${variant}`, (pen) => {
      paintBricks(pen, stained(BRICK, color, 0.3), open, noiseFrom(variant));
    });
  } else if (kind === 'platform') {
    // A girder does not fill its cell, so what stands under it is drawn on up to it.
    const below = tileOn(ground.board, { x, y: y + 1 });
    if (below?.kind === 'ladder' || below?.kind === 'wall') drawFromSide(ground, below, x, y);
    const slope = SLOPES[char] ?? 0;
    stamp(ground, x, y, `girder ${color} ${keyOf(open)} ${slope}`, (pen) => {
      paintGirder(pen, TINTS[color], open, slope);
    });
  } else if (kind === 'ladder')
    stamp(ground, x, y, `ladder ${color}`, (pen) => paintLadder(pen, TINTS[color]));
  else if (iconPathOf(tile)) drawIcon(ground, tile, x, y);
  else drawCharacter(ground, tile, x, y);
}

function drawIcon({ pen, sprites, boxOf }: Ground, tile: Tile, x: number, y: number): void {
  const box = boxOf(x, y);
  const icon = sprites.look(tile, Math.min(box.width, box.height * 0.88));
  pen.globalAlpha = 0.85;
  pen.drawImage(icon, box.x + ((box.width - icon.width) >> 1), box.y + ((box.height - icon.height) >> 1));
  pen.globalAlpha = 1;
}

function drawCharacter(ground: Ground, { char, color }: Tile, x: number, y: number): void {
  stamp(ground, x, y, `decor ${char} ${color}`, (pen) => {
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
