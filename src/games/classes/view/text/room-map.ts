import { type Batch, Position, placed, type World } from 'undercroft';
import { defineDerived } from 'undercroft/kit';
import { labelOf } from '../../rules/characters.js';
import { Door, Enemy, Glyph, Lock, Solid } from '../../rules/components/index.js';

const NARROWEST_CELL = 3;

/** `#D2`, ` Z1`, ` W`: the lock symbol or a space, the letter, and any id. Empty for what is not drawn. */
const markText = defineDerived([Glyph, Lock, Enemy, Door], (world, entity) => {
  if (!world.has(entity, Glyph)) return '';
  const label = (world.has(entity, Lock) ? '#' : ' ') + labelOf(world, entity);
  return world.has(entity, Door) ? label + world.get(entity, Door.to) : label;
});

/** The drawing of an empty room, and the offset at which each cell's text goes. */
class EmptyMap {
  readonly text: string;
  private readonly firstCell: number;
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
    const cells = `${`|${' '.repeat(cellWidth)}`.repeat(width)}|\n`;
    const rows = Array.from(
      { length: height },
      (_, y) => ` ${String(y + 1).padStart(labelWidth)} ${cells}${border}`,
    );
    this.text = heading + border + rows.join('');
    this.firstCell = heading.length + border.length + indent.length + 1;
    this.rowLength = 2 * border.length;
  }

  offsetOf(x: number, y: number): number {
    return this.firstCell + y * this.rowLength + x * (this.cellWidth + 1);
  }
}

/** Draws the room's grid. That is done after every action, so the empty room's drawing is kept. */
export class RoomMap {
  private empty = new EmptyMap(0, 0, 0);
  private keys = new Float64Array(0);

  draw(world: World): string {
    const { width, height } = world.grid;
    const entities = world.all(placed);
    const marks: string[] = [];
    let cellWidth = Math.max(NARROWEST_CELL, String(width).length + 1);
    for (let index = 0; index < entities.length; index++) {
      const mark = world.derived(entities[index]!, markText);
      marks.push(mark);
      if (mark.length > cellWidth) cellWidth = mark.length;
    }
    const { empty } = this;
    if (empty.width !== width || empty.height !== height || empty.cellWidth !== cellWidth) {
      this.empty = new EmptyMap(width, height, cellWidth);
    }
    return world.batch(placed, (batch) => this.withMarks(world, batch, marks));
  }

  /** Of several entities on a cell, the solid entity is shown, or else the oldest. */
  private withMarks(world: World, batch: Batch, marks: readonly string[]): string {
    const { empty } = this;
    const { rows } = batch;
    const xs = batch.read(Position.x);
    const ys = batch.read(Position.y);
    // Each key is a mark's offset and its index in one number, since a typed array sorts with no callback.
    if (this.keys.length !== rows.length) this.keys = new Float64Array(rows.length);
    const { keys } = this;
    for (let index = 0; index < rows.length; index++) {
      keys[index] = empty.offsetOf(xs[rows[index]!]!, ys[rows[index]!]!) * rows.length + index;
    }
    keys.sort();
    let drawing = '';
    let start = 0;
    let shown = '';
    for (let place = 0; place < keys.length; place++) {
      const offset = Math.floor(keys[place]! / rows.length);
      const index = keys[place]! - offset * rows.length;
      if (marks[index] === '') continue;
      if (offset !== start) drawing += shown + empty.text.slice(start + shown.length, offset);
      else if (!world.has(batch.entityAt(rows[index]!), Solid)) continue;
      start = offset;
      shown = marks[index]!;
    }
    return drawing + shown + empty.text.slice(start + shown.length);
  }
}
