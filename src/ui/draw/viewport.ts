import type { Entity } from '../../engine/ecs/entity.js';
import { cellsIn } from '../../engine/grid/bounds.js';
import type { Size } from '../../engine/grid/generate/floor-plan.js';
import type { Bounds, Point } from '../../engine/grid/geometry.js';
import { isWithin } from '../../game/scene/board.js';
import type { Board, Scene } from '../../game/scene/scene.js';
import type { Frame } from '../frame.js';
import { clamp, DIM, HEADING, KEY_NAME } from '../widgets.js';
import { CellPainter, markWidthOf, rulerLabel } from './cells.js';

/** The cell sizes to try for a board that fits whole. Each size is about square. */
const ENLARGED: readonly Size[] = [
  { width: 8, height: 4 },
  { width: 6, height: 3 },
  { width: 4, height: 2 },
];

/** The part of a board that a frame has room for. The view scrolls only when the centre nears an edge. */
export class Viewport {
  /** The cells that were last drawn. */
  shown: Bounds = { left: 0, top: 0, width: 0, height: 0 };
  /** This width never shrinks, so that the map does not jump when the last badge goes. */
  private markWidth = 1;

  /** The size at which a board would be drawn in `room`, even if the whole board does not fit. */
  measure(board: Board, room: Size): Size {
    return this.sizeAt(board, this.cellSize(board, room));
  }

  /** The figure `hidden` is not drawn, which is how a figure blinks. */
  draw(frame: Frame, { board, aim }: Scene, hidden?: Entity): void {
    const size = this.cellSize(board, frame);
    const margin = marginOf(board);
    const shown = this.scroll(board, {
      width: Math.floor((frame.width - margin.width) / size.width),
      height: Math.floor((frame.height - margin.height) / size.height),
    });
    const map = frame.part({
      x: (frame.width - margin.width - shown.width * size.width) >> 1,
      y: (frame.height - margin.height - shown.height * size.height) >> 1,
    });
    const cornerOf = ({ x, y }: Point) => ({
      x: margin.width + (x - shown.left) * size.width,
      y: margin.height + (y - shown.top) * size.height,
    });
    const painter = new CellPainter(board, size, aim, hidden);
    for (const cell of cellsIn(shown)) painter.paint(map, cornerOf(cell), cell);
    for (const { at, text } of board.labels ?? []) {
      const { x, y } = cornerOf(at);
      map.text(x, y, text, { bold: true });
    }
    // A label must not hide a figure that passes behind the label.
    for (const { at, entity } of board.labels ? board.figures : []) {
      if (entity !== hidden && isWithin(shown, at)) painter.paint(map, cornerOf(at), at);
    }
    const { cursor } = board;
    if (cursor && isWithin(shown, cursor))
      painter.paintCursor(map, cornerOf(cursor), cursor, size.width > this.markWidth);
    if (!board.hasRulers) return;
    for (let x = shown.left; x < shown.left + shown.width; x++) {
      const column = cornerOf({ x, y: 0 }).x + painter.inset.x;
      map.text(column, 0, rulerLabel(board, 'x', x), x === cursor?.x ? KEY_NAME : DIM);
    }
    for (let y = shown.top; y < shown.top + shown.height; y++) {
      const label = rulerLabel(board, 'y', y).padStart(margin.width - 1);
      map.text(0, cornerOf({ x: 0, y }).y + painter.inset.y, label, y === cursor?.y ? KEY_NAME : DIM);
    }
  }

  /** An arrow on each side of a box beyond which the board goes on. */
  drawScrollMarks(box: Frame, { bounds }: Board): void {
    const { shown } = this;
    const [right, bottom] = [box.width - 1, box.height - 1];
    if (shown.left > bounds.left) box.text(0, bottom >> 1, '←', HEADING);
    if (shown.left + shown.width < bounds.left + bounds.width) box.text(right, bottom >> 1, '→', HEADING);
    if (shown.top > bounds.top) box.text(right - 2, 0, '↑', HEADING);
    if (shown.top + shown.height < bounds.top + bounds.height) box.text(right >> 1, bottom, '↓', HEADING);
  }

  private cellSize(board: Board, room: Size): Size {
    if (board.perspective === 'side') return { width: 1, height: 1 };
    this.markWidth = Math.max(this.markWidth, markWidthOf(board));
    const fits = (cell: Size) => {
      const { width, height } = this.sizeAt(board, cell);
      return cell.width > this.markWidth + 1 && width <= room.width && height <= room.height;
    };
    // A spare column keeps marks apart, and holds the cursor's brackets. A wide map has no spare column.
    const airy = { width: this.markWidth + 1, height: 1 };
    const isAiry = this.markWidth === 1 || board.hasRulers || this.sizeAt(board, airy).width <= room.width;
    return ENLARGED.find(fits) ?? (isAiry ? airy : { width: this.markWidth, height: 1 });
  }

  private sizeAt(board: Board, cell: Size): Size {
    const margin = marginOf(board);
    return {
      width: margin.width + board.bounds.width * cell.width,
      height: margin.height + board.bounds.height * cell.height,
    };
  }

  private scroll({ bounds, centre }: Board, room: Size): Bounds {
    const width = clamp(room.width, 0, bounds.width);
    const height = clamp(room.height, 0, bounds.height);
    const isInView = isWithin(this.shown, centre);
    const follow = (first: number, count: number, focus: number, least: number, total: number) => {
      const edge = Math.floor(count / 3);
      const wanted = isInView ? clamp(first, focus + edge + 1 - count, focus - edge) : focus - (count >> 1);
      return clamp(wanted, least, least + total - count);
    };
    this.shown = {
      left: follow(this.shown.left, width, centre.x, bounds.left, bounds.width),
      top: follow(this.shown.top, height, centre.y, bounds.top, bounds.height),
      width,
      height,
    };
    return this.shown;
  }
}

/** What is kept free to the left of the cells and above them. */
function marginOf({ hasRulers, perspective, bounds }: Board): Size {
  if (hasRulers) return { width: String(bounds.top + bounds.height).length + 1, height: 1 };
  return { width: perspective === 'top' ? 1 : 0, height: 0 };
}
