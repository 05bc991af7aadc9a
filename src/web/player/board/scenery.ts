import { cellsIn } from '../../../engine/grid/bounds.js';
import type { Point } from '../../../engine/grid/geometry.js';
import { tileOn } from '../../../game/scene/board.js';
import type { Tile } from '../../../game/scene/scene.js';
import type { PictureLayer, Scenery, Sprite, Stamp } from '../../../game/scene/scenery.js';
import { BARE_FLOOR, BARE_WALL } from '../../../systems/maps/terrain.js';
import type { Box } from '../../../ui/frame.js';
import { drawFrame, type Frame } from '../art/frame.js';
import type { Canvas } from './camera.js';

/** So many cells beyond the view are drawn too, since a large frame reaches out of its cell. */
const LONGEST_REACH = 8;
const NO_OFFSET = { x: 0, y: 0 };

/** Draws the layers of a level's picture that lie under the figures, or those that lie over them. */
export function drawScenery(canvas: Canvas, side: 'under' | 'over'): void {
  const { pen, camera, board } = canvas;
  const { scenery, bounds } = board;
  const layers = scenery?.layers.filter(({ isOver = false }) => isOver === (side === 'over')) ?? [];
  if (!scenery || (side === 'over' && layers.length === 0)) return;
  pen.save();
  pen.clip(shownArea(canvas));
  if (side === 'under' && scenery.background) {
    const corner = camera.boxOf({ x: bounds.left, y: bounds.top });
    pen.fillStyle = scenery.background;
    pen.fillRect(corner.x, corner.y, bounds.width * corner.width, bounds.height * corner.height);
  }
  for (const layer of layers) new LayerPainter(canvas, scenery, layer).paint();
  pen.restore();
}

/** Whether the level's picture shows a cell's ground as that is now. */
export function isPictured(
  { board, art }: Pick<Canvas, 'board' | 'art'>,
  tile: Tile,
  { x, y }: Point,
): boolean {
  if (!board.scenery?.ground) return board.scenery !== undefined;
  const { width, cells, kinds, sheets } = board.scenery.ground;
  const kind = tile.type ?? (tile.kind === 'wall' ? BARE_WALL : BARE_FLOOR);
  return kinds[cells[y * width + x]!] === kind && sheets.every((name) => art.hasSheet(name));
}

/** Where a frame lies in a scenery's pixels, measured from the bottom left corner of its cell. */
export function boxOnCell({ size, offset = NO_OFFSET }: Sprite, frame: Frame): Box {
  const unflipped = size ?? frame;
  const [width, height] = frame.flipDiagonal
    ? [unflipped.height, unflipped.width]
    : [unflipped.width, unflipped.height];
  return { x: offset.x, y: offset.y - height, width, height };
}

/** The whole canvas or, with fog, the cells that have been seen. */
function shownArea({ pen, camera, board }: Canvas): Path2D {
  const area = new Path2D();
  if (!board.hasFog) {
    area.rect(0, 0, pen.canvas.width, pen.canvas.height);
    return area;
  }
  for (const cell of cellsIn(camera.visiblePartOf(board.bounds))) {
    const box = camera.boxOf(cell);
    if (tileOn(board, cell)) area.rect(box.x, box.y, box.width, box.height);
  }
  return area;
}

class LayerPainter {
  private readonly offset: Point;

  constructor(
    private readonly canvas: Canvas,
    private readonly scenery: Scenery,
    private readonly layer: PictureLayer,
  ) {
    this.offset = layer.offset ?? NO_OFFSET;
  }

  paint(): void {
    const { backdrop, tiles, stamps = [], opacity = 1 } = this.layer;
    this.canvas.pen.globalAlpha = opacity;
    if (backdrop) this.paintBackdrop(backdrop);
    if (tiles) this.paintTiles(tiles);
    for (const stamp of stamps) this.paintStamp(stamp);
  }

  private paintBackdrop({ sprite, repeatX, repeatY }: NonNullable<PictureLayer['backdrop']>): void {
    const { pen, camera, board, art, clock } = this.canvas;
    const { cell } = this.scenery;
    const frame = art.frameOf(sprite, clock);
    if (!frame) return;
    const { width, height } = frame;
    const visible = camera.visiblePartOf(board.bounds);
    const [left, top] = [
      visible.left * cell.width - this.offset.x,
      visible.top * cell.height - this.offset.y,
    ];
    const xs = repeatX ? startsCovering(left, visible.width * cell.width, width) : [0];
    const ys = repeatY ? startsCovering(top, visible.height * cell.height, height) : [0];
    const corner = camera.boxOf({ x: visible.left, y: visible.top });
    const area = new Path2D();
    area.rect(corner.x, corner.y, visible.width * corner.width, visible.height * corner.height);
    pen.save();
    if (repeatX || repeatY) pen.clip(area);
    for (const y of ys) for (const x of xs) drawFrame(pen, frame, this.boxOf({ x, y, width, height }));
    pen.restore();
  }

  private paintTiles(tiles: NonNullable<PictureLayer['tiles']>): void {
    const { bounds, sprites, isFromRight, isFromBottom } = tiles;
    const { pen, camera, art, clock } = this.canvas;
    const { cell } = this.scenery;
    const shift = { x: Math.round(this.offset.x / cell.width), y: Math.round(this.offset.y / cell.height) };
    const shifted = { ...bounds, left: bounds.left + shift.x, top: bounds.top + shift.y };
    const visible = camera.visiblePartOf(shifted, LONGEST_REACH);
    const [left, top] = [visible.left - shift.x, visible.top - shift.y];
    for (let row = 0; row < visible.height; row++) {
      const y = top + (isFromBottom ? visible.height - 1 - row : row);
      for (let column = 0; column < visible.width; column++) {
        const x = left + (isFromRight ? visible.width - 1 - column : column);
        const sprite = sprites[(y - bounds.top) * bounds.width + x - bounds.left];
        const frame = art.frameOf(sprite, clock);
        if (!sprite || !frame) continue;
        const box = boxOnCell(sprite, frame);
        drawFrame(
          pen,
          frame,
          this.boxOf({ ...box, x: x * cell.width + box.x, y: (y + 1) * cell.height + box.y }),
        );
      }
    }
  }

  private paintStamp({ sprite, at, width, height, rotation = 0, opacity = 1 }: Stamp): void {
    const { pen, art, clock } = this.canvas;
    const frame = art.frameOf(sprite, clock);
    if (!frame) return;
    const box = this.boxOf({ ...at, width, height });
    pen.save();
    pen.globalAlpha *= opacity;
    pen.translate(box.x, box.y + box.height);
    pen.rotate((rotation * Math.PI) / 180);
    drawFrame(pen, frame, { ...box, x: 0, y: -box.height });
    pen.restore();
  }

  /** From the scenery's pixels to the canvas's. Both corners are rounded, so that neighbours meet without a seam. */
  private boxOf({ x, y, width, height }: Box): Box {
    const { cell } = this.scenery;
    const cornerAt = (left: number, top: number) =>
      this.canvas.camera.boxOf({
        x: (left + this.offset.x) / cell.width,
        y: (top + this.offset.y) / cell.height,
      });
    const [near, far] = [cornerAt(x, y), cornerAt(x + width, y + height)];
    return { x: near.x, y: near.y, width: far.x - near.x, height: far.y - near.y };
  }
}

/** Where each copy of a repeated picture begins, for the copies that touch a stretch. One copy begins at 0. */
function startsCovering(start: number, length: number, period: number): number[] {
  const first = Math.floor(start / period);
  const count = Math.ceil((start + length) / period) - first;
  return Array.from({ length: Math.max(0, count) }, (_, index) => (first + index) * period);
}
