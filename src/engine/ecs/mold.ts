import { Position, Solid } from '../grid/spatial.js';
import type { Column } from './column.js';
import type { ComponentSchema, ComponentValues, Field } from './component.js';
import type { Entity, Slot } from './entity.js';
import { capacityFor } from './grow.js';
import type { Prefab } from './prefab.js';
import type { Stores } from './stores.js';

export type OwnedField = Field<Entity | readonly Entity[]>;

function ownsEntities(field: Field): field is OwnedField {
  const { type } = field;
  const element = type.kind === 'list' ? type.of : type;
  return element.kind === 'entity' && element.owned === true;
}

/** The fields whose entities are despawned along with their owner. */
export function ownedFieldsOf(schemas: readonly ComponentSchema[]): OwnedField[] {
  const owned: OwnedField[] = [];
  for (const schema of schemas) for (const field of schema.fields) if (ownsEntities(field)) owned.push(field);
  return owned;
}

interface Filling {
  readonly column: Column;
  readonly value: unknown;
}

/** A prefab compiled for one world: all that a spawn has to do, worked out once. */
export class Mold {
  readonly typeName: string;
  readonly schemas: readonly ComponentSchema[];
  readonly isSolid: boolean;
  readonly ownedFields: readonly OwnedField[];
  // A list for each kind of array, because a line that writes to only one kind is several times faster.
  private readonly ints: Filling[] = [];
  private readonly floats: Filling[] = [];
  private readonly others: Filling[] = [];
  private capacity = 0;

  /** A world's molds are numbered from 0. A placed one has Position, whose values it leaves to Placement. */
  constructor(
    readonly id: number,
    prefab: Prefab,
    isPlaced: boolean,
    stores: Stores,
  ) {
    const parts = prefab.parts.filter((part) => part.component !== Position);
    const schemas = parts.map((part) => part.component.schema);
    this.typeName = prefab.name;
    this.schemas = isPlaced ? [...schemas, Position.schema] : schemas;
    this.isSolid = schemas.includes(Solid.schema);
    this.ownedFields = ownedFieldsOf(schemas);
    for (const part of parts) this.addFillings(part, stores);
  }

  /** Writes the prefab's values into a slot. */
  stamp(slot: Slot): void {
    if (slot >= this.capacity) this.reserve(slot);
    for (const { column, value } of this.ints) column.data[slot] = value;
    for (const { column, value } of this.floats) column.data[slot] = value;
    for (const { column, value } of this.others) column.data[slot] = value;
  }

  private addFillings({ component, values }: ComponentValues, stores: Stores): void {
    for (const field of component.schema.fields) {
      const column = stores.column(field);
      this.fillingsFor(column).push({ column, value: column.encode(values[field.name]) });
    }
  }

  private fillingsFor({ data }: Column): Filling[] {
    if (data instanceof Int32Array) return this.ints;
    return data instanceof Float64Array ? this.floats : this.others;
  }

  private reserve(slot: Slot): void {
    for (const fillings of [this.ints, this.floats, this.others]) {
      for (const { column } of fillings) column.reserve(slot);
    }
    // Columns grow in the same steps, so each now has at least this much.
    this.capacity = capacityFor(slot);
  }
}
