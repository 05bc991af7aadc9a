import { NO_ENTITY } from '../../../engine/ecs/entity.js';
import { cellsIn } from '../../../engine/grid/bounds.js';
import { type Bounds, type Point, ringDistance } from '../../../engine/grid/geometry.js';
import type { Sheet } from '../../../game/levels/painter.js';
import { tileOn } from '../../../game/scene/board.js';
import type { Board, Figure, Look } from '../../../game/scene/scene.js';

/** A pointer that is held down. All that it changes is one step of the undo history. */
export interface Stroke {
  readonly tool: string;
  readonly start: Point;
  /** The board keeps these bounds during the stroke, so that no other cell slides under the pointer. */
  readonly bounds: Bounds;
  last: Point;
  hasChanged: boolean;
}

/** The cells that a quick pointer has passed over, from just after `from` up to `to`. */
export function cellsBetween(from: Point, to: Point): Point[] {
  const steps = Math.max(1, ringDistance(from, to));
  const along = (axis: 'x' | 'y', step: number) =>
    from[axis] + Math.round(((to[axis] - from[axis]) * step) / steps);
  return Array.from({ length: steps }, (_, index) => ({
    x: along('x', index + 1),
    y: along('y', index + 1),
  }));
}

/** The same board with other bounds. */
export function reframed(board: Board, bounds: Bounds): Board {
  if (bounds === board.bounds) return board;
  return { ...board, bounds, tiles: cellsIn(bounds).map((cell) => tileOn(board, cell)) };
}

/** A faint preview of the brush on an empty cell. */
export function previewOf(look: Look, at: Point, sheet: Sheet): Figure[] {
  const ghost = { ...look, entity: NO_ENTITY, name: '', at, layer: 0, statuses: [], isRemembered: true };
  return sheet.thingsAt(at).length === 0 ? [ghost] : [];
}
