import { type ComponentSchema, type Field, requireKnownFields, startingValue } from '../component.js';
import type { Row } from '../entity.js';
import { putAt } from './arrays.js';
import { Column, encode } from './column.js';
import type { ByRow, Rows } from './rows.js';

/** A world's columns, each made when its field is first used. */
export class Columns implements ByRow {
  /** By field id. */
  private readonly columns: (Column | undefined)[] = [];

  constructor(private readonly rows: Rows) {
    rows.follow(this);
  }

  of(field: Field): Column {
    return this.columns[field?.id] ?? this.create(field);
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

  /** Throws if a batch has left a value in this row that could not be saved and loaded again. */
  validate(row: Row, schema: ComponentSchema): void {
    for (const field of schema.fields) {
      const column = this.of(field);
      if (column.isUnchecked) encode(field, column.read(row));
    }
  }

  closeUp(survivors: Int32Array): void {
    for (const column of this.columns) column?.closeUp(survivors);
  }

  private create(field: Field): Column {
    if (!field?.owner) throw new Error('expected a field of a component, such as Health.max');
    return putAt(this.columns, field.id, new Column(field, this.rows));
  }
}
