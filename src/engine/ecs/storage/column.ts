import { type Field, ownsEntities } from '../component.js';
import type { Row } from '../entity.js';
import { validate } from '../validate.js';
import type { Answers } from './archetypes.js';
import { closeUpInts, NO_INTS, newFloats, survivorsWithin, withCapacity } from './arrays.js';
import type { RowNotes } from './row-notes.js';
import type { Rows } from './rows.js';

/** How a field's values are kept. An enum, because the bundler writes its numbers into the hot paths. */
export enum Storage {
  Int,
  Float,
  /** In `ints`, as 0 or 1. */
  Boolean,
  /** In `ints`, as the index of the option. */
  Choice,
  Other,
}

const STORAGE_BY_KIND: Readonly<Record<string, Storage>> = {
  int: Storage.Int,
  entity: Storage.Int,
  number: Storage.Float,
  boolean: Storage.Boolean,
  choice: Storage.Choice,
};

export function storageOf({ type }: Field): Storage {
  return STORAGE_BY_KIND[type.kind] ?? Storage.Other;
}

/** A value as a column stores it. A typed array would turn anything into a number, so the value is checked first. */
export function encode(field: Field, value: unknown): unknown {
  const { type, label } = field;
  const valid = validate(type, value, label);
  if (type.kind === 'choice') return type.options.indexOf(valid as string);
  return type.kind === 'boolean' ? Number(valid) : valid;
}

const NO_FLOATS = new Float64Array(0);

/**
 * One field's values for a whole world, by row. A column uses one of three arrays, since a line of code that
 * meets only one kind of array is several times faster. The array is replaced when the column grows.
 */
export class Column {
  ints: Int32Array = NO_INTS;
  floats: Float64Array = NO_FLOATS;
  others: unknown[] = [];
  capacity = 0;
  /** True once a batch has written to this column, which skips validation. */
  isUnchecked = false;
  /** Whether a write matters to more than the column: to the grid, an owned entity or a derived value. */
  isWatched: boolean;
  /** The worklist that follows this column, if there is one. */
  worklist: RowNotes | undefined = undefined;
  readonly storage: Storage;
  readonly ownsEntities: boolean;
  /** Which archetypes have the field. */
  readonly members: Answers;
  private readonly options: readonly string[];

  constructor(
    readonly field: Field,
    private readonly rows: Rows,
  ) {
    const { type } = field;
    this.storage = storageOf(field);
    this.ownsEntities = ownsEntities(field);
    this.isWatched = this.ownsEntities;
    this.members = rows.archetypes.having(field.owner);
    this.options = type.kind === 'choice' ? type.options : [];
  }

  reserve(row: Row): void {
    if (row >= this.capacity) this.grow(this.rows.capacityFor(row));
  }

  read(row: Row): unknown {
    const { storage } = this;
    if (storage === Storage.Int) return this.ints[row];
    if (storage === Storage.Float) return this.floats[row];
    if (storage === Storage.Other) return this.others[row];
    return storage === Storage.Boolean ? this.ints[row] !== 0 : this.options[this.ints[row]!];
  }

  write(row: Row, value: unknown): void {
    this.rows.touch(row);
    // The commonest case stands alone, so that it is short enough to be inlined.
    if (this.storage === Storage.Int && typeof value === 'number' && (value << 1) >> 1 === value) {
      this.ints[row] = value;
    } else {
      this.writeAny(row, value);
    }
    // A zero is noted too, since a branch on the value is often mispredicted.
    this.worklist?.note(row);
  }

  private writeAny(row: Row, value: unknown): void {
    const encoded =
      this.storage === Storage.Float && Number.isFinite(value) ? value : encode(this.field, value);
    if (this.storage === Storage.Float) this.floats[row] = encoded as number;
    else if (this.storage === Storage.Other) this.others[row] = encoded;
    else this.ints[row] = encoded as number;
  }

  /** Writes back what `ints` once held. */
  restoreInt(row: Row, stored: number): void {
    this.ints[row] = stored;
    if (this.worklist !== undefined && stored !== 0) this.worklist.note(row);
  }

  /** Writes back what `floats` or `others` once held. */
  restoreOther(row: Row, stored: unknown): void {
    if (this.storage === Storage.Float) this.floats[row] = stored as number;
    else this.others[row] = stored;
  }

  blank(start: Row, end: Row): void {
    const stop = Math.min(end, this.capacity);
    for (let row = start; row < stop; row++) {
      if (this.storage === Storage.Float) this.floats[row] = 0;
      else if (this.storage === Storage.Other) this.others[row] = undefined;
      else this.ints[row] = 0;
    }
  }

  closeUp(survivors: Int32Array): void {
    const { floats, others } = this;
    const count = survivorsWithin(survivors, this.capacity);
    if (this.storage === Storage.Float) {
      for (let row = 0; row < count; row++) floats[row] = floats[survivors[row]!]!;
      floats.fill(0, count);
    } else if (this.storage === Storage.Other) {
      for (let row = 0; row < count; row++) others[row] = others[survivors[row]!];
      others.fill(undefined, count);
    } else {
      closeUpInts(this.ints, survivors);
    }
  }

  private grow(capacity: number): void {
    if (this.storage === Storage.Float) {
      const larger = newFloats(capacity);
      larger.set(this.floats);
      this.floats = larger;
    } else if (this.storage === Storage.Other) {
      const added = new Array<unknown>(capacity - this.capacity).fill(undefined);
      this.others = this.capacity === 0 ? added : this.others.concat(added);
    } else {
      this.ints = withCapacity(this.ints, capacity);
    }
    this.capacity = capacity;
  }
}
