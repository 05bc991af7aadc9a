import { boxAround } from '../../../engine/grid/bounds.js';
import type { Size } from '../../../engine/grid/generate/floor-plan.js';
import type { Bounds, Point } from '../../../engine/grid/geometry.js';
import type { MapObject } from './objects.js';

/** Tiled rounds the positions that it saves, so a point that is this near to a cell's edge counts as on the edge. */
const TOLERANCE = 1e-4;

/** Turns a point around 0,0, clockwise on a screen. */
export function turned({ x, y }: Point, degrees: number): Point {
  const angle = (degrees * Math.PI) / 180;
  const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

/** The box of an object before it is turned, measured from the object's position. */
export function localBoxOf({ tile, points, width, height }: MapObject): Bounds {
  if (tile)
    return { left: -tile.tileset.anchor.x * width, top: -tile.tileset.anchor.y * height, width, height };
  return points.length > 0 ? extentOf(points) : { left: 0, top: 0, width, height };
}

function extentOf(points: readonly Point[]): Bounds {
  // `boxAround` takes its points for whole cells.
  const box = boxAround(points);
  return { ...box, width: box.width - 1, height: box.height - 1 };
}

/** Where an object lies among the cells of a level. */
export class Footprint {
  private readonly box: Bounds;
  /** The turned box's own box, in cells and their fractions. */
  private readonly extent: Bounds;

  /** `origin` is where the pixel 0,0 of the object's layer lies in the level. */
  constructor(
    private readonly object: MapObject,
    private readonly origin: Point,
    private readonly cell: Size,
  ) {
    this.box = localBoxOf(object);
    const { left, top, width, height } = this.box;
    const corners = [left, left + width].flatMap((x) => [top, top + height].map((y) => ({ x, y })));
    this.extent = extentOf(corners.map((corner) => this.toCells(corner)));
  }

  /**
   * The cell under the object's middle, or under the feet of a tile that is taller than a cell. A middle on the line
   * between two cells is in the upper or the left cell. A point on that line is in the other.
   */
  get home(): Point {
    const { left, top, width, height } = this.extent;
    const cellOf = (place: number, size: number) =>
      Math.floor(place + (size > TOLERANCE ? -TOLERANCE : TOLERANCE));
    const depth = this.object.tile && height > 1 ? height - 0.5 : height / 2;
    return { x: cellOf(left + width / 2, width), y: cellOf(top + depth, height) };
  }

  /** How many tests `cellsIn` makes, at the most. */
  costIn(level: Size): number {
    const { width, height } = this.candidatesIn(level);
    return width * height * Math.max(1, this.object.points.length);
  }

  /** The level's cells whose middles the shape covers, or which a polyline crosses. A smaller shape has its `home`. */
  cellsIn(level: Size): Point[] {
    const { left, top, width, height } = this.candidatesIn(level);
    const cells: Point[] = [];
    const corners = this.object.points.map((point) => this.toCells(point));
    for (let y = top; y < top + height; y++) {
      for (let x = left; x < left + width; x++) {
        if (this.covers({ x: x + 0.5, y: y + 0.5 }, corners)) cells.push({ x, y });
      }
    }
    return cells.length > 0 ? cells : [this.home];
  }

  private candidatesIn(level: Size): Bounds {
    const { extent } = this;
    const [left, top] = [Math.max(0, Math.floor(extent.left)), Math.max(0, Math.floor(extent.top))];
    const right = Math.min(level.width, Math.floor(extent.left + extent.width) + 1);
    const bottom = Math.min(level.height, Math.floor(extent.top + extent.height) + 1);
    return { left, top, width: Math.max(0, right - left), height: Math.max(0, bottom - top) };
  }

  private covers(middle: Point, corners: readonly Point[]): boolean {
    const { shape } = this.object;
    if (shape === 'polygon') return isInPolygon(middle, corners);
    if (shape === 'polyline')
      return corners.some((to, index) => index > 0 && isOnLine(middle, corners[index - 1]!, to));
    const { left, top, width, height } = this.box;
    const local = this.fromCells(middle);
    const [x, y] = [Math.abs(local.x - left - width / 2), Math.abs(local.y - top - height / 2)];
    if (shape === 'ellipse') return Math.hypot(x / width, y / height) <= 0.5;
    // A rectangle is a capsule whose corners have no radius.
    const radius = shape === 'capsule' ? Math.min(width, height) / 2 : 0;
    const beyond = (distance: number, side: number) => Math.max(0, distance - side / 2 + radius);
    return Math.hypot(beyond(x, width), beyond(y, height)) <= radius;
  }

  private toCells(local: Point): Point {
    const { object, origin, cell } = this;
    const { x, y } = turned(local, object.rotation);
    return { x: (origin.x + object.x + x) / cell.width, y: (origin.y + object.y + y) / cell.height };
  }

  /** The point is moved a little, so that of two middles on opposite edges of a box only one is inside. */
  private fromCells(point: Point): Point {
    const { object, origin, cell } = this;
    const x = (point.x + TOLERANCE) * cell.width - origin.x - object.x;
    const y = (point.y + TOLERANCE) * cell.height - origin.y - object.y;
    return turned({ x, y }, -object.rotation);
  }
}

/** By the even-odd rule. */
function isInPolygon({ x, y }: Point, corners: readonly Point[]): boolean {
  let isInside = false;
  for (const [index, to] of corners.entries()) {
    const from = corners.at(index - 1)!;
    const spansRow = from.y > y !== to.y > y;
    if (spansRow && x < from.x + ((y - from.y) / (to.y - from.y)) * (to.x - from.x)) isInside = !isInside;
  }
  return isInside;
}

/** Whether the cell with this middle holds the point of the line that is nearest to the middle. */
function isOnLine(middle: Point, from: Point, to: Point): boolean {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const along = ((middle.x - from.x) * dx + (middle.y - from.y) * dy) / (dx * dx + dy * dy || 1);
  const share = Math.max(0, Math.min(1, along));
  const isSameCell = (nearest: number, own: number) => Math.floor(nearest + TOLERANCE) === Math.floor(own);
  return isSameCell(from.x + share * dx, middle.x) && isSameCell(from.y + share * dy, middle.y);
}
