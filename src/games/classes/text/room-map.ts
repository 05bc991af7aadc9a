import { defineDerived } from '../../../engine/derived.js';
import type { Entity } from '../../../engine/entity.js';
import type { World } from '../../../engine/world.js';
import { labelOf } from '../characters.js';
import { Door, Enemy, Glyph, Lock, Solid } from '../components/index.js';
import { onTheMap } from '../state.js';

const NARROWEST_CELL = 3;

/** What shows on a field that is not empty. */
export interface Mark {
  readonly cell: number;
  readonly entity: Entity;
  /** `#D2`, ` Z1`, ` W`: the lock symbol or a space, the letter, and any id. */
  readonly text: string;
}

const markText = defineDerived([Glyph, Lock, Enemy, Door], (world, entity) => {
  const label = (world.has(entity, Lock) ? '#' : ' ') + labelOf(world, entity);
  return world.has(entity, Door) ? label + world.get(entity, Door.to) : label;
});

/** The marks in reading order. Of several entities on a field, the solid one shows, else the oldest. */
export function marksOf(world: World): Mark[] {
  const entities = world.all(onTheMap);
  const marks: Mark[] = [];
  for (let index = 0; index < entities.length; index++) {
    const entity = entities[index]!;
    insert(world, marks, { cell: world.cellOf(entity), entity, text: world.derived(entity, markText) });
  }
  return marks;
}

/** An insertion sort, which for the handful of entities in a room is several times faster than `sort`. */
function insert(world: World, marks: Mark[], mark: Mark): void {
  let index = marks.length;
  while (index > 0 && marks[index - 1]!.cell > mark.cell) index--;
  if (index > 0 && marks[index - 1]!.cell === mark.cell) {
    if (world.has(mark.entity, Solid)) marks[index - 1] = mark;
    return;
  }
  for (let later = marks.length; later > index; later--) marks[later] = marks[later - 1]!;
  marks[index] = mark;
}

/** Wide enough for the longest mark and the largest column number. */
export function cellWidthFor(columns: number, marks: readonly Mark[]): number {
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
}

/** Draws the room's grid. It is drawn after every action, so the empty drawing is kept and filled in. */
export class RoomMap {
  private empty: EmptyMap | undefined;

  draw(world: World): string {
    const marks = marksOf(world);
    const { width, height } = world.grid;
    const cellWidth = cellWidthFor(width, marks);
    if (this.empty?.width !== width || this.empty.height !== height || this.empty.cellWidth !== cellWidth) {
      this.empty = new EmptyMap(width, height, cellWidth);
    }

    let drawing = '';
    let copied = 0;
    for (const { cell, text } of marks) {
      const start = this.empty.offsetOf(cell);
      drawing += this.empty.text.slice(copied, start) + text;
      copied = start + text.length;
    }
    return drawing + this.empty.text.slice(copied);
  }
}
