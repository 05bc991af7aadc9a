import type { Placement } from '../grid/placement.js';
import { Position, Solid } from '../grid/spatial.js';
import { type AnyComponent, type ComponentSchema, type OwnedField, schemaOf } from './component.js';
import { type Entity, NO_ROW, type Row } from './entity.js';
import type { Ownership } from './ownership.js';
import type { Prefab } from './prefab.js';
import { NO_ARCHETYPE } from './storage/archetypes.js';
import type { Columns } from './storage/columns.js';
import { CompiledPrefab } from './storage/compiled-prefab.js';
import type { DerivedValues } from './storage/derived-values.js';
import type { Rows } from './storage/rows.js';

const NO_VALUES = {};

/** How entities and their components come and go. World's methods of the same names say what each does. */
export class Lifecycle {
  private readonly compiledByPrefab = new Map<Prefab, CompiledPrefab>();
  private readonly compiledById: CompiledPrefab[] = [];
  /** Spawns come in runs of one type. */
  private lastCompiled: CompiledPrefab | undefined;

  constructor(
    private readonly rows: Rows,
    private readonly columns: Columns,
    private readonly placement: Placement,
    private readonly ownership: Ownership,
    private readonly derivedValues: DerivedValues,
    private readonly validateComponent: ((schema: ComponentSchema) => void) | undefined,
    private readonly furnisherOf: (prefab: Prefab) => ((entity: Entity) => void) | undefined,
  ) {}

  typeAt(row: Row): string {
    return this.compiledById[this.rows.prefabIds[row]!]!.prefab.name;
  }

  spawn(prefab: Prefab): Entity {
    const compiled = this.compiled(prefab);
    const row = this.rows.append(compiled.archetypeOffGrid, compiled.id, 1);
    compiled.instantiate(row);
    return this.finishSpawn(compiled, row);
  }

  spawnAt(prefab: Prefab, x: number, y: number): Entity {
    const cell = this.placement.requireCell(x, y);
    const compiled = this.compiled(prefab);
    const row = this.rows.append(compiled.archetypeOnGrid, compiled.id, 1);
    compiled.instantiate(row);
    this.placement.put(row, cell, x, y, compiled.isSolid);
    return this.finishSpawn(compiled, row);
  }

  spawnMany(prefab: Prefab, count: number): Entity[] {
    if (!Number.isInteger(count) || count < 0) throw new Error(`cannot spawn ${count} entities`);
    // Each entity's items take the serials after its own.
    if (this.compiled(prefab).furnish) return Array.from({ length: count }, () => this.spawn(prefab));
    return this.spawnUnfurnished(prefab, count);
  }

  spawnUnfurnished(prefab: Prefab, count: number): Entity[] {
    const compiled = this.compiled(prefab);
    const first = this.rows.append(compiled.archetypeOffGrid, compiled.id, count);
    return this.finishMany(compiled, first, count);
  }

  spawnManyAt(prefab: Prefab, xs: ArrayLike<number>, ys: ArrayLike<number>): Entity[] {
    this.placement.requireCells(xs, ys);
    const compiled = this.compiled(prefab);
    if (compiled.furnish) return Array.from(xs, (x, index) => this.spawnAt(prefab, x, ys[index]!));
    const first = this.rows.append(compiled.archetypeOnGrid, compiled.id, xs.length);
    this.placement.putMany(first, xs, ys, compiled.isSolid);
    return this.finishMany(compiled, first, xs.length);
  }

  despawn(entity: Entity): void {
    const { rows } = this;
    const row = rows.serials.rowOf(entity);
    if (row === NO_ROW) return;
    rows.requireNoBatch();
    const { ownedFields } = rows.archetypeAt(row);
    this.placement.lift(row);
    this.release(entity, row);
    if (ownedFields.length > 0) this.despawnOwned(row, ownedFields);
  }

  /** In short passes, so that the processor can wait for the memory of many rows at once. */
  despawnMany(entities: ArrayLike<Entity>): void {
    const { rows, placement } = this;
    const { serials } = rows;
    rows.requireNoBatch();
    const doomed = new Int32Array(entities.length);
    for (let index = 0; index < doomed.length; index++) doomed[index] = serials.rowOf(entities[index]!);
    for (let index = 0; index < doomed.length; index++) placement.lift(doomed[index]!);
    for (let index = 0; index < doomed.length; index++) {
      const row = doomed[index]!;
      // An entity may be listed twice, or may have been despawned with its owner.
      if (rows.archetypeIds[row] === NO_ARCHETYPE) continue;
      const { ownedFields } = rows.archetypeAt(row);
      this.release(entities[index]!, row);
      if (ownedFields.length > 0) this.despawnOwned(row, ownedFields);
    }
  }

  add(entity: Entity, schema: ComponentSchema, values: Readonly<Record<string, unknown>> | undefined): void {
    const { rows } = this;
    if (schema === Position.schema) throw new Error('use world.place to put an entity on the grid');
    const row = rows.require(entity);
    rows.requireNoBatch();
    this.validateComponent?.(schema);
    rows.touch(row);
    if (values || schema.fields.length > 0) this.columns.writeAll(row, schema, values ?? NO_VALUES);
    this.derivedValues.noteChange(entity, schema);
    if (!rows.has(row, schema)) rows.toggle(row, schema);
    if (schema === Solid.schema) this.placement.setSolid(row, true);
    if (schema.ownsEntities) this.ownership.noteClaims(entity);
  }

  remove(entity: Entity, schema: ComponentSchema): void {
    const row = this.rows.serials.rowOf(entity);
    if (!this.rows.has(row, schema)) return;
    this.rows.toggle(row, schema);
    this.derivedValues.noteChange(entity, schema);
    if (schema === Position.schema) this.placement.lift(row);
    if (schema === Solid.schema) this.placement.setSolid(row, false);
  }

  place(entity: Entity, x: number, y: number): void {
    const { rows, placement } = this;
    const cell = placement.requireCell(x, y);
    const row = rows.require(entity);
    rows.touch(row);
    if (!rows.has(row, Position.schema)) {
      rows.toggle(row, Position.schema);
      this.ownership.release(entity);
    }
    placement.lift(row);
    placement.put(row, cell, x, y, rows.has(row, Solid.schema));
  }

  changeType(entity: Entity, prefab: Prefab, keep: readonly AnyComponent[]): void {
    const { rows, ownership } = this;
    const row = rows.require(entity);
    const compiled = this.compiled(prefab);
    rows.requireNoBatch();
    const kept = [Position, ...keep].map(schemaOf).filter((schema) => rows.has(row, schema));
    const lostFields = ownership.fieldsOf(entity).filter((field) => !kept.includes(field.owner));
    const orphans = ownership.ownedBy(entity, lostFields);
    for (const { component, values } of prefab.parts) {
      if (component === Position || kept.includes(component.schema)) continue;
      this.columns.writeAll(row, component.schema, values);
    }
    rows.setArchetype(row, rows.archetypes.of([...compiled.archetypeOffGrid.schemas, ...kept]));
    rows.prefabIds[row] = compiled.id;
    this.placement.setSolid(row, rows.has(row, Solid.schema));
    this.derivedValues.forget(entity);
    ownership.noteClaims(entity);
    const stillOwned = new Set(ownership.ownedBy(entity));
    this.despawnMany(orphans.filter((orphan) => !stillOwned.has(orphan)));
  }

  private finishSpawn(compiled: CompiledPrefab, row: Row): Entity {
    const entity = this.rows.serials.byRow[row]!;
    if (compiled.ownsEntities) this.ownership.noteClaims(entity);
    compiled.furnish?.(entity);
    return entity;
  }

  private finishMany(compiled: CompiledPrefab, first: Row, count: number): Entity[] {
    compiled.instantiateMany(first, first + count);
    const entities = new Array<Entity>(count);
    const firstSerial = this.rows.serials.next - count;
    for (let index = 0; index < count; index++) entities[index] = firstSerial + index;
    if (compiled.ownsEntities) for (const entity of entities) this.ownership.noteClaims(entity);
    return entities;
  }

  private release(entity: Entity, row: Row): void {
    this.rows.release(row);
    this.derivedValues.forget(entity);
    this.ownership.noteDespawn(entity);
  }

  /** A despawned row keeps its values until the next spawn. */
  private despawnOwned(row: Row, fields: readonly OwnedField[]): void {
    for (const field of fields) {
      const owned = this.columns.of(field).read(row) as Entity | readonly Entity[];
      if (typeof owned === 'number') this.despawn(owned);
      else for (const each of owned) this.despawn(each);
    }
  }

  private compiled(prefab: Prefab): CompiledPrefab {
    const last = this.lastCompiled;
    if (last !== undefined && last.prefab === prefab) return last;
    this.lastCompiled = this.compiledByPrefab.get(prefab) ?? this.compile(prefab);
    return this.lastCompiled;
  }

  private compile(prefab: Prefab): CompiledPrefab {
    if (!prefab?.parts) throw new Error('expected a prefab, such as world.prefab(name) gives');
    for (const { component } of prefab.parts) this.validateComponent?.(component.schema);
    const compiled = new CompiledPrefab(this.compiledById.length, prefab, this.columns, this.rows.archetypes);
    compiled.furnish = this.furnisherOf(prefab);
    this.compiledById.push(compiled);
    this.compiledByPrefab.set(prefab, compiled);
    return compiled;
  }
}
