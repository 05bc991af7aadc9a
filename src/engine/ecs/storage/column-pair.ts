import type { Field } from '../component.js';
import type { Row } from '../entity.js';
import type { Answers } from './archetypes.js';
import type { Column } from './column.js';
import type { Rows } from './rows.js';

/** Two columns that are written together. */
export class ColumnPair {
  readonly firstField: Field;
  readonly secondField: Field;
  private readonly members: Answers;
  /** Whether both are int fields of one component. */
  private readonly areInts: boolean;

  constructor(
    private readonly first: Column,
    private readonly second: Column,
    private readonly rows: Rows,
  ) {
    this.firstField = first.field;
    this.secondField = second.field;
    this.members = first.members;
    this.areInts =
      first.members === second.members && [first, second].every(({ field }) => field.type.kind === 'int');
  }

  /** Writes both if that takes no more than storing two small whole numbers, and says whether it did. */
  tryWrite(row: Row, one: number, other: number): boolean {
    const { first, second } = this;
    if (!this.areInts || first.isWatched || this.members[this.rows.archetypeIds[row]!] === 0) return false;
    if (typeof one !== 'number' || typeof other !== 'number') return false;
    if ((one << 1) >> 1 !== one || (other << 1) >> 1 !== other) return false;
    first.ints[row] = one;
    second.ints[row] = other;
    return true;
  }
}
