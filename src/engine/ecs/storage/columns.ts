import { type ComponentSchema, type Field, requireKnownFields, startingValue } from '../component.js';
import type { Row } from '../entity.js';
import { putAt } from './arrays.js';
import { Column, encode } from './column.js';
import { ColumnPair } from './column-pair.js';
import type { ByRow, Rows } from './rows.js';

/** A world's columns, each made when its field is first used. */
export class Columns implements ByRow {
  /** By field id. */
  private readonly columns: (Column | undefined)[] = [];

  private lastPair: ColumnPair | undefined;

  constructor(private readonly rows: Rows) {
    rows.follow(this);
  }

  of(field: Field): Column {
    return this.columns[field?.id] ?? this.create(field);
  }

  /** The last pair is kept, since a system sets the same two fields for one entity after another. */
  pairOf(first: Field, second: Field): ColumnPair {
    const last = this.lastPair;
    if (last !== undefined && last.firstField === first && last.secondField === second) return last;
    this.lastPair = new ColumnPair(this.of(first), this.of(second), this.rows);
    return this.lastPair;
  }

  /** Sets every field of a component; those that are not given start afresh. */
  writeAll(row: Row, schema: ComponentSchema, given: Readonly<Record<string, unknown>>): void {
    requireKnownFields(schema, given);
    const { fields } = schema;
    for (let index = 0; index < fields.length; index++) {
      const column = this.of(fields[index]!);
      column.reserve(row);
      column.write(row, startingValue(column.field, given));
    }
  }

  readAll(row: Row, schema: ComponentSchema): Record<string, unknown> {
    const values: Record<string, unknown> = {};
    for (const field of schema.fields) values[field.name] = this.of(field).read(row);
    return values;
  }

  /** As `readAll`, but it throws if a batch has left a value that could not be saved and loaded again. */
  readToSave(row: Row, schema: ComponentSchema): Record<string, unknown> {
    const { fields } = schema;
    const values: Record<string, unknown> = {};
    for (let index = 0; index < fields.length; index++) {
      const column = this.of(fields[index]!);
      const value = column.read(row);
      if (column.isUnchecked) encode(column.field, value);
      values[column.field.name] = value;
    }
    return values;
  }

  closeUp(survivors: Int32Array): void {
    for (const column of this.columns) column?.closeUp(survivors);
  }

  private create(field: Field): Column {
    if (!field?.owner) throw new Error('expected a field of a component, such as Health.max');
    return putAt(this.columns, field.id, new Column(field, this.rows));
  }
}
