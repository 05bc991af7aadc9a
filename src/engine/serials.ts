import { type Entity, NO_ENTITY, NO_SLOT, type Slot } from './entity.js';
import { holding } from './grow.js';

const PAGE_BITS = 8;
const PAGE_SIZE = 1 << PAGE_BITS;
const LAST_SERIAL = 2 ** 31 - 1;

/** The two-way map between living entities and their slots. */
export class Serials {
  next: Entity = 1;
  /** The entity in each slot; 0 while the slot is unused or pooled. */
  bySlot: Int32Array = new Int32Array(0);
  // Serials only grow, so their slots are kept in pages, and a page goes when its last entity does.
  // The extra element at the end of a page counts its living entities.
  private readonly pages: (Int32Array | undefined)[] = [];

  slotOf(entity: Entity): Slot {
    const page = this.pages[entity >> PAGE_BITS];
    return page === undefined ? NO_SLOT : page[entity & (PAGE_SIZE - 1)]!;
  }

  assign(slot: Slot): Entity {
    if (this.next === LAST_SERIAL) throw new RangeError('this world has run out of serial numbers');
    const entity = this.next++;
    const page = this.pages[entity >> PAGE_BITS] ?? this.openPage(entity >> PAGE_BITS);
    page[entity & (PAGE_SIZE - 1)] = slot;
    page[PAGE_SIZE]!++;
    if (slot >= this.bySlot.length) this.bySlot = holding(this.bySlot, slot);
    this.bySlot[slot] = entity;
    return entity;
  }

  release(entity: Entity, slot: Slot): void {
    const page = this.pages[entity >> PAGE_BITS]!;
    page[entity & (PAGE_SIZE - 1)] = NO_SLOT;
    this.bySlot[slot] = NO_ENTITY;
    if (--page[PAGE_SIZE]! === 0) this.pages[entity >> PAGE_BITS] = undefined;
  }

  /** Every living entity, oldest first. */
  all(): Entity[] {
    return Array.from(this.bySlot.filter((entity) => entity !== NO_ENTITY).sort());
  }

  private openPage(index: number): Int32Array {
    const page = new Int32Array(PAGE_SIZE + 1);
    this.pages[index] = page;
    return page;
  }
}
