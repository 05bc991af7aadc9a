import { moveRows, WHEN_BLOCKED, type WhenBlocked } from '../grid/moves.js';
import type { Placement } from '../grid/placement.js';
import { Position } from '../grid/spatial.js';
import type { ComponentSchema, Field } from './component.js';
import { type Entity, NO_ENTITY } from './entity.js';
import type { Query } from './query.js';
import { type Column, Storage } from './storage/column.js';
import type { Columns } from './storage/columns.js';
import type { DerivedValues } from './storage/derived-values.js';
import type { QueryCache } from './storage/query-cache.js';
import type { Run } from './storage/row-set.js';
import type { Rows } from './storage/rows.js';

/** A field's values by row, for reading only. */
export interface ReadonlyNumbers extends ArrayLike<number>, Iterable<number> {}

/** A field's values by row. A boolean is 0 or 1, and a choice is the index of its option. */
export interface Numbers extends ReadonlyNumbers {
  [row: number]: number;
}

/** A field that a batch can give as an array: a number, a boolean or a choice. */
export type NumericField = Field<number> | Field<boolean> | Field<string>;

/** The fields that say where each entity of a batch is to go. */
export interface MoveFields {
  /** An entity moves only if this field is true. The move sets the field to false. */
  readonly when: Field<boolean>;
  readonly x: Field<number>;
  readonly y: Field<number>;
  /** A choice of `sidestep`, `stay` and `enter`, in that order. */
  readonly whenBlocked: Field<WhenBlocked>;
}

interface WorldParts {
  readonly rows: Rows;
  readonly columns: Columns;
  readonly placement: Placement;
  readonly derivedValues: DerivedValues;
}

/**
 * A query's entities as rows of typed arrays. The batch and its arrays are valid only during the callback of
 * `world.batch`.
 */
export class Batch {
  private readonly matching: QueryCache;
  private isOpen = true;
  private hasTouchedAll = false;

  /** @internal */
  constructor(
    private readonly world: WorldParts,
    private readonly query: Query,
  ) {
    this.matching = world.rows.matching(query);
    world.rows.openBatches++;
  }

  /** The row of each matching entity, oldest first. */
  get rows(): ReadonlyNumbers {
    this.requireOpen();
    return this.matching.rows;
  }

  /** The same rows as stretches of neighbours, which are quicker to loop over unless most are very short. */
  get runs(): readonly Run[] {
    this.requireOpen();
    return this.matching.runs;
  }

  /** @internal */
  close(): void {
    this.isOpen = false;
    this.world.rows.openBatches--;
  }

  entityAt(row: number): Entity {
    this.requireOpen();
    return this.world.rows.serials.byRow[row] ?? NO_ENTITY;
  }

  read(field: NumericField): ReadonlyNumbers {
    return numbersOf(this.column(field));
  }

  /** What is written is not checked until a snapshot is taken, and an int field drops any fraction. */
  write(field: NumericField): Numbers {
    const column = this.column(field);
    if (column.isWatched) this.beforeWatchedWrite(column);
    column.isUnchecked = true;
    column.worklist?.noteAll(this.matching.rows);
    if (!this.hasTouchedAll) this.touchAll();
    return numbersOf(column);
  }

  /** Moves the entities to the cells that their fields name, oldest first, as Collision does. */
  move({ when, x, y, whenBlocked }: MoveFields): void {
    if (!this.requires(Position.schema)) throw new Error('only a query with Position can move');
    const rules = this.ints(whenBlocked, 'choice');
    const options = whenBlocked.type.kind === 'choice' ? whenBlocked.type.options : [];
    if (options !== WHEN_BLOCKED && !options.every((option, index) => option === WHEN_BLOCKED[index])) {
      throw new Error(`${whenBlocked.label} must be a choice of ${WHEN_BLOCKED.join(', ')}, in that order`);
    }
    const pending = this.ints(when, 'boolean');
    const moves = { pending, toX: this.ints(x, 'int'), toY: this.ints(y, 'int'), rules };
    this.world.derivedValues.noteChangeToAll(when.owner);
    if (!this.hasTouchedAll) this.touchAll();
    moveRows(this.world.placement, this.matching.rows, moves);
  }

  private beforeWatchedWrite({ field, ownsEntities }: Column): void {
    if (field.owner === Position.schema) throw new Error('use batch.move or world.place to move entities');
    if (ownsEntities) throw new Error(`${field.label} owns its entity; use world.set`);
    this.world.derivedValues.noteChangeToAll(field.owner);
  }

  /** A loop, because `includes` is a call that costs more than the search. */
  private requires(schema: ComponentSchema): boolean {
    const { all } = this.query;
    for (let index = 0; index < all.length; index++) if (all[index] === schema) return true;
    return false;
  }

  /** Writes to a lent array cannot be seen, so every row of the batch counts as changed. */
  private touchAll(): void {
    const { tracker } = this.world.rows;
    if (tracker === undefined) return;
    const rows = this.matching.rows;
    for (let index = 0; index < rows.length; index++) tracker.touch(rows[index]!);
    this.hasTouchedAll = true;
  }

  private ints(field: NumericField, kind: string): Int32Array {
    const { ints } = this.column(field);
    if (field.type.kind !== kind) throw new Error(`${field.label} must be a field.${kind}()`);
    return ints;
  }

  private column(field: NumericField): Column {
    this.requireOpen();
    const column = this.world.columns.of(field);
    if (!this.requires(field.owner)) {
      throw new Error(
        `${field.label} is not in this batch, since its query does not require ${field.owner.name}`,
      );
    }
    if (column.storage === Storage.Other) {
      throw new Error(`${field.label} is not kept as numbers; use world.get and world.set`);
    }
    return column;
  }

  private requireOpen(): void {
    if (!this.isOpen) throw new Error('a batch can be used only inside the callback of world.batch');
  }
}

function numbersOf(column: Column): Numbers {
  return column.storage === Storage.Float ? column.floats : column.ints;
}
