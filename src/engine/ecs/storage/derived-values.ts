import type { AnyComponent, ComponentSchema } from '../component.js';
import type { Entity } from '../entity.js';
import type { Columns } from './columns.js';

/** A cached value of an entity, as `defineDerived` declares it. */
export interface DerivedIn<World, T> {
  readonly id: number;
  readonly sources: readonly AnyComponent[];
  compute(world: World, entity: Entity): T;
}

/** A world's derived values, each kept until one of its sources changes on that entity. */
export class DerivedValues {
  private readonly memos: (Map<Entity, unknown> | undefined)[] = [];
  private readonly memosBySource: (Map<Entity, unknown>[] | undefined)[] = [];

  constructor(private readonly columns: Columns) {}

  get<World, T>(world: World, entity: Entity, derived: DerivedIn<World, T>): T {
    const memo = this.memos[derived.id] ?? this.open(derived);
    let value = memo.get(entity) as T | undefined;
    if (value === undefined) {
      value = derived.compute(world, entity);
      memo.set(entity, value);
    }
    return value;
  }

  noteChange(entity: Entity, source: ComponentSchema): void {
    const memos = this.memosOf(source);
    if (memos) for (const memo of memos) memo.delete(entity);
  }

  noteChangeToAll(source: ComponentSchema): void {
    const memos = this.memosOf(source);
    if (memos) for (const memo of memos) memo.clear();
  }

  forget(entity: Entity): void {
    for (let id = 0; id < this.memos.length; id++) this.memos[id]?.delete(entity);
  }

  private memosOf({ id }: ComponentSchema): Map<Entity, unknown>[] | undefined {
    return id < this.memosBySource.length ? this.memosBySource[id] : undefined;
  }

  private open(derived: DerivedIn<never, unknown>): Map<Entity, unknown> {
    const memo = new Map<Entity, unknown>();
    this.memos[derived.id] = memo;
    for (const { schema } of derived.sources) {
      for (const field of schema.fields) this.columns.of(field).isWatched = true;
      this.memosBySource[schema.id] = [...(this.memosBySource[schema.id] ?? []), memo];
    }
    return memo;
  }
}
