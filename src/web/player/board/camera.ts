import type { Size } from '../../../engine/grid/generate/floor-plan.js';
import type { Bounds, Point } from '../../../engine/grid/geometry.js';
import type { Board } from '../../../game/scene/scene.js';
import type { Box } from '../../../ui/frame.js';
import { clamp } from '../../../ui/widgets.js';
import type { Art } from '../art/art.js';
import type { FrameClock } from '../art/frame-clock.js';
import type { Pen, Sprites } from './sprites.js';

/** What is being drawn, and with what. */
export interface Canvas {
  readonly pen: Pen;
  readonly sprites: Sprites;
  readonly camera: Camera;
  readonly board: Board;
  readonly art: Art;
  readonly clock: FrameClock;
}

/** The heights of a cell, in CSS pixels. A map that would need less than `readable` scrolls instead. */
const CELL_HEIGHTS = {
  top: { least: 10, readable: 27, scrolling: 36, most: 88 },
  side: { least: 8, readable: 16, scrolling: 18, most: 56 },
};
const ZOOM_STEP = 1.35;
/** The view scrolls when what it follows is nearer to an edge than this share of it. */
const EDGE = 0.36;
const EASING_MS = 90;
/** A cell shrinks to a whole multiple of the art's size only if it keeps this share of its own. */
const LEAST_SHARE_KEPT = 0.75;

/** Which part of a board is shown, and how large. Its pixels are the canvas's own. */
export class Camera {
  cell: Size = { width: 1, height: 1 };
  /** Canvas pixels to one CSS pixel. */
  density = 1;
  /** Whether all of the board is in view. */
  showsAll = true;
  isZoomed = false;
  /** The camera begins with the whole board, even where that makes the cells hard to read. */
  prefersWhole = false;
  /** The width of a cell in the pixels of the art, if the game has art. */
  artPixels: number | undefined;
  private view: Size = { width: 1, height: 1 };
  private extent: Bounds = { left: 0, top: 0, width: 1, height: 1 };
  private zoom = 1;
  /** The view's top left corner, in cells: where it is, and where it is going. */
  private corner: Point = { x: 0, y: 0 };
  private goal: Point | undefined;

  /** Fits the board into a view, and brings `follows` well inside it. */
  frame(board: Board, view: Size, density: number, follows: Point | undefined): void {
    const before = { ...this.cell, view: this.view };
    this.view = view;
    this.density = density;
    this.extent = extentOf(board);
    this.cell = this.cellFor(board);
    const span = this.span;
    this.showsAll = span.x >= this.extent.width && span.y >= this.extent.height;

    const isAfresh = !this.goal || before.height !== this.cell.height || before.view.width !== view.width;
    const subject = follows ?? (isAfresh ? board.centre : undefined);
    const along = (axis: 'x' | 'y') => {
      const start = this.goal?.[axis] ?? 0;
      if (!subject) return start;
      const edge = isAfresh ? 0.5 : EDGE;
      const middle = subject[axis] + 0.5;
      return clamp(start, middle - span[axis] * (1 - edge), middle - span[axis] * edge);
    };
    this.goal = this.confined({ x: along('x'), y: along('y') });
    if (isAfresh) this.corner = this.goal;
  }

  /** Moves towards the goal, and says whether there is further to go. */
  advance(milliseconds: number): boolean {
    const { corner, goal = corner } = this;
    const left = Math.exp(-milliseconds / EASING_MS);
    const gap = { x: (corner.x - goal.x) * left, y: (corner.y - goal.y) * left };
    const isThere = Math.hypot(gap.x, gap.y) * this.cell.height < 1;
    this.corner = isThere ? goal : { x: goal.x + gap.x, y: goal.y + gap.y };
    return !isThere;
  }

  /** Drags the board by so many CSS pixels. */
  pan({ x, y }: Point): void {
    const { corner, cell, density } = this;
    this.goal = this.confined({
      x: corner.x - (x * density) / cell.width,
      y: corner.y - (y * density) / cell.height,
    });
    this.corner = this.goal;
  }

  /** Takes effect at the next `frame`. */
  zoomBy(steps: number): void {
    this.zoom *= ZOOM_STEP ** steps;
  }

  /** A place between cells has a box too. */
  boxOf({ x, y }: Point): Box {
    const { width, height } = this.cell;
    return {
      x: Math.round(x * width) - Math.round(this.corner.x * width),
      y: Math.round(y * height) - Math.round(this.corner.y * height),
      width,
      height,
    };
  }

  /** The cell at a point given in CSS pixels. */
  cellAt({ x, y }: Point): Point {
    const { corner, cell, density } = this;
    return {
      x: Math.floor(corner.x + (x * density) / cell.width),
      y: Math.floor(corner.y + (y * density) / cell.height),
    };
  }

  visiblePartOf(bounds: Bounds, margin = 0): Bounds {
    const { corner, span } = this;
    const left = Math.max(bounds.left, Math.floor(corner.x) - margin);
    const top = Math.max(bounds.top, Math.floor(corner.y) - margin);
    const right = Math.min(bounds.left + bounds.width, Math.ceil(corner.x + span.x) + margin);
    const bottom = Math.min(bounds.top + bounds.height, Math.ceil(corner.y + span.y) + margin);
    return { left, top, width: Math.max(0, right - left), height: Math.max(0, bottom - top) };
  }

  /** How many cells the view spans. */
  private get span(): Point {
    return { x: this.view.width / this.cell.width, y: this.view.height / this.cell.height };
  }

  /** Whole pixels, so that tiles meet without a seam. */
  private cellFor({ perspective, scenery }: Board): Size {
    const { view, extent, density } = this;
    const { least, readable, scrolling, most } = CELL_HEIGHTS[perspective];
    const usualTallness = perspective === 'side' ? 2 : 1;
    const tallness = scenery ? scenery.cell.height / scenery.cell.width : usualTallness;
    const fitting = Math.min((view.width / extent.width) * tallness, view.height / extent.height) / density;
    const usual = fitting >= (this.prefersWhole ? least : readable) ? Math.min(fitting, most) : scrolling;
    const height = clamp(usual * this.zoom, Math.min(usual, Math.max(least, fitting)), most);
    this.zoom = height / usual;
    this.isZoomed = height !== usual || height < readable;
    const roomy = Math.max(1, Math.floor((height * density) / tallness));
    // At a whole multiple, all pixels of the art are equally large.
    const even = roomy - (roomy % (this.artPixels ?? 1));
    const width = even >= roomy * LEAST_SHARE_KEPT ? even : roomy;
    return { width, height: Math.max(1, Math.round(width * tallness)) };
  }

  /** A board that is smaller than the view is centred in it, and a larger one fills it. */
  private confined({ x, y }: Point): Point {
    const { extent, span } = this;
    const along = (start: number, first: number, size: number, shown: number) =>
      size <= shown ? first - (shown - size) / 2 : clamp(start, first, first + size - shown);
    return {
      x: along(x, extent.left, extent.width, span.x),
      y: along(y, extent.top, extent.height, span.y),
    };
  }
}

/** The board, with room for its rulers. */
function extentOf({ bounds, hasRulers }: Board): Bounds {
  if (!hasRulers) return bounds;
  const [columns, rows] = [Number(bounds.left === 0), Number(bounds.top === 0)];
  const { left, top, width, height } = bounds;
  return { left: left - columns, top: top - rows, width: width + columns, height: height + rows };
}
