import type { Color } from '../../../components/colors.js';
import { tileOn } from '../../../game/scene/board.js';
import type { Board, Tile } from '../../../game/scene/scene.js';
import { FLOOR_TILE } from '../../../game/scene/tiles.js';
import type { Box } from '../../../ui/frame.js';
import type { ThemedKind } from '../art/art.js';
import { drawFrame } from '../art/frame.js';
import type { Canvas } from './camera.js';
import { flatColorOf, paintFlatFloor, paintFlatWall } from './flat-tiles.js';
import {
  type Edges,
  noiseFrom,
  paintBricks,
  paintFloor,
  paintGirder,
  paintLadder,
  paintWall,
} from './masonry.js';
import { isPictured } from './scenery.js';
import { iconPathOf, type Pen } from './sprites.js';
import { isNeutral, MONO, shade, stained, tintOf } from './theme.js';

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
export interface Ground extends Omit<Canvas, 'camera'> {
  boxOf(x: number, y: number): Box;
}

/** Paints one tile, and nothing outside the tile's cell. */
export function drawTile(ground: Ground, x: number, y: number): void {
  const { pen, board, art, clock } = ground;
  const tile = tileOn(board, { x, y });
  if (!tile) return;
  const box = ground.boxOf(x, y);
  const isShown = isPictured(ground, tile, { x, y });
  // A picture that knows its ground has that ground's own tiles, which go before the sprite of a type.
  const frame = art.frameOf(isShown && board.scenery?.ground ? tile.sprite : art.spriteOf(tile), clock);
  const fromAbove = board.perspective === 'top';
  if (!isShown) {
    // A sprite may have transparent parts, through which the floor shows.
    if (fromAbove) drawFromAbove(ground, frame ? FLOOR_TILE : tile, x, y);
    else if (!frame) drawFromSide(ground, tile, x, y);
  }
  if (frame) drawFrame(pen, frame, box);
  if (!tile.isRemembered) return;
  const { background } = art.presentation.theme;
  pen.fillStyle = background ? `${tintOf(background as Color)}a8` : OUT_OF_SIGHT;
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

/** Draws the theme's sprite for a kind of tile, and says whether there is one. */
function drawThemeSprite(ground: Ground, kind: ThemedKind, color: Color, x: number, y: number): boolean {
  const { pen, art, clock } = ground;
  const frame = art.frameOf(art.spriteOfKind(kind), clock);
  if (!frame) return false;
  const box = ground.boxOf(x, y);
  const fromAbove = ground.board.perspective === 'top';
  if (fromAbove && kind === 'wall') drawFloor(ground, 'default', x, y);
  drawFrame(pen, frame, box);
  // Terrain that has only a colour of its own must still differ from the plain floor or wall.
  if (fromAbove && !isNeutral(color)) {
    pen.fillStyle = `${tintOf(color)}60`;
    pen.fillRect(box.x, box.y, box.width, box.height);
  }
  return true;
}

function drawFromAbove(ground: Ground, tile: Tile, x: number, y: number): void {
  const { kind, color } = tile;
  if (kind === 'wall') drawWall(ground, color, x, y);
  else {
    drawFloor(ground, kind === 'floor' ? color : 'default', x, y);
    if (kind === 'floor' && iconPathOf(tile)) drawIcon(ground, tile, x, y);
    // What stands on the floor looks the same from either side.
    else drawFromSide(ground, tile, x, y);
  }
}

function drawWall(ground: Ground, color: Color, x: number, y: number): void {
  if (drawThemeSprite(ground, 'wall', color, x, y)) return;
  const { art, board } = ground;
  const open = edgesWhere(board, x, y, (other) => other !== 'wall');
  const variant = variantAt(x, y);
  if (!art.hasLighting) {
    const flat = stained(flatColorOf(art, 'wall'), color, 0.4);
    stamp(ground, x, y, `flat wall ${flat} ${keyOf(open)}`, (pen) => paintFlatWall(pen, flat, open));
  } else if (board.perspective === 'side') {
    const brick = stained(art.colorOfKind('wall') ?? BRICK, color, 0.3);
    stamp(ground, x, y, `bricks ${brick} ${keyOf(open)} ${variant}`, (pen) => {
      paintBricks(pen, brick, open, noiseFrom(variant));
    });
  } else {
    const stone = stained(art.colorOfKind('wall') ?? WALL_STONE, color, 0.25);
    stamp(ground, x, y, `wall ${stone} ${keyOf(open)} ${variant}`, (pen) => {
      paintWall(pen, stone, open, noiseFrom(variant));
    });
  }
}

function drawFloor(ground: Ground, color: Color, x: number, y: number): void {
  if (drawThemeSprite(ground, 'floor', color, x, y)) return;
  const { art, board } = ground;
  if (!art.hasLighting) {
    const flat = stained(flatColorOf(art, 'floor'), color, 0.4);
    const isOdd = (x + y) % 2 !== 0;
    stamp(ground, x, y, `flat floor ${flat} ${isOdd}`, (pen) => paintFlatFloor(pen, flat, isOdd));
    return;
  }
  const walls = edgesWhere(board, x, y, (other) => other === 'wall');
  const variant = variantAt(x, y);
  const stone = stained(art.colorOfKind('floor') ?? FLAGSTONE, color, 0.2);
  stamp(ground, x, y, `floor ${stone} ${keyOf(walls)} ${variant}`, (pen) => {
    paintFloor(pen, stone, walls, noiseFrom(variant));
  });
}

function drawFromSide(ground: Ground, tile: Tile, x: number, y: number): void {
  const { kind, char } = tile;
  if (kind === 'floor') return;
  if (kind === 'wall') drawWall(ground, tile.color, x, y);
  else if (kind === 'decor') (iconPathOf(tile) ? drawIcon : drawCharacter)(ground, tile, x, y);
  else {
    // A girder does not fill its cell, so what stands under it is drawn on up to it.
    const below = kind === 'platform' ? tileOn(ground.board, { x, y: y + 1 }) : undefined;
    if (below?.kind === 'ladder' || below?.kind === 'wall') drawFromSide(ground, below, x, y);
    if (drawThemeSprite(ground, kind, tile.color, x, y)) return;
    const tint = ground.art.colorOfKind(kind) ?? tintOf(tile.color);
    const open = edgesWhere(ground.board, x, y, (other) => other !== kind);
    const slope = SLOPES[char] ?? 0;
    if (kind === 'ladder') stamp(ground, x, y, `ladder ${tint}`, (pen) => paintLadder(pen, tint));
    else
      stamp(ground, x, y, `girder ${tint} ${keyOf(open)} ${slope}`, (pen) =>
        paintGirder(pen, tint, open, slope),
      );
  }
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
      pen.strokeStyle = shade(tintOf(color), -0.42);
      pen.stroke();
      return;
    }
    pen.font = `700 ${Math.min(width * 1.62, height * 0.82)}px ${MONO}`;
    pen.textAlign = 'center';
    pen.textBaseline = 'middle';
    pen.fillStyle = shade(tintOf(color), color.startsWith('#') ? 0 : -0.36);
    pen.fillText(char, width / 2, height * 0.54, width);
  });
}
