import type { Entity } from '../../../engine/ecs/entity.js';
import type { World } from '../../../engine/ecs/world.js';
import type { Point } from '../../../engine/grid/geometry.js';
import { padEnd } from '../../../text/width.js';
import type { Frame, Style } from '../../../ui/frame.js';
import { DIM, HEADING, KEY_NAME, scrollStart } from '../../../ui/widgets.js';
import { Glyph, Health, Player } from '../components/index.js';
import { cellWidthFor, marksOf } from '../text/room-map.js';

export interface MapFocus {
  readonly hero: Entity;
  readonly cursor: Point;
  /** The fields that the attack being aimed would hit. */
  readonly threatened: readonly Point[];
}

const HIT: Style = { color: 'yellow', bold: true, inverse: true };
const ALLY_HIT: Style = { color: 'red', bold: true, inverse: true };

/** Draws the room, scrolled to keep the cursor in view. Brackets and inverse video work without colour. */
export function drawMap(frame: Frame, world: World, { hero, cursor, threatened }: MapFocus): void {
  const { grid } = world;
  const marks = marksOf(world);
  const cellWidth = cellWidthFor(grid.width, marks.values());
  const pitch = cellWidth + 1;
  const labelWidth = String(grid.height).length + 1;
  const columns = Math.min(grid.width, Math.floor((frame.width - labelWidth - 2) / pitch));
  const rows = Math.min(grid.height, frame.height - 1);
  // A small room is given air: a blank line between its rows makes the fields about square.
  const rowPitch = 2 * grid.height <= frame.height ? 2 : 1;
  const first = {
    x: scrollStart(cursor.x, columns, grid.width),
    y: scrollStart(cursor.y, rows, grid.height),
  };
  const map = frame.part({
    x: (frame.width - (labelWidth + columns * pitch + 2)) >> 1,
    y: (frame.height - (rows - 1) * rowPitch - 2) >> 1,
  });
  const left = (x: number) => labelWidth + 1 + (x - first.x) * pitch;
  const top = (y: number) => 1 + (y - first.y) * rowPitch;
  const hit = new Set(threatened.map(({ x, y }) => grid.cellAt(x, y)));

  for (let x = first.x; x < first.x + columns; x++) {
    map.text(left(x) + 1, 0, String(x + 1), x === cursor.x ? KEY_NAME : DIM);
  }
  for (let y = first.y; y < first.y + rows; y++) {
    map.text(0, top(y), String(y + 1).padStart(labelWidth - 1), y === cursor.y ? KEY_NAME : DIM);
    for (let x = first.x; x < first.x + columns; x++) {
      const cell = grid.cellAt(x, y);
      const mark = marks.get(cell);
      const text = padEnd(mark?.text ?? (hit.has(cell) ? ' *' : ' ·'), cellWidth);
      map.text(left(x), top(y), text, styleOf(world, mark?.entity, hero, hit.has(cell)));
    }
  }
  map.text(left(cursor.x) - 1, top(cursor.y), '[', KEY_NAME);
  map.text(left(cursor.x) + cellWidth, top(cursor.y), ']', KEY_NAME);

  const right = left(first.x + columns);
  if (first.x > 0) map.text(labelWidth, 0, '<', HEADING);
  if (first.x + columns < grid.width) map.text(right, 0, '>', HEADING);
  if (first.y > 0) map.text(right, top(first.y), '^', HEADING);
  if (first.y + rows < grid.height) map.text(right, top(first.y + rows - 1), 'v', HEADING);
}

function styleOf(world: World, entity: Entity | undefined, hero: Entity, isHit: boolean): Style {
  if (entity === undefined) return isHit ? HIT : DIM;
  if (isHit) return world.has(entity, Player) ? ALLY_HIT : HIT;
  return { color: world.get(entity, Glyph.color), bold: world.has(entity, Health), inverse: entity === hero };
}
