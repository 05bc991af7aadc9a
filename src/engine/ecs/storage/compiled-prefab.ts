import { Position, Solid } from '../../grid/spatial.js';
import type { Row } from '../entity.js';
import type { Prefab } from '../prefab.js';
import type { Archetype, Archetypes } from './archetypes.js';
import { type Column, Storage } from './column.js';
import type { Columns } from './columns.js';

/** The columns of one kind of array, and what a new entity gets in each. */
interface Fillings<T> {
  readonly columns: Column[];
  readonly values: T[];
}

/** A prefab prepared for one world: all that a spawn has to do, worked out once. */
export class CompiledPrefab {
  readonly isSolid: boolean;
  /** Whether its values name entities that it owns. */
  readonly ownsEntities: boolean;
  private unplaced: Archetype | undefined;
  private placed: Archetype | undefined;
  private readonly columns: Column[] = [];
  private readonly ints: Fillings<number> = { columns: [], values: [] };
  private readonly floats: Fillings<number> = { columns: [], values: [] };
  private readonly others: Fillings<unknown> = { columns: [], values: [] };
  /** All of its columns have at least this many rows. */
  private capacity = 0;

  /** A world's compiled prefabs are numbered from 0. */
  constructor(
    readonly id: number,
    readonly prefab: Prefab,
    columns: Columns,
    private readonly archetypes: Archetypes,
  ) {
    // Of a component that is listed twice, the later values count.
    const encoded = new Map<Column, unknown>();
    for (const { component, values } of prefab.parts) {
      if (component === Position) continue;
      for (const field of component.schema.fields) {
        encoded.set(columns.of(field), columns.of(field).encode(values[field.name]));
      }
    }
    let ownsEntities = false;
    for (const [column, value] of encoded) {
      this.addFilling(column, value);
      ownsEntities ||= column.ownsEntities && (Array.isArray(value) ? value.length : value) !== 0;
    }
    this.ownsEntities = ownsEntities;
    this.isSolid = prefab.parts.some(({ component }) => component === Solid);
  }

  get archetypeOffGrid(): Archetype {
    this.unplaced ??= this.findArchetype(false);
    return this.unplaced;
  }

  get archetypeOnGrid(): Archetype {
    this.placed ??= this.findArchetype(true);
    return this.placed;
  }

  /** Writes the prefab's values into a new row. Position is left to Placement. */
  instantiate(row: Row): void {
    if (row >= this.capacity) this.reserve(row);
    const { ints, floats, others } = this;
    for (let at = 0; at < ints.columns.length; at++) ints.columns[at]!.ints[row] = ints.values[at]!;
    for (let at = 0; at < floats.columns.length; at++) floats.columns[at]!.floats[row] = floats.values[at]!;
    for (let at = 0; at < others.columns.length; at++) others.columns[at]!.others[row] = others.values[at];
  }

  instantiateMany(first: Row, end: Row): void {
    if (end > this.capacity) this.reserve(end - 1);
    const { ints, floats, others } = this;
    for (const [at, column] of ints.columns.entries()) column.ints.fill(ints.values[at]!, first, end);
    for (const [at, column] of floats.columns.entries()) column.floats.fill(floats.values[at]!, first, end);
    for (const [at, column] of others.columns.entries()) column.others.fill(others.values[at], first, end);
  }

  private findArchetype(isPlaced: boolean): Archetype {
    const schemas = this.prefab.parts.map(({ component }) => component.schema);
    const own = schemas.filter((schema) => schema !== Position.schema);
    return this.archetypes.of(isPlaced ? [...own, Position.schema] : own);
  }

  private addFilling(column: Column, value: unknown): void {
    this.columns.push(column);
    // A new row is blank, so a 0 needs no writing.
    if (Object.is(value, 0)) return;
    const numbers = column.storage === Storage.Float ? this.floats : this.ints;
    const fillings: Fillings<unknown> = column.storage === Storage.Other ? this.others : numbers;
    fillings.columns.push(column);
    fillings.values.push(value);
  }

  private reserve(row: Row): void {
    let capacity = 2 ** 30 - 1;
    for (const column of this.columns) {
      column.reserve(row);
      capacity = Math.min(capacity, column.capacity);
    }
    this.capacity = capacity;
  }
}
