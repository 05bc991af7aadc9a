import { type Entity, NO_ENTITY, type Slot } from './entity.js';
import type { Query } from './query.js';
import type { Serials } from './serials.js';

/** A query's results in one world, in order of creation. They are kept until membership changes. */
export class View {
  private entityList: readonly Entity[] | undefined;
  private slotList: Int32Array | undefined;

  constructor(
    readonly query: Query,
    private readonly serials: Serials,
    /** The matching slots in any order; those with no serial are passed over. */
    private readonly matches: () => ArrayLike<Slot>,
  ) {}

  // The lists are dropped, never changed, so that a loop over one is safe from its own body.
  invalidate(): void {
    this.entityList = undefined;
    this.slotList = undefined;
  }

  get entities(): readonly Entity[] {
    this.entityList ??= this.collect();
    return this.entityList;
  }

  isCurrent(entities: readonly Entity[]): boolean {
    return this.entityList === entities;
  }

  get slots(): Int32Array {
    this.slotList ??= this.slotsOf(this.entities);
    return this.slotList;
  }

  private slotsOf(entities: readonly Entity[]): Int32Array {
    const slots = new Int32Array(entities.length);
    for (let index = 0; index < slots.length; index++) slots[index] = this.serials.slotOf(entities[index]!);
    return slots;
  }

  private collect(): Entity[] {
    const matches = this.matches();
    const { bySlot } = this.serials;
    const entities: Entity[] = [];
    let last = NO_ENTITY;
    let isSorted = true;
    for (let index = 0; index < matches.length; index++) {
      const entity = bySlot[matches[index]!]!;
      if (entity === NO_ENTITY) continue;
      isSorted &&= entity > last;
      last = entity;
      entities.push(entity);
    }
    return isSorted ? entities : entities.sort((a, b) => a - b);
  }
}
