import { type Entity, NO_ENTITY, NO_SLOT, type Slot } from './entity.js';
import { holding } from './grow.js';

const FEWEST_BITS = 4;
const LAST_SERIAL = 2 ** 31 - 1;

/**
 * The two-way map between living entities and their slots. From entity to slot it is a hash table with
 * a chain for each bucket, so its size follows the number of entities and not the age of the world.
 */
export class Serials {
  next: Entity = 1;
  /** The entity in each slot; 0 while the slot is unused or pooled. */
  bySlot: Int32Array = new Int32Array(1 << FEWEST_BITS);
  /** By slot: the next in its chain. */
  private links: Int32Array = new Int32Array(1 << FEWEST_BITS);
  /** By bucket: the first slot of its chain. */
  private heads = new Int32Array(1 << FEWEST_BITS);
  private bits = FEWEST_BITS;

  slotOf(entity: Entity): Slot {
    const { bySlot, heads, bits } = this;
    // `bucketOf`, written out: every access to a component comes through here.
    let slot = heads[(entity + (entity >> bits)) & ((1 << bits) - 1)]!;
    while (bySlot[slot] !== entity && slot !== NO_SLOT) slot = this.links[slot]!;
    return slot;
  }

  assign(slot: Slot): Entity {
    if (this.next === LAST_SERIAL) throw new RangeError('this world has run out of serial numbers');
    if (slot >= this.bySlot.length) this.grow(slot);
    const entity = this.next++;
    this.bySlot[slot] = entity;
    this.link(entity, slot);
    return entity;
  }

  release(entity: Entity, slot: Slot): void {
    const { heads, links } = this;
    const bucket = this.bucketOf(entity);
    let earlier = heads[bucket]!;
    if (earlier === slot) {
      heads[bucket] = links[slot]!;
    } else {
      while (links[earlier] !== slot) earlier = links[earlier]!;
      links[earlier] = links[slot]!;
    }
    this.bySlot[slot] = NO_ENTITY;
  }

  /** Every living entity, oldest first. */
  all(): Entity[] {
    return Array.from(this.bySlot.filter((entity) => entity !== NO_ENTITY).sort());
  }

  /** Neighbouring serials get neighbouring buckets. The high bits spread those that are a stride apart. */
  private bucketOf(entity: Entity): number {
    return (entity + (entity >> this.bits)) & ((1 << this.bits) - 1);
  }

  private link(entity: Entity, slot: Slot): void {
    const bucket = this.bucketOf(entity);
    this.links[slot] = this.heads[bucket]!;
    this.heads[bucket] = slot;
  }

  private grow(slot: Slot): void {
    this.bySlot = holding(this.bySlot, slot);
    this.links = holding(this.links, slot);
    this.bits = Math.ceil(Math.log2(this.bySlot.length));
    this.heads = new Int32Array(1 << this.bits);
    for (let older = 1; older < slot; older++) {
      const entity = this.bySlot[older]!;
      if (entity !== NO_ENTITY) this.link(entity, older);
    }
  }
}
