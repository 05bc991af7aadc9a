import type { Column } from './column.js';
import type { ComponentSchema, ComponentValues, Field } from './component.js';
import type { Slot } from './entity.js';
import { Solid } from './spatial.js';
import type { Stores } from './stores.js';

export function ownsEntities({ type }: Field): boolean {
  const element = type.kind === 'list' ? type.of : type;
  return element.kind === 'entity' && element.owned === true;
}

/** A prefab compiled for one world: all that a spawn has to do, worked out once. */
export class Mold {
  readonly schemas: readonly ComponentSchema[];
  readonly isSolid: boolean;
  readonly ownedFields: readonly Field[];
  private readonly columns: Column[] = [];
  private readonly values: unknown[] = [];
  private capacity = 0;

  constructor(
    readonly typeName: string,
    parts: readonly ComponentValues[],
    stores: Stores,
  ) {
    this.schemas = parts.map((part) => part.component.schema);
    this.isSolid = this.schemas.includes(Solid.schema);
    this.ownedFields = this.schemas.flatMap((schema) => schema.fields.filter(ownsEntities));
    for (const { component, values } of parts) {
      for (const field of component.schema.fields) {
        const column = stores.column(field);
        this.columns.push(column);
        this.values.push(column.encode(values[field.name]));
      }
    }
  }

  /** Writes the prefab's values into a slot. */
  stamp(slot: Slot): void {
    if (slot >= this.capacity) this.reserve(slot);
    const { columns, values } = this;
    for (let index = 0; index < columns.length; index++) columns[index]!.data[slot] = values[index];
  }

  private reserve(slot: Slot): void {
    for (const column of this.columns) column.reserve(slot);
    this.capacity = Math.min(...this.columns.map((column) => column.data.length));
  }
}
