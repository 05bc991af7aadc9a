import { type ComponentSchema, type Field, requireKnownFields, startingValue } from '../component.js';
import type { Row } from '../entity.js';
import { putAt } from './arrays.js';
import { Column, encode, Storage } from './column.js';
import type { ByRow, Rows } from './rows.js';

/** The columns in which an archetype has values. */
export interface Layout {
  readonly intColumns: readonly Column[];
  /** The columns of floats and of other values. */
  readonly otherColumns: readonly Column[];
  readonly ownsEntities: boolean;
}

/** A world's columns, each made when its field is first used. */
export class Columns implements ByRow {
  /** By field id. */
  private readonly columns: (Column | undefined)[] = [];
  private readonly made: Column[] = [];
  /** By archetype id. */
  private readonly layouts: (Layout | undefined)[] = [];

  constructor(private readonly rows: Rows) {
    rows.follow(this);
  }

  of(field: Field): Column {
    return this.columns[field?.id] ?? this.create(field);
  }

  layoutOf(archetypeId: number): Layout {
    return this.layouts[archetypeId] ?? this.createLayout(archetypeId);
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

  /** Reads a component's values, and throws if a batch has left a value that could not be saved and loaded again. */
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
    for (const column of this.made) column.closeUp(survivors);
  }

  blank(start: Row, end: Row): void {
    for (const column of this.made) column.blank(start, end);
  }

  private createLayout(archetypeId: number): Layout {
    const schemas = this.rows.archetypes.byId[archetypeId]?.schemas ?? [];
    const columns = schemas.flatMap(({ fields }) => fields.map((field) => this.of(field)));
    const holdsInts = ({ storage }: Column) => storage !== Storage.Float && storage !== Storage.Other;
    return putAt(this.layouts, archetypeId, {
      intColumns: columns.filter(holdsInts),
      otherColumns: columns.filter((column) => !holdsInts(column)),
      ownsEntities: columns.some((column) => column.ownsEntities),
    });
  }

  private create(field: Field): Column {
    if (!field?.owner) throw new Error('expected a field of a component, such as Health.max');
    const column = new Column(field, this.rows);
    this.made.push(column);
    return putAt(this.columns, field.id, column);
  }
}
