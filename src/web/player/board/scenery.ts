import type { Point } from '../../../engine/grid/geometry.js';
import { tileOn } from '../../../game/scene/board.js';
import type { PictureLayer, Scenery, Stamp } from '../../../game/scene/scenery.js';
import { drawFrame } from '../art/frame.js';
import type { Canvas } from './camera.js';
import type { Box } from './sprites.js';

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

/** The whole canvas or, with fog, the cells that have been seen. */
function shownArea({ pen, camera, board }: Canvas): Path2D {
  const area = new Path2D();
  if (!board.hasFog) {
    area.rect(0, 0, pen.canvas.width, pen.canvas.height);
    return area;
  }
  const { left, top, width, height } = camera.visiblePartOf(board.bounds);
  for (let y = top; y < top + height; y++) {
    for (let x = left; x < left + width; x++) {
      const box = camera.boxOf({ x, y });
      if (tileOn(board, { x, y })) area.rect(box.x, box.y, box.width, box.height);
    }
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
    const { tiles, stamps = [], opacity = 1 } = this.layer;
    this.canvas.pen.globalAlpha = opacity;
    if (tiles) this.paintTiles(tiles);
    for (const stamp of stamps) this.paintStamp(stamp);
  }

  private paintTiles({ bounds, sprites }: NonNullable<PictureLayer['tiles']>): void {
    const { pen, camera, art, clock } = this.canvas;
    const { cell } = this.scenery;
    const shift = { x: Math.round(this.offset.x / cell.width), y: Math.round(this.offset.y / cell.height) };
    const shifted = { ...bounds, left: bounds.left + shift.x, top: bounds.top + shift.y };
    const visible = camera.visiblePartOf(shifted, LONGEST_REACH);
    const [left, top] = [visible.left - shift.x, visible.top - shift.y];
    for (let y = top; y < top + visible.height; y++) {
      for (let x = left; x < left + visible.width; x++) {
        const frame = art.frameOf(sprites[(y - bounds.top) * bounds.width + x - bounds.left], clock);
        if (!frame) continue;
        const [width, height] = frame.flipDiagonal
          ? [frame.height, frame.width]
          : [frame.width, frame.height];
        drawFrame(
          pen,
          frame,
          this.boxOf({ x: x * cell.width, y: (y + 1) * cell.height - height, width, height }),
        );
      }
    }
  }

  private paintStamp({ sprite, at, width, height, rotation = 0 }: Stamp): void {
    const { pen, art, clock } = this.canvas;
    const frame = art.frameOf(sprite, clock);
    if (!frame) return;
    const box = this.boxOf({ ...at, width, height });
    pen.save();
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
