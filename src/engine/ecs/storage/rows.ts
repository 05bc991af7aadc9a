import type { ComponentSchema } from '../component.js';
import { type Entity, LimitError, NO_ENTITY, NO_ROW, type Row } from '../entity.js';
import type { Query } from '../query.js';
import { type Archetype, NO_ARCHETYPE, sharedArchetypes } from './archetypes.js';
import { capacityFor, closeUpInts, NO_INTS, newInts, putAt, withCapacity } from './arrays.js';
import { ChangeTracker, type RowObserver } from './change-tracker.js';
import { QueryCache } from './query-cache.js';
import type { Run } from './row-set.js';
import { Serials } from './serials.js';

/** Something that keeps data by row. */
export interface ByRow {
  /** `survivors` has the old number of each new row. */
  closeUp(survivors: Int32Array): void;
}

/** When the rows run out, they are closed up if this share of them are gaps. Otherwise the arrays grow. */
const GAP_SHARE = 0.4;

/** A world's entities as rows in order of creation: a spawn takes the next row, and a despawn leaves a gap. */
export class Rows {
  readonly serials = new Serials();
  readonly archetypes = sharedArchetypes();
  /** By row. */
  archetypeIds: Int32Array = newInts(1);
  /** The id of each row's compiled prefab. */
  prefabIds: Int32Array = NO_INTS;
  /** The first row that has not been used. From there on, every column is blank. */
  end: Row = 1;
  /** While a batch is open, its rows must stay as they are. */
  openBatches = 0;
  /** Present only while the rows have an observer. */
  tracker: ChangeTracker | undefined = undefined;
  private living = 0;
  private readonly followers: ByRow[] = [];
  /** By query id. */
  private readonly caches: (QueryCache | undefined)[] = [];
  /** By component id: the caches of the queries that name it. */
  private readonly cachesNaming: (QueryCache[] | undefined)[] = [];

  constructor(private readonly limit: number) {}

  get capacity(): number {
    return this.archetypeIds.length;
  }

  /** The length for an array by row that must hold this one. */
  capacityFor(row: Row): number {
    return Math.min(capacityFor(row), this.capacity);
  }

  follow(follower: ByRow): void {
    this.followers.push(follower);
  }

  observe(observer: RowObserver): void {
    this.tracker ??= new ChangeTracker(this.capacity);
    this.tracker.observers = [...this.tracker.observers, observer];
    this.tracker.reportAgain();
  }

  stopObserving(observer: RowObserver): void {
    const others = this.tracker!.observers.filter((other) => other !== observer);
    if (others.length > 0) this.tracker!.observers = others;
    else this.tracker = undefined;
  }

  /** To be called before anything of an existing row changes: a value, a component or its place. */
  touch(row: Row): void {
    if (this.tracker !== undefined) this.tracker.touch(row);
  }

  /** Makes a row hold the entity that it held at another time, or none. */
  restore(row: Row, serial: Entity, archetypeId: number, prefabId: number): void {
    const from = this.archetypeIds[row]!;
    this.serials.byRow[row] = serial;
    this.prefabIds[row] = prefabId;
    if (from === archetypeId) return;
    this.living += Number(from === NO_ARCHETYPE) - Number(archetypeId === NO_ARCHETYPE);
    this.moveInCaches(row, from, archetypeId);
  }

  /** Moves `end` over rows that are empty and blank, in either direction. */
  setEnd(end: Row): void {
    this.end = end;
    for (const cache of this.caches) if (cache && cache.end > end) cache.end = end;
  }

  require(entity: Entity): Row {
    const row = this.serials.rowOf(entity);
    if (row === NO_ROW) throw new Error(`entity ${entity} does not exist`);
    return row;
  }

  requireNoBatch(): void {
    if (this.openBatches === 0) return;
    throw new Error('inside world.batch, entities and components cannot come or go; do that after it');
  }

  /** Makes `count` entities in rows that follow each other, and gives the first row. */
  append(archetype: Archetype, prefabId: number, count: number): Row {
    this.requireNoBatch();
    if (this.living + count > this.limit) throw this.tooMany();
    if (this.end + count > this.archetypeIds.length) this.makeRoom(count);
    const { archetypeIds, prefabIds, end: first } = this;
    this.serials.assign(first, count);
    this.end = first + count;
    this.living += count;
    if (count === 1) {
      archetypeIds[first] = archetype.id;
      prefabIds[first] = prefabId;
    } else {
      archetypeIds.fill(archetype.id, first, first + count);
      prefabIds.fill(prefabId, first, first + count);
    }
    return first;
  }

  release(row: Row): void {
    this.touch(row);
    const { queryIds } = this.archetypeAt(row);
    for (let index = 0; index < queryIds.length; index++) this.caches[queryIds[index]!]?.remove(row);
    this.archetypeIds[row] = NO_ARCHETYPE;
    this.serials.byRow[row] = NO_ENTITY;
    this.living--;
  }

  archetypeAt(row: Row): Archetype {
    return this.archetypes.byId[this.archetypeIds[row]!]!;
  }

  /** Each component that any entity has, with the rows that have it. */
  runsBySchema(): Map<ComponentSchema, Run[]> {
    const { archetypeIds, archetypes, end: last } = this;
    const found = new Map<ComponentSchema, Run[]>();
    for (let start = 1, end = 1; start < last; start = end) {
      while (end < last && archetypeIds[end] === archetypeIds[start]) end++;
      const run = { start, end };
      for (const schema of archetypes.byId[archetypeIds[start]!]?.schemas ?? []) {
        if (found.has(schema)) found.get(schema)!.push(run);
        else found.set(schema, [run]);
      }
    }
    return found;
  }

  has(row: Row, schema: ComponentSchema): boolean {
    return this.archetypes.having(schema)[this.archetypeIds[row]!] === 1;
  }

  /** Adds a component that the row lacks, or removes one that it has. */
  toggle(row: Row, schema: ComponentSchema): void {
    this.requireNoBatch();
    this.touch(row);
    const from = this.archetypeAt(row);
    const to = this.archetypes.toggled(from, schema);
    this.archetypeIds[row] = to.id;
    const caches = this.cachesNaming[schema.id];
    if (!caches) return;
    for (let index = 0; index < caches.length; index++) caches[index]!.move(row, from.id, to.id);
  }

  setArchetype(row: Row, to: Archetype): void {
    this.touch(row);
    this.moveInCaches(row, this.archetypeIds[row]!, to.id);
  }

  /** A query's results, up to date. */
  matching(query: Query): QueryCache {
    const cache = this.caches[query?.id] ?? this.openCache(query);
    if (cache.end !== this.end) cache.catchUp(this.archetypeIds, this.end);
    return cache;
  }

  private moveInCaches(row: Row, from: number, to: number): void {
    const { caches } = this;
    const { byId } = this.archetypes;
    this.archetypeIds[row] = to;
    // A query that both archetypes match is met twice, and has nothing to do either time.
    if (from !== NO_ARCHETYPE) for (const id of byId[from]!.queryIds) caches[id]?.move(row, from, to);
    if (to !== NO_ARCHETYPE) for (const id of byId[to]!.queryIds) caches[id]?.move(row, from, to);
  }

  private openCache(query: Query): QueryCache {
    if (!query?.all) throw new Error('expected a query made by defineQuery');
    const cache = new QueryCache(this.archetypes.matching(query), this.serials);
    for (const { id } of new Set([...query.all, ...query.none, ...query.any.flat()])) {
      putAt(this.cachesNaming, id, [...(this.cachesNaming[id] ?? []), cache]);
    }
    return putAt(this.caches, query.id, cache);
  }

  private tooMany(): Error {
    return new LimitError(`a world holds at most ${this.limit.toLocaleString('en-US')} entities`);
  }

  private makeRoom(count: number): void {
    const gaps = this.end - 1 - this.living;
    if (gaps > this.end * GAP_SHARE) this.closeUp();
    const needed = this.end + count;
    if (needed <= this.capacity) return;
    // A world with many gaps is probably turning over and not growing, and then half as much again will do.
    const isTurningOver = gaps > this.end / 8 && needed <= this.capacity * 1.5;
    const capacity = isTurningOver ? Math.ceil(this.capacity * 1.5) : capacityFor(needed - 1);
    this.archetypeIds = withCapacity(this.archetypeIds, capacity);
    this.prefabIds = withCapacity(this.prefabIds, capacity);
    this.serials.grow(capacity);
    this.tracker?.grow(capacity);
  }

  private closeUp(): void {
    const survivors = this.tracker ? this.observedSurvivors(this.tracker) : this.survivors();
    if (this.end - survivors.length <= this.end * GAP_SHARE) return;
    closeUpInts(this.archetypeIds, survivors);
    closeUpInts(this.prefabIds, survivors);
    this.serials.closeUp(survivors);
    this.end = survivors.length;
    for (const cache of this.caches) cache?.clear();
    for (const follower of this.followers) follower.closeUp(survivors);
    this.tracker?.closeUp(survivors);
  }

  /** As `survivors`, with the gaps that an observer may yet fill again. */
  private observedSurvivors({ observers }: ChangeTracker): Int32Array {
    const kept = new Uint8Array(this.end);
    for (const observer of observers) observer.keepRows?.(kept);
    const survivors = [NO_ROW];
    for (let row = 1; row < this.end; row++) {
      if (kept[row] === 1 || this.archetypeIds[row] !== NO_ARCHETYPE) survivors.push(row);
    }
    return Int32Array.from(survivors);
  }

  /** Row 0 and the rows of the living. */
  private survivors(): Int32Array {
    const { archetypeIds, end } = this;
    const survivors = newInts(this.living + 2);
    // With no branch, which scattered gaps would mispredict: a gap is written too, and then overwritten.
    for (let row = 1, kept = 1; row < end; row++) {
      survivors[kept] = row;
      kept += (0 - archetypeIds[row]!) >>> 31;
    }
    return survivors.subarray(0, this.living + 1);
  }
}
