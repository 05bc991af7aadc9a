import type { Random } from '../../random.js';
import { Area, NO_CELL } from '../area.js';
import { type Bounds, LONGEST_MAP_SIDE, type Point } from '../geometry.js';

/** A width and a height. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

const SMALLEST_SIDE = 3;

/** A generated map. Its edge is wall, and straight steps lead from each open cell to every other. */
export class FloorPlan extends Area {
  /** @internal 1 for each open cell. */
  readonly open: Uint8Array;
  /** Empty for caves and mazes. */
  readonly rooms: Bounds[] = [];
  /** The cells where a corridor passes through the wall of a room. */
  readonly doors: Point[] = [];

  /** @internal All wall. */
  constructor({ width, height }: Size) {
    requireWithin('width', width, SMALLEST_SIDE, LONGEST_MAP_SIDE);
    requireWithin('height', height, SMALLEST_SIDE, LONGEST_MAP_SIDE);
    super({ left: 0, top: 0, width, height });
    this.open = new Uint8Array(this.size);
  }

  isOpen(x: number, y: number): boolean {
    const cell = this.cellAt(x, y);
    return cell !== NO_CELL && this.open[cell] === 1;
  }

  /** The open cells row by row: all, or those of a part such as a room. */
  openCells({ left, top, width, height }: Bounds = this): Point[] {
    const cells: Point[] = [];
    for (let y = top; y < top + height; y++) {
      for (let x = left; x < left + width; x++) if (this.isOpen(x, y)) cells.push({ x, y });
    }
    return cells;
  }

  /** @internal */
  dig(x: number, y: number): void {
    this.open[y * this.width + x] = 1;
  }
}

/** @internal */
export function requireWithin(name: string, value: number, least: number, most: number): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  throw new Error(`a map's ${name} must be a whole number from ${least} to ${most}, not ${value}`);
}

/** @internal */
export function between(random: Random, least: number, most: number): number {
  return least + random.draw(most - least + 1) - 1;
}
