import { type Entity, LimitError, NO_ENTITY, NO_ROW, type Row } from '../entity.js';
import { capacityFor, closeUpInts, newInts, withCapacity } from './arrays.js';

const LAST_SERIAL = 2 ** 31 - 1;

/**
 * The two-way map between living entities and their rows. Both count up in step, so the row of a young
 * entity is a subtraction. Those from before the last close-up, or the last skipped serial, are hashed.
 */
export class Serials {
  next: Entity = 1;
  /** The entity in each row, or `NO_ENTITY`. */
  byRow: Int32Array = newInts(1);
  /** How often rows have been hashed. */
  hashCount = 0;
  private firstYoung: Entity = 1;
  /** A young entity's serial less its row. */
  private lead = 0;
  /** The rows before this one are hashed. A despawned row stays in its chain until the next close-up. */
  private hashedEnd: Row = 1;
  /** By bucket: the first row of its chain. */
  private heads: Int32Array = newInts(1);
  /** By row: the next in its chain. */
  private links: Int32Array = newInts(1);
  private bucketBits = 0;

  rowOf(entity: Entity): Row {
    if (entity >= this.firstYoung) {
      const row = entity - this.lead;
      return row < this.byRow.length && this.byRow[row] === entity ? row : NO_ROW;
    }
    return this.rowOfOld(entity);
  }

  /** Gives the next serials to `count` new rows. */
  assign(first: Row, count: number): void {
    const { byRow, next } = this;
    if (count > LAST_SERIAL - next) throw new LimitError('this world has run out of serial numbers');
    if (next - first !== this.lead) this.hashUpTo(first);
    for (let index = 0; index < count; index++) byRow[first + index] = next + index;
    this.next = next + count;
  }

  /** Does now the hashing that the next spawn might do, and returns a new entity's serial less its row. */
  settleLead(end: Row): number {
    if (this.next - end !== this.lead) this.hashUpTo(end);
    return this.lead;
  }

  /** Every living entity, oldest first. */
  all(): Entity[] {
    const { byRow } = this;
    const entities: Entity[] = [];
    for (let row = 1; row < byRow.length; row++) if (byRow[row] !== NO_ENTITY) entities.push(byRow[row]!);
    return entities;
  }

  grow(capacity: number): void {
    this.byRow = withCapacity(this.byRow, capacity);
  }

  closeUp(survivors: Int32Array): void {
    closeUpInts(this.byRow, survivors);
    this.rehash(survivors.length);
  }

  /** Hashes all rows before `end` afresh. */
  rehash(end: Row): void {
    this.heads.fill(NO_ROW);
    this.hashedEnd = 1;
    this.hashUpTo(end);
  }

  private rowOfOld(entity: Entity): Row {
    if (entity === NO_ENTITY) return NO_ROW;
    const { byRow, links } = this;
    let row = this.heads[this.bucketOf(entity)]!;
    while (byRow[row] !== entity && row !== NO_ROW) row = links[row]!;
    return row;
  }

  /** Neighbouring serials get neighbouring buckets. The high bits spread those that are a stride apart. */
  private bucketOf(entity: Entity): number {
    return (entity + (entity >> this.bucketBits)) & ((1 << this.bucketBits) - 1);
  }

  private hashUpTo(end: Row): void {
    if (end > this.links.length) {
      const size = capacityFor(end);
      this.heads = newInts(size);
      this.links = newInts(size);
      this.bucketBits = 31 - Math.clz32(size);
      this.hashedEnd = 1;
    }
    const { byRow, heads, links } = this;
    for (let row = this.hashedEnd; row < end; row++) {
      if (byRow[row] === NO_ENTITY) continue;
      const bucket = this.bucketOf(byRow[row]!);
      links[row] = heads[bucket]!;
      heads[bucket] = row;
    }
    this.hashedEnd = end;
    this.hashCount++;
    this.firstYoung = this.next;
    this.lead = this.next - end;
  }
}
