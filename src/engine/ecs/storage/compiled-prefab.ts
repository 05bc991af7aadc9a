import { Position, Solid } from '../../grid/spatial.js';
import { type Field, ownsEntities } from '../component.js';
import type { Entity, Row } from '../entity.js';
import type { Prefab } from '../prefab.js';
import type { Archetype, Archetypes } from './archetypes.js';
import { type Column, encode, Storage, storageOf } from './column.js';
import type { Columns } from './columns.js';

interface Filling<T, Target> {
  readonly target: Target;
  readonly value: T;
}

/** A prefab's values as columns keep them, by the kind of array. A new row is blank, so zeros are left out. */
interface Encoding {
  readonly archetypes: Archetypes;
  readonly offGrid: Archetype;
  readonly onGrid: Archetype;
  readonly fields: readonly Field[];
  readonly ints: Filling<number, Field>[];
  readonly floats: Filling<number, Field>[];
  readonly others: Filling<unknown, Field>[];
  ownsEntities: boolean;
}

/** Worlds share these, since a simulation makes thousands from the same prefabs. */
const encodings = new WeakMap<Prefab, Encoding>();

function encodingOf(prefab: Prefab, archetypes: Archetypes): Encoding {
  const known = encodings.get(prefab);
  if (known?.archetypes === archetypes) return known;
  const parts = prefab.parts.filter(({ component }) => component !== Position);
  // Of a component that is listed twice, the later values count.
  const encoded = new Map<Field, unknown>();
  for (const { component, values } of parts) {
    for (const field of component.schema.fields) encoded.set(field, encode(field, values[field.name]));
  }
  const offGrid = archetypes.of(parts.map(({ component }) => component.schema));
  const encoding: Encoding = {
    archetypes,
    offGrid,
    onGrid: archetypes.toggled(offGrid, Position.schema),
    fields: [...encoded.keys()],
    ints: [],
    floats: [],
    others: [],
    ownsEntities: false,
  };
  for (const [target, value] of encoded) {
    if (Object.is(value, 0)) continue;
    const storage = storageOf(target);
    if (storage === Storage.Other) encoding.others.push({ target, value });
    else encoding[storage === Storage.Float ? 'floats' : 'ints'].push({ target, value: value as number });
    encoding.ownsEntities ||= ownsEntities(target) && [value].flat().length > 0;
  }
  encodings.set(prefab, encoding);
  return encoding;
}

/** A prefab prepared for one world: all that a spawn has to do, worked out once. */
export class CompiledPrefab {
  readonly isSolid: boolean;
  /** Whether a new entity of this type starts out owning other entities. */
  readonly ownsEntities: boolean;
  readonly archetypeOffGrid: Archetype;
  readonly archetypeOnGrid: Archetype;
  /** Gives a new entity its starting items, if the type has any. */
  furnish: ((entity: Entity) => void) | undefined = undefined;
  private readonly columns: readonly Column[];
  private readonly ints: readonly Filling<number, Column>[];
  private readonly floats: readonly Filling<number, Column>[];
  private readonly others: readonly Filling<unknown, Column>[];
  /** Each of the prefab's columns has at least this many rows. */
  private capacity = 0;

  /** A world's compiled prefabs are numbered from 0. */
  constructor(
    readonly id: number,
    readonly prefab: Prefab,
    columns: Columns,
    archetypes: Archetypes,
  ) {
    const encoding = encodingOf(prefab, archetypes);
    const inColumn = <T>({ target, value }: Filling<T, Field>) => ({ target: columns.of(target), value });
    this.columns = encoding.fields.map((field) => columns.of(field));
    this.ints = encoding.ints.map(inColumn);
    this.floats = encoding.floats.map(inColumn);
    this.others = encoding.others.map(inColumn);
    this.archetypeOffGrid = encoding.offGrid;
    this.archetypeOnGrid = encoding.onGrid;
    this.ownsEntities = encoding.ownsEntities;
    this.isSolid = encoding.offGrid.schemas.includes(Solid.schema);
  }

  /** Writes the prefab's values into a new row. Position is left to Placement. */
  instantiate(row: Row): void {
    if (row >= this.capacity) this.reserve(row);
    const { ints, floats, others } = this;
    for (let at = 0; at < ints.length; at++) ints[at]!.target.ints[row] = ints[at]!.value;
    for (let at = 0; at < floats.length; at++) floats[at]!.target.floats[row] = floats[at]!.value;
    for (let at = 0; at < others.length; at++) others[at]!.target.others[row] = others[at]!.value;
  }

  instantiateMany(first: Row, end: Row): void {
    if (end > this.capacity) this.reserve(end - 1);
    for (const { target, value } of this.ints) target.ints.fill(value, first, end);
    for (const { target, value } of this.floats) target.floats.fill(value, first, end);
    for (const { target, value } of this.others) target.others.fill(value, first, end);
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
