import { defineDerived } from '../../../../engine/ecs/derived.js';
import type { Entity } from '../../../../engine/ecs/entity.js';
import type { World } from '../../../../engine/ecs/world.js';
import { placed } from '../../../../engine/grid/spatial.js';
import { labelOf } from '../../rules/characters.js';
import { Door, Enemy, Glyph, Lock, Solid } from '../../rules/components/index.js';

const NARROWEST_CELL = 3;

/** What shows on a field that is not empty. */
export interface Mark {
  readonly entity: Entity;
  /** `#D2`, ` Z1`, ` W`: the lock symbol or a space, the letter, and any id. */
  readonly text: string;
}

/** Empty for what is not drawn. */
const markText = defineDerived([Glyph, Lock, Enemy, Door], (world, entity) => {
  if (!world.has(entity, Glyph)) return '';
  const label = (world.has(entity, Lock) ? '#' : ' ') + labelOf(world, entity);
  return world.has(entity, Door) ? label + world.get(entity, Door.to) : label;
});

/** A mark for each field that is not empty. Of several entities, the solid one shows, else the oldest. */
function marksOf(world: World): Map<number, Mark> {
  const marks = new Map<number, Mark>();
  for (const entity of world.all(placed)) {
    const text = world.derived(entity, markText);
    if (text === '') continue;
    const { x, y } = world.positionOf(entity);
    const cell = world.grid.cellAt(x, y);
    if (!marks.has(cell) || world.has(entity, Solid)) marks.set(cell, { entity, text });
  }
  return marks;
}

/** Wide enough for the longest mark and the largest column number. */
function cellWidthFor(columns: number, marks: Iterable<Mark>): number {
  let width = Math.max(NARROWEST_CELL, String(columns).length + 1);
  for (const { text } of marks) width = Math.max(width, text.length);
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

  with(marks: ReadonlyMap<number, Mark>): string {
    let drawing = '';
    let copied = 0;
    for (const cell of [...marks.keys()].sort((a, b) => a - b)) {
      const { text } = marks.get(cell)!;
      const start = this.offsetOf(cell);
      drawing += this.text.slice(copied, start) + text;
      copied = start + text.length;
    }
    return drawing + this.text.slice(copied);
  }
}

/** Draws the room's grid. That is done after every action, so the empty room's drawing is kept. */
export class RoomMap {
  private empty = new EmptyMap(0, 0, 0);

  draw(world: World): string {
    const marks = marksOf(world);
    const { width, height } = world.grid;
    const cellWidth = cellWidthFor(width, marks.values());
    if (this.empty.width !== width || this.empty.height !== height || this.empty.cellWidth !== cellWidth) {
      this.empty = new EmptyMap(width, height, cellWidth);
    }
    return this.empty.with(marks);
  }
}
