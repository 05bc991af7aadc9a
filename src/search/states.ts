import type { AnyComponent } from '../engine/ecs/component.js';
import { NO_ENTITY, type Row } from '../engine/ecs/entity.js';
import { restoreBackdrop } from '../engine/ecs/rollback/backdrop.js';
import { eraseRow, truncateRows } from '../engine/ecs/rollback/row-images.js';
import type { RowObserver } from '../engine/ecs/storage/change-tracker.js';
import { RowList } from '../engine/ecs/storage/row-list.js';
import type { World } from '../engine/ecs/world.js';
import { Backdrops, type KnownBackdrop } from './backdrops.js';
import { type Form, Forms } from './forms.js';
import type { NumberStream } from './number-stream.js';
import { StateKey } from './state-key.js';

const NO_MORE_FORMS = 0;

/** A form for each row, or none for a row that is empty. */
type FormsByRow = (Form | undefined)[];

/**
 * Moves one world among the states of a search, at a cost that follows the rows that differ. The world is
 * `load`ed with a parent state. After each step from there, `measure` gives the child's key, `write` may store
 * the child, and `revert` returns to the parent. A state is stored as the forms that differ from the start.
 */
export class States implements RowObserver {
  /** Of the state that was last measured. */
  readonly key: StateKey;
  private readonly forms: Forms;
  private readonly backdrops: Backdrops;
  private readonly start: FormsByRow = [undefined];
  /** The first row that the start does not have. */
  private readonly startEnd: Row;
  /** A spawned entity's serial number less its row. */
  private readonly serialLead: number;

  private readonly parent: FormsByRow;
  private parentEnd: Row;
  private parentBackdrop: KnownBackdrop;
  /** The rows in which the parent differs from the start. */
  private differing = new RowList();
  /** The list that `differing` takes turns with. */
  private spare = new RowList();
  /** The sum of `StateKey.addOriginal` over the parent. */
  private parentLow: number;
  private parentHigh: number;

  /** The same as `parent`, but for the rows in `changed`. */
  private readonly child: FormsByRow;
  private childBackdrop: KnownBackdrop;
  private readonly changed = new RowList();

  constructor(
    private readonly world: World,
    interchangeable: readonly AnyComponent[],
  ) {
    const { rows } = world;
    this.startEnd = rows.end;
    this.parentEnd = rows.end;
    this.serialLead = rows.serials.settleLead(rows.end);
    this.key = new StateKey(rows.serials, rows.end, rows.serials.next);
    this.forms = new Forms(world, interchangeable);
    this.backdrops = new Backdrops(world);
    this.parentBackdrop = this.backdrops.current();
    this.childBackdrop = this.parentBackdrop;
    for (let row = 1; row < rows.end; row++) {
      this.start.push(this.forms.of(row));
      this.key.addOriginal(this.start[row]!, 1);
    }
    this.parentLow = this.key.low;
    this.parentHigh = this.key.high;
    this.parent = [...this.start];
    this.child = [...this.start];
    rows.observe(this);
  }

  /** An estimate of the memory that forms and backdrops take. */
  get bytes(): number {
    return this.forms.bytes + this.backdrops.bytes;
  }

  get hasDrawnRandomNumbers(): boolean {
    return this.backdrops.differInChance;
  }

  beforeChange(row: Row): void {
    this.changed.add(row);
  }

  /** Forms belong to rows, so no row may be renumbered. */
  keepRows(kept: Uint8Array): void {
    kept.fill(1);
  }

  closeUp(): void {
    throw new Error('the rows of a world were renumbered during a search');
  }

  /** Sets `key` to that of the world as it is now. */
  measure(): void {
    const { key, changed, parent, child, forms, startEnd } = this;
    const { end, serials } = this.world.rows;
    for (let row = this.parentEnd; row < end; row++) changed.add(row);
    key.set(this.parentLow, this.parentHigh);
    for (let index = 0; index < changed.count; index++) {
      const row = changed.rows[index]!;
      const form = row < startEnd || serials.byRow[row] !== NO_ENTITY ? forms.of(row) : undefined;
      while (child.length < row) child.push(undefined);
      child[row] = form;
      if (row >= startEnd) continue;
      key.addOriginal(parent[row]!, -1);
      key.addOriginal(form!, 1);
    }
    if (end > startEnd || forms.haveLinks) key.addRelative(child, end, forms.haveLinks);
    this.childBackdrop = this.backdrops.current(this.parentBackdrop);
    key.addBackdrop(this.childBackdrop.number);
  }

  /** Stores the state that was last measured. */
  write(stream: NumberStream): void {
    const { differing, changed } = this;
    stream.write(this.childBackdrop.number);
    stream.write(this.world.rows.end - this.startEnd);
    for (let index = 0; index < differing.count; index++) this.writeRow(stream, differing.rows[index]!);
    for (let index = 0; index < changed.count; index++) {
      const row = changed.rows[index]!;
      if (!differing.has(row)) this.writeRow(stream, row);
    }
    stream.write(NO_MORE_FORMS);
  }

  /** Returns the world to the parent state. */
  revert(): void {
    const { world, changed, parent, child, parentEnd, parentBackdrop } = this;
    const { rows } = world;
    if (world.grid !== parentBackdrop.grid) for (let row = 1; row < parentEnd; row++) changed.add(row);
    truncateRows(world, parentEnd);
    if (rows.end < parentEnd) rows.setEnd(parentEnd);
    rows.serials.next = parentEnd + this.serialLead;
    restoreBackdrop(world, parentBackdrop);
    let hasOwners = false;
    for (let index = 0; index < changed.count; index++) {
      const row = changed.rows[index]!;
      const form = row < parent.length ? parent[row] : undefined;
      if (row < child.length) child[row] = form;
      if (form) hasOwners = this.forms.images.restore(form.image) || hasOwners;
      else if (row < parentEnd) eraseRow(world, row);
    }
    if (hasOwners) this.noteClaims();
    changed.clear();
    rows.tracker!.reportAgain();
  }

  /** Makes the next state of a stream the parent, and puts the world in that state. */
  load(stream: NumberStream): void {
    const { differing: before, spare: after, parent, child, start, startEnd } = this;
    this.parentBackdrop = this.backdrops.byNumber[stream.read()]!;
    this.parentEnd = startEnd + stream.read();
    while (parent.length < this.parentEnd) parent.push(undefined);
    while (child.length < this.parentEnd) child.push(undefined);
    for (let number = stream.read(); number !== NO_MORE_FORMS; number = stream.read()) {
      const form = this.forms.byNumber[number]!;
      after.add(form.row);
      this.setInParent(form.row, form);
    }
    for (let index = 0; index < before.count; index++) {
      const row = before.rows[index]!;
      if (!after.has(row)) this.setInParent(row, row < startEnd ? start[row] : undefined);
    }
    before.clear();
    this.differing = after;
    this.spare = before;
    this.revert();
  }

  private setInParent(row: Row, form: Form | undefined): void {
    const { key } = this;
    const before = this.parent[row];
    if (before === form) return;
    this.parent[row] = form;
    this.changed.add(row);
    if (row >= this.startEnd) return;
    key.set(this.parentLow, this.parentHigh);
    key.addOriginal(before!, -1);
    key.addOriginal(form!, 1);
    this.parentLow = key.low;
    this.parentHigh = key.high;
  }

  private writeRow(stream: NumberStream, row: Row): void {
    const form = this.child[row];
    if (form && (row >= this.startEnd || form !== this.start[row])) stream.write(form.number);
  }

  private noteClaims(): void {
    const { changed, parent } = this;
    for (let index = 0; index < changed.count; index++) {
      const form = parent[changed.rows[index]!];
      if (form?.isAlive) this.forms.images.noteClaims(form.image);
    }
  }
}
