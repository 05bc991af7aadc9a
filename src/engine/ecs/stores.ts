import { Column } from './column.js';
import type { ComponentSchema, Field } from './component.js';
import type { Slot } from './entity.js';
import { putAt } from './grow.js';
import type { Memberships } from './membership.js';

/** A world's columns, each made when its field is first used. */
export class Stores {
  /** By field id. */
  readonly columns: (Column | undefined)[] = [];

  constructor(private readonly memberships: Memberships) {}

  column(field: Field): Column {
    return this.columns[field.id] ?? this.create(field);
  }

  /** The raw array of an int or boolean field, for a hot loop. Any spawn or `add` may replace it. */
  ints(field: Field<number> | Field<boolean>): Int32Array {
    return (this.columns[field.id] ?? this.create(field)).data as Int32Array;
  }

  /** Sets every field, since a reused slot still holds its last life's values. */
  writeAll(slot: Slot, schema: ComponentSchema, values: Readonly<Record<string, unknown>>): void {
    for (const field of schema.fields) {
      const column = this.column(field);
      column.reserve(slot);
      column.write(slot, values[field.name]);
    }
  }

  readAll(slot: Slot, schema: ComponentSchema): Record<string, unknown> {
    const values: Record<string, unknown> = {};
    for (const field of schema.fields) values[field.name] = this.column(field).read(slot);
    return values;
  }

  private create(field: Field): Column {
    return putAt(this.columns, field.id, new Column(field, this.memberships.membershipOf(field.owner)));
  }
}
