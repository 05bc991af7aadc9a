import type { Row } from '../entity.js';
import { capacityFor, NO_INTS, withCapacity } from './arrays.js';
import type { Column } from './column.js';
import type { DerivedValues } from './derived-values.js';
import type { QueryCache } from './query-cache.js';
import type { RowNotes } from './row-notes.js';
import type { Rows } from './rows.js';

/** Past this many notes, and a sixteenth of the query's rows, a scan of the query is cheaper than the notes. */
const MANY = 32;

/**
 * A worklist in one world. A row is noted when one of the columns is written, and when the row joins the query, which
 * also covers spawns and close-ups. A note is only a hint: the rows are checked when they are listed.
 */
export class WaitingRows implements RowNotes {
  /** Whether any row of the query may be waiting, so that notes are of no use. */
  private isOverrun = true;
  /** The first `noteCount` are in use. They are in no order, and a row may be there twice. */
  private notes: Int32Array = NO_INTS;
  private noteCount = 0;
  /** The part of `notes` that is in use. The view is cached, because making a view costs as much as a move. */
  private view: Int32Array = NO_INTS;

  constructor(
    private readonly rows: Rows,
    private readonly cache: QueryCache,
    private readonly columns: readonly Column[],
    /** All the columns that the work writes. */
    private readonly written: readonly Column[],
  ) {
    cache.worklists.push(this);
    for (const column of columns) column.worklist = this;
    for (const column of written) column.isUnchecked = true;
  }

  get isEmpty(): boolean {
    return !this.isOverrun && this.noteCount === 0;
  }

  note(row: Row): void {
    // This test stands alone, so that it is short enough to be inlined into every write.
    if (!this.isOverrun) this.addNote(row);
  }

  private addNote(row: Row): void {
    const { noteCount } = this;
    if (noteCount > 0 && this.notes[noteCount - 1] === row) return;
    if (this.reserve(1)) this.notes[this.noteCount++] = row;
  }

  noteRange(start: Row, end: Row): void {
    if (this.isOverrun || !this.reserve(end - start)) return;
    for (let row = start; row < end; row++) this.notes[this.noteCount++] = row;
  }

  noteAll(rows: Int32Array): void {
    if (this.isOverrun || !this.reserve(rows.length)) return;
    for (let index = 0; index < rows.length; index++) this.notes[this.noteCount++] = rows[index]!;
  }

  /** The rows that are waiting, in rising order. The next note overwrites the list. */
  list(): Int32Array {
    const candidates = this.isOverrun ? this.cache.rows : this.sortedNotes();
    const count = this.isOverrun ? candidates.length : this.noteCount;
    if (count > this.notes.length) this.grow(count);
    const { notes } = this;
    let kept = 0;
    for (let index = 0; index < count; index++) {
      const row = candidates[index]!;
      if ((kept === 0 || notes[kept - 1] !== row) && this.isWaiting(row)) notes[kept++] = row;
    }
    this.isOverrun &&= this.rows.openBatches > 0;
    this.noteCount = kept;
    return this.front();
  }

  /**
   * Starts the work, and gives its rows. Where many are waiting it gives all of the query's rows, since the work
   * passes over the others faster than `list` would, unless a tracker has to be told of each row.
   */
  take(derivedValues: DerivedValues): Int32Array {
    const { tracker } = this.rows;
    const taken = this.isOverrun && tracker === undefined ? this.cache.rows : this.list();
    // The work's own writes need no notes, and if it throws then any row may still be waiting.
    this.isOverrun = true;
    if (tracker) for (let index = 0; index < taken.length; index++) tracker.touch(taken[index]!);
    for (let index = 0; index < this.written.length; index++) {
      const { isWatched, field, worklist } = this.written[index]!;
      if (isWatched) derivedValues.noteChangeToAll(field.owner);
      if (worklist !== this) worklist?.noteAll(taken);
    }
    return taken;
  }

  /** The work has cleared the columns in every row that was taken. */
  finish(): void {
    // A batch that is still open around the work may yet write to a column that it was lent.
    this.isOverrun = this.rows.openBatches > 0;
    this.noteCount = 0;
  }

  private isWaiting(row: Row): boolean {
    if (this.cache.matches[this.rows.archetypeIds[row]!] !== 1) return false;
    const { columns } = this;
    for (let index = 0; index < columns.length; index++) if (columns[index]!.ints[row] !== 0) return true;
    return false;
  }

  private sortedNotes(): Int32Array {
    const { notes, noteCount } = this;
    for (let index = 1; index < noteCount; index++) {
      if (notes[index - 1]! > notes[index]!) return this.front().sort();
    }
    return notes;
  }

  private front(): Int32Array {
    if (this.view.length !== this.noteCount) this.view = this.notes.subarray(0, this.noteCount);
    return this.view;
  }

  /** Makes room for more notes, or gives up on notes and returns false. */
  private reserve(more: number): boolean {
    const count = this.noteCount + more;
    if (count > MANY && count > this.cache.count >> 4) this.isOverrun = true;
    else if (count > this.notes.length) this.grow(count);
    return !this.isOverrun;
  }

  private grow(count: number): void {
    this.notes = withCapacity(this.notes, capacityFor(count));
    this.view = NO_INTS;
  }
}
