import type { Entity } from '../../../engine/entity.js';
import type { World } from '../../../engine/world.js';
import { textWidth } from '../../../text/width.js';
import { labelOf } from '../characters.js';
import { Door, Lock, Solid } from '../components/index.js';
import { onTheMap } from '../state.js';

const NARROWEST_CELL = 3;

/** `#D2`, ` Z1`, ` W`: the lock symbol or a space, the letter, and any id. */
export function markOf(world: World, entity: Entity): string {
  const symbol = world.has(entity, Lock) ? '#' : ' ';
  return symbol + labelOf(world, entity) + (world.has(entity, Door) ? world.get(entity, Door.to) : '');
}

/** What shows on each field that is not empty, by cell: the solid entity, else the oldest. */
export function visibleEntities(world: World): Map<number, Entity> {
  const visible = new Map<number, Entity>();
  for (const entity of world.all(onTheMap)) {
    const { x, y } = world.positionOf(entity);
    const cell = world.grid.cellAt(x, y);
    if (!visible.has(cell) || world.has(entity, Solid)) visible.set(cell, entity);
  }
  return visible;
}

/** Wide enough for the longest mark and the largest column number. */
export function cellWidthFor(columns: number, marks: Iterable<string>): number {
  let width = Math.max(NARROWEST_CELL, String(columns).length + 1);
  for (const mark of marks) if (mark.length > width) width = Math.max(width, textWidth(mark));
  return width;
}

/** An empty room's drawing, with where in it each field's text goes. */
class EmptyMap {
  readonly text: string;
  private readonly firstField: number;
  private readonly rowLength: number;

  constructor(
    readonly width: number,
    readonly height: number,
    readonly cellWidth: number,
  ) {
    const labelWidth = String(height).length;
    const indent = ' '.repeat(labelWidth + 2);
    const numbers = Array.from({ length: width }, (_, x) => ` ${x + 1}`.padEnd(cellWidth + 1));
    const heading = `${indent} ${numbers.join('')}\n`;
    const border = `${indent}${`+${'-'.repeat(cellWidth)}`.repeat(width)}+\n`;
    const fields = `${`|${' '.repeat(cellWidth)}`.repeat(width)}|\n`;
    const rows = Array.from(
      { length: height },
      (_, y) => ` ${String(y + 1).padStart(labelWidth)} ${fields}${border}`,
    );
    this.text = heading + border + rows.join('');
    this.firstField = heading.length + border.length + indent.length + 1;
    this.rowLength = 2 * border.length;
  }

  offsetOf(cell: number): number {
    const row = Math.floor(cell / this.width);
    return this.firstField + row * this.rowLength + (cell % this.width) * (this.cellWidth + 1);
  }
}

/** Draws the room's grid. It is drawn after every action, so the empty drawing is kept and filled in. */
export class RoomMap {
  private empty: EmptyMap | undefined;

  draw(world: World): string {
    const marks = [...visibleEntities(world)].map(([cell, entity]) => ({
      cell,
      text: markOf(world, entity),
    }));
    marks.sort((a, b) => a.cell - b.cell);
    const { width, height } = world.grid;
    const cellWidth = cellWidthFor(
      width,
      marks.map((mark) => mark.text),
    );
    if (this.empty?.width !== width || this.empty.height !== height || this.empty.cellWidth !== cellWidth) {
      this.empty = new EmptyMap(width, height, cellWidth);
    }

    let drawing = '';
    let copied = 0;
    for (const { cell, text } of marks) {
      const start = this.empty.offsetOf(cell);
      drawing += this.empty.text.slice(copied, start) + text;
      copied = start + textWidth(text);
    }
    return drawing + this.empty.text.slice(copied);
  }
}
