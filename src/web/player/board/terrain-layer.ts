import type { Bounds } from '../../../engine/grid/geometry.js';
import { isWithin, tileOn } from '../../../game/scene/board.js';
import type { Board, Tile } from '../../../game/scene/scene.js';
import type { Canvas } from './camera.js';
import { iconCount } from './sprites.js';
import { drawTile, type Ground } from './terrain.js';

/** So many cells are kept beyond the view, so that a short scroll needs no painting. */
const MARGIN = 4;
/** A tile's look depends on these. */
const NEIGHBOURHOOD = [
  [0, 0],
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;

/** The terrain around the view as one picture, in which only the cells that change are painted again. */
export class TerrainLayer {
  private readonly pen = document.createElement('canvas').getContext('2d')!;
  private shown:
    | (Pick<Canvas, 'board' | 'art'> & { readonly area: Bounds; readonly style: string })
    | undefined;
  /** When an animated tile shows another frame. */
  private nextChange = Number.POSITIVE_INFINITY;

  draw({ pen, sprites, camera, board, art, clock }: Canvas): void {
    const visible = camera.visiblePartOf(board.bounds);
    if (visible.width <= 0 || visible.height <= 0) return;
    const { cell } = camera;
    const { shown } = this;
    const style = `${cell.width} ${board.perspective} ${iconCount()} ${board.scenery !== undefined}`;
    const isDue = clock.hasReached(this.nextChange);
    const isKept = !isDue && shown?.style === style && shown.art === art && contains(shown.area, visible);
    const area = isKept ? shown.area : camera.visiblePartOf(board.bounds, MARGIN);
    const boxOf = (x: number, y: number) => ({
      ...cell,
      x: (x - area.left) * cell.width,
      y: (y - area.top) * cell.height,
    });
    if (!isKept)
      Object.assign(this.pen.canvas, { width: area.width * cell.width, height: area.height * cell.height });
    const before = isKept ? shown.board : undefined;
    if (before) clock.expectChangeAt(this.nextChange);
    if (!before || !hasSameTiles(before, board))
      repaint({ pen: this.pen, sprites, board, art, clock, boxOf }, area, before);
    this.nextChange = clock.nextChange;
    this.shown = { board, art, area, style };

    const corner = camera.boxOf({ x: area.left, y: area.top });
    pen.drawImage(this.pen.canvas, corner.x, corner.y);
  }
}

function repaint(ground: Ground, { left, top, width, height }: Bounds, before: Board | undefined): void {
  const stale = new Uint8Array(width * height).fill(before ? 0 : 1);
  for (let y = -1; before && y <= height; y++) {
    for (let x = -1; x <= width; x++) {
      const cell = { x: left + x, y: top + y };
      if (looksAlike(tileOn(before, cell), tileOn(ground.board, cell))) continue;
      for (const [dx, dy] of NEIGHBOURHOOD) {
        if (x + dx >= 0 && x + dx < width) stale[(y + dy) * width + x + dx] = 1;
      }
    }
  }
  for (let index = stale.indexOf(1); index >= 0; index = stale.indexOf(1, index + 1)) {
    const [x, y] = [left + (index % width), top + Math.floor(index / width)];
    const box = ground.boxOf(x, y);
    if (before) ground.pen.clearRect(box.x, box.y, box.width, box.height);
    drawTile(ground, x, y);
  }
}

function hasSameTiles({ bounds, tiles }: Board, other: Board): boolean {
  const isSameArea = contains(bounds, other.bounds) && contains(other.bounds, bounds);
  return isSameArea && (tiles === other.tiles || tiles.every((tile, index) => tile === other.tiles[index]));
}

function looksAlike(a: Tile | undefined, b: Tile | undefined): boolean {
  if (a === b || !a || !b) return a === b;
  const isSameLook = a.char === b.char && a.color === b.color && a.icon === b.icon;
  const isSameSprite = a.sprite === b.sprite && a.type === b.type;
  return isSameLook && isSameSprite && a.kind === b.kind && a.isRemembered === b.isRemembered;
}

function contains(outer: Bounds, { left, top, width, height }: Bounds): boolean {
  return (
    isWithin(outer, { x: left, y: top }) && isWithin(outer, { x: left + width - 1, y: top + height - 1 })
  );
}
