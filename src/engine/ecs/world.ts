import { nearestName } from '../../text/words.js';
import { type Bounds, completeBounds, type Point } from '../grid/geometry.js';
import type { Grid } from '../grid/grid.js';
import { Explored, Ground } from '../grid/ground.js';
import { Placement } from '../grid/placement.js';
import { Position, placed } from '../grid/spatial.js';
import { mersenneTwister, type Random } from '../random.js';
import { Batch } from './batch.js';
import { type AnyComponent, type ComponentSchema, type Field, schemaOf } from './component.js';
import { type Entity, NO_ROW, type Row } from './entity.js';
import type { Fields, ValuesOf } from './field.js';
import { Lifecycle } from './lifecycle.js';
import { Ownership } from './ownership.js';
import { definePrefab, type Prefab } from './prefab.js';
import type { Query } from './query.js';
import { Journal, type WorldCheckpoint } from './rollback/journal.js';
import type { Column } from './storage/column.js';
import { Columns } from './storage/columns.js';
import { type DerivedIn, DerivedValues } from './storage/derived-values.js';
import { Rows } from './storage/rows.js';
import { WaitingRows } from './storage/waiting-rows.js';
import type { Worklist } from './worklist.js';

/** The options of `new World`. */
export interface WorldOptions {
  /** The grid's size; `left` and `top` are 0 unless given. */
  readonly bounds?: Partial<Bounds>;
  /** The entity types that can be spawned by name. */
  readonly prefabs?: ReadonlyMap<string, Prefab>;
  readonly random?: Random;
  /** The most entities alive at once, the root included: 10,000,000 unless given. A spawn past the limit throws. */
  readonly entityLimit?: number;
  /** The most cells on a side of the grid. A game's world has this limit, so that every map can be saved. */
  readonly sideLimit?: number;
  /** @internal Checks each component that an entity is to get, and may throw. */
  readonly validateComponent?: ((schema: ComponentSchema) => void) | undefined;
}

/** @internal A component that gives a new entity further entities, as Inventory gives the starting items. */
export interface Furnishing {
  /** What to do to each new entity of a type, or `undefined` if that type starts with nothing. */
  furnisherOf(prefab: Prefab): ((world: World, entity: Entity) => void) | undefined;
}

const ENTITY_LIMIT = 10_000_000;
const ROOT = definePrefab('world', []);

/** All of a game's state: entities, their components, the grid and the random generator. */
export class World {
  /** The entity that holds the components of the game as a whole, such as a turn counter. */
  readonly root: Entity;
  readonly prefabs: ReadonlyMap<string, Prefab>;
  random: Random;
  /** @internal */
  readonly rows: Rows;
  /** @internal */
  readonly columns: Columns;
  /** @internal */
  readonly placement: Placement;
  /** @internal */
  readonly ownership: Ownership;
  /** @internal */
  readonly derivedValues: DerivedValues;
  private readonly lifecycle: Lifecycle;
  private readonly sideLimit: number | undefined;
  private journal: Journal | undefined = undefined;

  constructor(options: WorldOptions = {}) {
    this.prefabs = options.prefabs ?? new Map();
    this.random = options.random ?? mersenneTwister.seeded(0);
    this.rows = new Rows(options.entityLimit ?? ENTITY_LIMIT);
    this.columns = new Columns(this.rows);
    this.derivedValues = new DerivedValues(this.columns);
    this.ownership = new Ownership(this.rows, this.columns, this.derivedValues);
    this.sideLimit = options.sideLimit;
    this.placement = new Placement(
      completeBounds(options.bounds ?? {}, this.sideLimit),
      this.rows,
      this.columns,
    );
    this.lifecycle = new Lifecycle(
      this.rows,
      this.columns,
      this.placement,
      this.ownership,
      this.derivedValues,
      options.validateComponent,
      (prefab) => this.furnisherOf(prefab),
    );
    this.root = this.spawn(ROOT);
  }

  get grid(): Grid {
    return this.placement.grid;
  }

  /**
   * Starts an empty grid with no terrain and nothing explored, as when play moves on to another room.
   * Whatever was on the old grid and is not placed again by `arrange` loses its Position.
   */
  replaceGrid(bounds: Partial<Bounds>, arrange: () => void = () => {}): void {
    const { rows, placement } = this;
    const lifted = this.all(placed);
    rows.requireNoBatch();
    placement.emptyGrid(completeBounds(bounds, this.sideLimit), rows.matching(placed).rows);
    this.remove(this.root, Explored);
    if (this.has(this.root, Ground)) this.set(this.root, Ground.cells, '');
    arrange();
    for (const entity of lifted) {
      if (!placement.isPlaced(rows.serials.rowOf(entity))) this.remove(entity, Position);
    }
  }

  prefab(name: string): Prefab {
    const prefab = this.prefabs.get(name);
    if (prefab) return prefab;
    const near = nearestName(String(name), this.prefabs.keys());
    throw new Error(`there is no entity type named "${name}"${near ? `; did you mean "${near}"?` : ''}`);
  }

  /** A new entity that is not on the grid, such as an item in a pack. Every spawn gives the type's starting items. */
  spawn(prefab: Prefab): Entity {
    return this.lifecycle.spawn(prefab);
  }

  /** A new entity on exactly this cell, whatever else is there. */
  spawnAt(prefab: Prefab, x: number, y: number): Entity {
    return this.lifecycle.spawnAt(prefab, x, y);
  }

  /** Spawns `count` entities that are not on the grid. */
  spawnMany(prefab: Prefab, count: number): Entity[] {
    return this.lifecycle.spawnMany(prefab, count);
  }

  /** Spawns an entity on the cell of each pair of `xs` and `ys`. If any cell is off the grid, nothing is spawned. */
  spawnManyAt(prefab: Prefab, xs: ArrayLike<number>, ys: ArrayLike<number>): Entity[] {
    return this.lifecycle.spawnManyAt(prefab, xs, ys);
  }

  /** @internal As `spawnMany`, with no starting items. */
  spawnUnfurnished(prefab: Prefab, count: number): Entity[] {
    return this.lifecycle.spawnUnfurnished(prefab, count);
  }

  /** Removes an entity and all that the entity owns. An entity that is already gone is ignored. */
  despawn(entity: Entity): void {
    this.lifecycle.despawn(entity);
  }

  /** Despawns each entity of a list. */
  despawnMany(entities: ArrayLike<Entity>): void {
    this.lifecycle.despawnMany(entities);
  }

  /**
   * Makes an entity as if new from another prefab, with its serial, its place and its components among
   * `keep` as they are. What it owned through any other component is despawned.
   */
  changeType(entity: Entity, prefab: Prefab, keep: readonly AnyComponent[] = []): void {
    this.lifecycle.changeType(entity, prefab, keep);
  }

  exists(entity: Entity): boolean {
    return this.rows.serials.rowOf(entity) !== NO_ROW;
  }

  /** The name of an entity's prefab. Use the name only for output, since systems should look at components. */
  typeOf(entity: Entity): string {
    return this.lifecycle.typeAt(this.rows.require(entity));
  }

  /** False for an entity that is gone. */
  has(entity: Entity, component: AnyComponent): boolean {
    const { archetypes, archetypeIds, serials } = this.rows;
    const members = archetypes.having(component?.schema ?? schemaOf(component));
    return members[archetypeIds[serials.rowOf(entity)]!] === 1;
  }

  /** Adds a component, or starts it afresh if the entity has it. */
  add<F extends Fields>(entity: Entity, component: AnyComponent<F>, values?: Partial<ValuesOf<F>>): void {
    this.lifecycle.add(entity, schemaOf(component), values);
  }

  /** Removing Position lifts the entity off the grid. */
  remove(entity: Entity, component: AnyComponent): void {
    this.lifecycle.remove(entity, schemaOf(component));
  }

  get<T>(entity: Entity, field: Field<T>): T {
    const row = this.rows.serials.rowOf(entity);
    const column = this.columns.of(field);
    if (column.members[this.rows.archetypeIds[row]!] === 0) throw this.lacks(entity, field.owner);
    return column.read(row) as T;
  }

  /** @internal As `get`, but gives `undefined` if the entity lacks the field. */
  find<T>(entity: Entity, field: Field<T>): T | undefined {
    const row = this.rows.serials.rowOf(entity);
    const column = this.columns.of(field);
    return column.members[this.rows.archetypeIds[row]!] === 0 ? undefined : (column.read(row) as T);
  }

  set<T>(entity: Entity, field: Field<T>, value: NoInfer<T>): void {
    this.setInRow(entity, this.rows.serials.rowOf(entity), field, value);
  }

  /** Sets a field to what `change` makes of its old value, as in `world.update(hero, Hero.worn, (worn) => [...worn, hat])`. */
  update<T>(entity: Entity, field: Field<T>, change: (old: T) => NoInfer<T>): void {
    this.set(entity, field, change(this.get(entity, field)));
  }

  /** Adds to a number, as in `world.increase(hero, Hero.moves)`. A negative amount takes away. */
  increase(entity: Entity, field: Field<number>, amount = 1): void {
    this.set(entity, field, this.get(entity, field) + amount);
  }

  /** Sets the two fields that hold a point. */
  setPoint(entity: Entity, xField: Field<number>, yField: Field<number>, { x, y }: Point): void {
    const row = this.rows.serials.rowOf(entity);
    this.setInRow(entity, row, xField, x);
    this.setInRow(entity, row, yField, y);
  }

  /** The entities that an entity owns through its fields, such as the items in its inventory. */
  ownedBy(entity: Entity): Entity[] {
    return [...this.ownership.ownedBy(entity)];
  }

  /** An entity's value for a `defineDerived` of the kit. The value is kept until the components that it reads change. */
  derived<T>(entity: Entity, derived: DerivedIn<World, T>): T {
    return this.derivedValues.get(this, entity, derived);
  }

  /** A copy of all of a component's fields, or `undefined` if the entity lacks it. */
  values<F extends Fields>(entity: Entity, component: AnyComponent<F>): ValuesOf<F> | undefined {
    if (!this.has(entity, component)) return undefined;
    return this.columns.readAll(this.rows.require(entity), component.schema) as ValuesOf<F>;
  }

  positionOf(entity: Entity): Point {
    const row = this.rows.serials.rowOf(entity);
    const { xs, ys } = this.placement;
    if (xs.members[this.rows.archetypeIds[row]!] === 0) throw this.lacks(entity, Position.schema);
    return { x: xs.ints[row]!, y: ys.ints[row]! };
  }

  /** Puts an entity on exactly this cell, whatever else is there. A carried entity is taken from its owner. */
  place(entity: Entity, x: number, y: number): void {
    this.lifecycle.place(entity, x, y);
  }

  /** Takes an entity out of the fields of whoever owns it, so that it no longer goes with them. */
  disown(entity: Entity): void {
    this.ownership.release(entity);
  }

  /** Everything on a cell, oldest first. */
  entitiesAt(x: number, y: number): Entity[] {
    return this.placement.entitiesAt(x, y);
  }

  /** The solid entity on a cell (the oldest, should there be several), or `NO_ENTITY`. */
  solidAt(x: number, y: number): Entity {
    return this.placement.solidAt(x, y);
  }

  /** The matching entities as they are now, oldest first. The list is not changed by what follows. */
  all(query: Query): readonly Entity[] {
    return this.rows.matching(query).entities;
  }

  /** Like `all`, for a loop that despawns or reshapes: it passes over what has stopped matching. */
  *each(query: Query): Generator<Entity, void, undefined> {
    const { rows } = this;
    const cache = rows.matching(query);
    const { entities, matches } = cache;
    for (const entity of entities) {
      if (cache.isCurrent(entities) || matches[rows.archetypeIds[rows.serials.rowOf(entity)]!]) yield entity;
    }
  }

  count(query: Query): number {
    return this.rows.matching(query).count;
  }

  /** The oldest matching entity, or `NO_ENTITY`. */
  first(query: Query): Entity {
    return this.rows.matching(query).first;
  }

  /** Lends `work` the matching entities as rows of typed arrays. Meanwhile no entity or component may come or go. */
  batch<T>(query: Query, work: (batch: Batch) => T): T {
    const batch = new Batch(this, query);
    try {
      return work(batch);
    } finally {
      batch.close();
    }
  }

  /** @internal The entities that wait on a worklist, oldest first. */
  waitingOn(worklist: Worklist): Entity[] {
    const rows = this.waitingRows(worklist).list();
    const { byRow } = this.rows.serials;
    const entities: Entity[] = [];
    for (let index = 0; index < rows.length; index++) entities.push(byRow[rows[index]!]!);
    return entities;
  }

  /**
   * @internal Gives `work` the rows that wait on a worklist, and perhaps other rows of its query. `work` writes the
   * worklist's columns directly, which spares a lone mover the checks of a batch, and must clear its `fields`.
   */
  workOff(worklist: Worklist, work: (world: World, rows: Int32Array) => void): void {
    const waiting = this.waitingRows(worklist);
    if (waiting.isEmpty) return;
    work(this, waiting.take(this.derivedValues));
    waiting.finish();
  }

  /**
   * Marks the present state, so that the world can return to it in place. Making a checkpoint copies nothing,
   * and a rollback takes time by what has changed since. Checkpoints can be nested.
   *
   * @example
   * const before = world.checkpoint();
   * world.despawn(monster);
   * before.rollback(); // the monster is back
   * before.release();
   */
  checkpoint(): WorldCheckpoint {
    this.journal ??= new Journal(this);
    return this.journal.checkpoint();
  }

  private waitingRows({ query, fields, outputs = [] }: Worklist): WaitingRows {
    const { rows, columns } = this;
    // Bringing the query up to date notes the rows that have been spawned since.
    const cache = rows.matching(query);
    const { worklist } = columns.of(fields[0]!);
    if (worklist instanceof WaitingRows) return worklist;
    const columnsOf = (list: readonly Field[]) => list.map((field) => columns.of(field));
    return new WaitingRows(rows, cache, columnsOf(fields), columnsOf([...fields, ...outputs]));
  }

  private furnisherOf(prefab: Prefab): ((entity: Entity) => void) | undefined {
    for (const { component } of prefab.parts) {
      const furnish = (component as Partial<Furnishing>).furnisherOf?.(prefab);
      if (furnish) return (entity) => furnish(this, entity);
    }
    return undefined;
  }

  private setInRow(entity: Entity, row: Row, field: Field, value: unknown): void {
    const column = this.columns.of(field);
    if (column.members[this.rows.archetypeIds[row]!] === 0) throw this.lacks(entity, field.owner);
    if (column.isWatched) this.setWatched(entity, row, column, value);
    else column.write(row, value);
  }

  private setWatched(entity: Entity, row: Row, column: Column, value: unknown): void {
    const { owner } = column.field;
    if (owner === Position.schema) throw new Error('use world.place to move an entity');
    column.write(row, value);
    this.derivedValues.noteChange(entity, owner);
    if (column.ownsEntities) this.ownership.noteClaims(entity);
  }

  private lacks(entity: Entity, { name }: ComponentSchema): Error {
    return new Error(`${this.typeOf(entity)} ${entity} has no ${name}`);
  }
}
