import { type Entity, NO_ENTITY, NO_SLOT, type Slot } from './entity.js';
import { holding, NO_INTS } from './grow.js';
import type { Query } from './query.js';
import type { Serials } from './serials.js';

/** How many more newcomers than members a view notes, before it is cheaper to ask bitecs again. */
const SPARE_NEWCOMERS = 32;

/**
 * A query's results in one world, in order of creation. A newcomer is younger than every member, so
 * spawns and despawns only patch the list. Any other change has it read from bitecs and sorted anew.
 */
export class View {
  /** Starts with the slots of the `size` members that there were at the last update. */
  private roll: Int32Array = NO_INTS;
  private size = 0;
  /** Entities from this one on were spawned after the last update. */
  private horizon: Entity = NO_ENTITY;
  private readonly newcomers: Entity[] = [];
  private isOutdated = true;
  private canBePatched = false;
  private entityList: readonly Entity[] | undefined;
  private slotList: Int32Array | undefined;

  constructor(
    readonly query: Query,
    private readonly serials: Serials,
    /** The matching slots in any order; those with no serial are passed over. */
    private readonly matches: () => ArrayLike<Slot>,
  ) {}

  noteSpawn(entity: Entity): void {
    this.isOutdated = true;
    if (this.canBePatched) this.canBePatched = this.newcomers.push(entity) <= this.size + SPARE_NEWCOMERS;
  }

  noteDespawn(): void {
    this.isOutdated = true;
  }

  /** An entity has gained or lost a component that the query names. */
  noteReshape(): void {
    this.isOutdated = true;
    this.canBePatched = false;
  }

  get count(): number {
    if (this.isOutdated) this.update();
    return this.size;
  }

  /** The list is dropped, never changed, so that a loop over it is safe from its own body. */
  get entities(): readonly Entity[] {
    if (this.isOutdated) this.update();
    this.entityList ??= this.listEntities();
    return this.entityList;
  }

  isCurrent(entities: readonly Entity[]): boolean {
    return !this.isOutdated && this.entityList === entities;
  }

  /** For a hot loop that leaves membership alone: the next update overwrites these. */
  get slots(): Int32Array {
    if (this.isOutdated) this.update();
    this.slotList ??= this.roll.subarray(0, this.size);
    return this.slotList;
  }

  private update(): void {
    if (this.canBePatched) {
      this.dropDespawned();
      this.append(this.newcomers);
    } else {
      this.size = 0;
      this.append(this.collect());
    }
    this.newcomers.length = 0;
    this.horizon = this.serials.next;
    this.isOutdated = false;
    this.canBePatched = true;
    this.entityList = undefined;
    this.slotList = undefined;
  }

  /** A despawned member's slot is empty by now, or has gone to a newcomer. */
  private dropDespawned(): void {
    const { roll, size, horizon } = this;
    const { bySlot } = this.serials;
    let kept = 0;
    for (let index = 0; index < size; index++) {
      const slot = roll[index]!;
      const entity = bySlot[slot]!;
      if (entity !== NO_ENTITY && entity < horizon) roll[kept++] = slot;
    }
    this.size = kept;
  }

  private append(entities: readonly Entity[]): void {
    this.roll = holding(this.roll, this.size + entities.length - 1);
    for (let index = 0; index < entities.length; index++) {
      const slot = this.serials.slotOf(entities[index]!);
      if (slot !== NO_SLOT) this.roll[this.size++] = slot;
    }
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

  private listEntities(): Entity[] {
    const { roll, size } = this;
    const { bySlot } = this.serials;
    const entities = new Array<Entity>(size);
    for (let index = 0; index < size; index++) entities[index] = bySlot[roll[index]!]!;
    return entities;
  }
}
