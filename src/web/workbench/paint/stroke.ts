import { NO_ENTITY } from '../../../engine/ecs/entity.js';
import type { Bounds, Point } from '../../../engine/grid/geometry.js';
import { drawnBoard, type Sheet } from '../../../game/levels/painter.js';
import { tileOn } from '../../../game/scene/board.js';
import type { Board, Figure, Look } from '../../../game/scene/scene.js';

/** A pointer that is held down. All that it changes is one step of the undo history. */
export interface Stroke {
  readonly tool: string;
  readonly start: Point;
  /** A map that grew under the pointer would put another cell there. */
  readonly bounds: Bounds;
  last: Point;
  hasChanged: boolean;
}

/** The cells that a quick pointer has passed over, without the first unless it is the last too. */
export function cellsBetween(from: Point, to: Point): Point[] {
  const steps = Math.max(1, Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  const along = (axis: 'x' | 'y', step: number) =>
    from[axis] + Math.round(((to[axis] - from[axis]) * step) / steps);
  return Array.from({ length: steps }, (_, index) => ({
    x: along('x', index + 1),
    y: along('y', index + 1),
  }));
}

export function reframed(board: Board, bounds: Bounds): Board {
  if (bounds === board.bounds) return board;
  return { ...board, bounds, tiles: drawnBoard('', bounds, (cell) => tileOn(board, cell), []).tiles };
}

/** A faint picture of what would come to an empty cell. */
export function previewOf(look: Look, at: Point, sheet: Sheet): Figure[] {
  const ghost = { ...look, entity: NO_ENTITY, name: '', at, layer: 0, statuses: [], isRemembered: true };
  return sheet.thingsAt(at).length === 0 ? [ghost] : [];
}
