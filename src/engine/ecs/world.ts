import { type Bounds, completeBounds, type Point } from '../grid/geometry.js';
import type { Grid } from '../grid/grid.js';
import { Placement } from '../grid/placement.js';
import { Position, placed, Solid } from '../grid/spatial.js';
import { mersenneTwister, type Random } from '../random.js';
import type { Column } from './column.js';
import {
  type AnyComponent,
  type ComponentSchema,
  completeValues,
  type Field,
  schemaOf,
} from './component.js';
import { type Derived, DerivedValues } from './derived.js';
import { type Entity, NO_ENTITY, NO_SLOT, type Slot } from './entity.js';
import type { Fields, ValuesOf } from './field.js';
import { Mold } from './mold.js';
import { definePrefab, type Prefab } from './prefab.js';
import type { Query } from './query.js';
import { Registry } from './registry.js';
import { Stores } from './stores.js';

export interface WorldOptions {
  /** The grid's size; `left` and `top` are 0 unless given. */
  readonly bounds?: Partial<Bounds>;
  /** The entity types that can be spawned by name. */
  readonly prefabs?: ReadonlyMap<string, Prefab>;
  readonly random?: Random;
}

const ROOT = definePrefab('world', []);

/** All of a game's state: entities, their components, the grid and the random generator. */
export class World {
  /** The entity that holds the components of the game as a whole, such as a turn counter. */
  readonly root: Entity;
  readonly prefabs: ReadonlyMap<string, Prefab>;
  random: Random;
  /** @internal */
  readonly registry = new Registry();
  /** @internal */
  readonly stores = new Stores(this.registry);
  /** @internal */
  readonly placement: Placement;
  /** @internal */
  readonly derivedValues = new DerivedValues();
  private readonly serials = this.registry.serials;
  private readonly unplacedMolds = new Map<Prefab, Mold>();
  private readonly placedMolds = new Map<Prefab, Mold>();

  constructor(options: WorldOptions = {}) {
    this.prefabs = options.prefabs ?? new Map();
    this.random = options.random ?? mersenneTwister.seeded(0);
    this.placement = new Placement(completeBounds(options.bounds ?? {}), this.stores);
    this.root = this.spawn(ROOT);
  }

  get grid(): Grid {
    return this.placement.grid;
  }

  /**
   * Starts an empty grid, as when play moves on to another room. Whatever was on the old one and is not
   * placed again by `arrange` loses its Position.
   */
  replaceGrid(bounds: Partial<Bounds>, arrange: () => void = () => {}): void {
    const { registry, placement } = this;
    const newBounds = completeBounds(bounds);
    const lifted = this.all(placed);
    for (const entity of lifted) placement.take(this.slotOf(entity));
    placement.emptyGrid(newBounds);
    arrange();
    for (const entity of lifted) {
      const slot = registry.serials.slotOf(entity);
      if (this.has(entity, Position) && !placement.isPlaced(slot)) registry.remove(slot, Position.schema);
    }
  }

  prefab(name: string): Prefab {
    const prefab = this.prefabs.get(name);
    if (!prefab) throw new Error(`there is no entity type named "${name}"`);
    return prefab;
  }

  /** A new entity that is not on the grid, such as an item in a pack. */
  spawn(prefab: Prefab): Entity {
    const slot = this.cast(this.unplacedMolds.get(prefab) ?? this.compile(prefab, false));
    return this.serials.bySlot[slot]!;
  }

  /** A new entity on exactly this field, whatever else is there. */
  spawnAt(prefab: Prefab, x: number, y: number): Entity {
    const cell = this.placement.requireField(x, y);
    const mold = this.placedMolds.get(prefab) ?? this.compile(prefab, true);
    const slot = this.cast(mold);
    this.placement.put(slot, cell, mold.isSolid);
    return this.serials.bySlot[slot]!;
  }

  /** Removes an entity and those that it owns. Nothing happens if it is gone already. */
  despawn(entity: Entity): void {
    const slot = this.serials.slotOf(entity);
    if (slot === NO_SLOT) return;
    const { registry } = this;
    const ownedFields = registry.ownedFieldsAt(slot);
    if (this.placement.isPlaced(slot)) this.placement.take(slot);
    registry.destroy(entity, slot);
    this.derivedValues.noteDespawn(entity);
    for (const field of ownedFields) {
      const owned = this.stores.column(field).read(slot) as Entity | Entity[];
      if (typeof owned === 'number') this.despawn(owned);
      else for (const each of owned) this.despawn(each);
    }
  }

  exists(entity: Entity): boolean {
    return this.serials.slotOf(entity) !== NO_SLOT;
  }

  /** The name of the prefab that an entity came from. It is for output: systems look at components. */
  typeOf(entity: Entity): string {
    return this.registry.moldOf(this.slotOf(entity)).typeName;
  }

  /** False for an entity that is gone. */
  has(entity: Entity, component: AnyComponent): boolean {
    return this.registry.has(this.serials.slotOf(entity), component?.schema ?? schemaOf(component));
  }

  /** Adds a component, or starts it afresh if the entity has it. */
  add<F extends Fields>(entity: Entity, component: AnyComponent<F>, values: Partial<ValuesOf<F>> = {}): void {
    const schema = schemaOf(component);
    if (schema === Position.schema) throw new Error('use world.place to put an entity on the grid');
    const slot = this.slotOf(entity);
    this.stores.writeAll(slot, schema, completeValues(schema, values));
    this.derivedValues.noteChange(entity, schema);
    if (this.registry.has(slot, schema)) return;
    this.registry.add(slot, schema);
    if (schema === Solid.schema) this.placement.setSolid(slot, true);
  }

  /** Removing Position lifts the entity off the grid. */
  remove(entity: Entity, component: AnyComponent): void {
    if (!this.has(entity, component)) return;
    const slot = this.slotOf(entity);
    this.registry.remove(slot, component.schema);
    this.derivedValues.noteChange(entity, component.schema);
    if (component === Position && this.placement.isPlaced(slot)) this.placement.take(slot);
    if (component === Solid) this.placement.setSolid(slot, false);
  }

  // `get` and `set` are written out flat, since a short game is over before the compiler could inline them.

  get<T>(entity: Entity, field: Field<T>): T {
    const slot = this.serials.slotOf(entity);
    const column = this.stores.columns[field?.id] ?? this.openColumn(field);
    if ((column.members[slot]! & column.memberBit) === 0) throw this.lacks(entity, field.owner);
    const value = column.data[slot];
    return (column.isBoolean ? value === 1 : value) as T;
  }

  set<T>(entity: Entity, field: Field<T>, value: NoInfer<T>): void {
    const slot = this.serials.slotOf(entity);
    const column = this.stores.columns[field?.id] ?? this.openColumn(field);
    if ((column.members[slot]! & column.memberBit) === 0) throw this.lacks(entity, field.owner);
    if (field.owner === Position.schema) throw new Error('use world.place to move an entity');
    column.data[slot] = column.encode(value);
    this.derivedValues.noteChange(entity, field.owner);
  }

  /** @internal As `set` without its check and copy, for a list that a system has just built. */
  handOver<T>(entity: Entity, field: Field<readonly T[]>, list: readonly T[]): void {
    this.stores.column(field).data[this.slotOf(entity)] = list;
    this.derivedValues.noteChange(entity, field.owner);
  }

  /** @internal */
  derived<T>(entity: Entity, derived: Derived<T>): T {
    return this.derivedValues.get(this, entity, derived);
  }

  /** A copy of all of a component's fields, or `undefined` if the entity lacks it. */
  values<F extends Fields>(entity: Entity, component: AnyComponent<F>): ValuesOf<F> | undefined {
    if (!this.has(entity, component)) return undefined;
    return this.stores.readAll(this.slotOf(entity), component.schema) as ValuesOf<F>;
  }

  positionOf(entity: Entity): Point {
    const slot = this.serials.slotOf(entity);
    const { xs, ys } = this.placement;
    if ((xs.members[slot]! & xs.memberBit) === 0) throw this.lacks(entity, Position.schema);
    return { x: xs.data[slot] as number, y: ys.data[slot] as number };
  }

  /** Puts an entity on exactly this field, whatever else is there. */
  place(entity: Entity, x: number, y: number): void {
    const cell = this.placement.requireField(x, y);
    const slot = this.slotOf(entity);
    if (this.placement.isPlaced(slot)) {
      this.placement.move(slot, cell);
    } else {
      if (!this.registry.has(slot, Position.schema)) this.registry.add(slot, Position.schema);
      this.placement.put(slot, cell, this.registry.has(slot, Solid.schema));
    }
  }

  /** Everything on a field, oldest first. */
  entitiesAt(x: number, y: number): Entity[] {
    return this.entitiesIn(this.grid.slotsAt(x, y, 'all'));
  }

  /** The solid entity on a field (the oldest, should there be several), or `NO_ENTITY`. */
  solidAt(x: number, y: number): Entity {
    return this.entitiesIn(this.grid.slotsAt(x, y, 'solid'))[0] ?? NO_ENTITY;
  }

  /** The matching entities as they are now, oldest first. The list is not changed by what follows. */
  all(query: Query): readonly Entity[] {
    return this.registry.view(query).entities;
  }

  /** Like `all`, for a loop that despawns or reshapes: it passes over what has stopped matching. */
  *each(query: Query): Generator<Entity, void, undefined> {
    const view = this.registry.view(query);
    const entities = view.entities;
    for (const entity of entities) {
      if (view.isCurrent(entities) || this.matches(entity, query)) yield entity;
    }
  }

  count(query: Query): number {
    return this.registry.view(query).count;
  }

  /** The oldest matching entity, or `NO_ENTITY`. */
  first(query: Query): Entity {
    return this.all(query)[0] ?? NO_ENTITY;
  }

  private matches(entity: Entity, query: Query): boolean {
    const slot = this.serials.slotOf(entity);
    const has = (schema: ComponentSchema) => this.registry.has(slot, schema);
    return slot !== NO_SLOT && query.all.every(has) && !query.none.some(has);
  }

  private entitiesIn(slots: Slot[]): Entity[] {
    const { bySlot } = this.serials;
    const entities: Entity[] = [];
    for (const slot of slots) entities.push(bySlot[slot]!);
    return entities.length > 1 ? entities.sort((a, b) => a - b) : entities;
  }

  private slotOf(entity: Entity): Slot {
    const slot = this.serials.slotOf(entity);
    if (slot === NO_SLOT) throw new Error(`entity ${entity} does not exist`);
    return slot;
  }

  private openColumn(field: Field): Column {
    if (!field?.owner) throw new Error('expected a field of a component, such as Health.max');
    return this.stores.column(field);
  }

  private lacks(entity: Entity, { name }: ComponentSchema): Error {
    return new Error(`${this.typeOf(entity)} ${entity} has no ${name}`);
  }

  private cast(mold: Mold): Slot {
    const slot = this.registry.create(mold);
    mold.stamp(slot);
    return slot;
  }

  private compile(prefab: Prefab, isPlaced: boolean): Mold {
    if (!prefab?.parts) throw new Error('expected a prefab, such as world.prefab(name) gives');
    const mold = new Mold(this.placedMolds.size + this.unplacedMolds.size, prefab, isPlaced, this.stores);
    (isPlaced ? this.placedMolds : this.unplacedMolds).set(prefab, mold);
    return mold;
  }
}
