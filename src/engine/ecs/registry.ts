import * as bitecs from 'bitecs';
import type { ComponentSchema } from './component.js';
import type { Entity, Slot } from './entity.js';
import { holding, NO_INTS, putAt } from './grow.js';
import type { Membership } from './membership.js';
import { type Mold, type OwnedField, ownedFieldsOf } from './mold.js';
import type { Query } from './query.js';
import { Serials } from './serials.js';
import { SlotSet } from './slot-set.js';
import { View } from './view.js';

/** The slots that were cast from one mold and wait to be reused, and the views that see them. */
interface Pool {
  readonly mold: Mold;
  /** bitecs keeps a set of components for each entity, which is half of its weight. A pool's share one. */
  readonly components: Set<ComponentSchema>;
  readonly free: SlotSet;
  readonly views: View[];
}

const RESHAPED = 1;

function matches({ all, none }: Query, { schemas }: Mold): boolean {
  return all.every((schema) => schemas.includes(schema)) && !none.some((schema) => schemas.includes(schema));
}

/**
 * The one adapter over bitecs, which owns entities, membership and queries.
 *
 * Adding and removing components is what bitecs is slow at, so a despawned entity keeps its components
 * and waits in its prefab's pool, hidden by having no serial. Nothing outside this file knows.
 */
export class Registry {
  readonly serials = new Serials();
  private readonly ecs = bitecs.createWorld();
  private readonly internals = (this.ecs as bitecs.InternalWorld)[bitecs.$internal];
  /** By the id of their query. */
  private readonly views: (View | undefined)[] = [];
  private readonly viewsByComponent = new Map<ComponentSchema, View[]>();
  private readonly schemasInUse = new Set<ComponentSchema>();
  private readonly memberships: (Membership | undefined)[] = [];
  /** By the id of their mold. */
  private readonly pools: Pool[] = [];
  /** By slot: the id of the mold that it was cast from, doubled, plus `RESHAPED`. */
  private origins: Int32Array = NO_INTS;

  create(mold: Mold): Slot {
    const pool = this.pools[mold.id] ?? this.openPool(mold);
    const slot = pool.free.take() || this.addToEcs(pool);
    const entity = this.serials.assign(slot);
    const { views } = pool;
    for (let index = 0; index < views.length; index++) views[index]!.noteSpawn(entity);
    return slot;
  }

  destroy(entity: Entity, slot: Slot): void {
    this.serials.release(entity, slot);
    if (this.isReshaped(slot)) {
      for (const schema of this.schemasOf(slot)) for (const view of this.viewsOf(schema)) view.noteDespawn();
      bitecs.removeEntity(this.ecs, slot);
      return;
    }
    const { free, views } = this.poolOf(slot);
    free.add(slot);
    for (let index = 0; index < views.length; index++) views[index]!.noteDespawn();
  }

  has(slot: Slot, schema: ComponentSchema): boolean {
    const { masks, bit } = this.memberships[schema.id] ?? this.register(schema);
    return slot < masks.length && (masks[slot]! & bit) !== 0;
  }

  add(slot: Slot, schema: ComponentSchema): void {
    this.beginReshape(slot, schema);
    this.schemasInUse.add(schema);
    bitecs.addComponent(this.ecs, slot, schema);
  }

  remove(slot: Slot, schema: ComponentSchema): void {
    this.beginReshape(slot, schema);
    bitecs.removeComponent(this.ecs, slot, schema);
  }

  schemasOf(slot: Slot): readonly ComponentSchema[] {
    return this.isReshaped(slot) ? bitecs.getEntityComponents(this.ecs, slot) : this.moldOf(slot).schemas;
  }

  /** The fields whose entities are despawned along with this one. */
  ownedFieldsAt(slot: Slot): readonly OwnedField[] {
    return this.isReshaped(slot) ? ownedFieldsOf(this.schemasOf(slot)) : this.moldOf(slot).ownedFields;
  }

  moldOf(slot: Slot): Mold {
    return this.poolOf(slot).mold;
  }

  /** Whether the entity has gained or lost a component since it was cast, and so no longer fits its pool. */
  private isReshaped(slot: Slot): boolean {
    return (this.origins[slot]! & RESHAPED) !== 0;
  }

  view(query: Query): View {
    return this.views[query?.id] ?? this.openView(query);
  }

  membershipOf(schema: ComponentSchema): Membership {
    return this.memberships[schema.id] ?? this.register(schema);
  }

  private register(schema: ComponentSchema): Membership {
    const { componentMap, entityMasks } = this.internals;
    const { generationId, bitflag } = componentMap.get(schema) ?? bitecs.registerComponent(this.ecs, schema);
    return putAt(this.memberships, schema.id, { masks: entityMasks[generationId]!, bit: bitflag });
  }

  private poolOf(slot: Slot): Pool {
    return this.pools[this.origins[slot]! >> 1]!;
  }

  private addToEcs({ mold, components }: Pool): Slot {
    const slot = bitecs.addEntity(this.ecs);
    this.internals.entityComponents.set(slot, components);
    for (const schema of mold.schemas) bitecs.addComponent(this.ecs, slot, schema);
    this.origins = holding(this.origins, slot);
    this.origins[slot] = mold.id << 1;
    return slot;
  }

  private openPool(mold: Mold): Pool {
    const views = this.views.filter((view) => view !== undefined).filter((view) => matches(view.query, mold));
    const pool = { mold, components: new Set(mold.schemas), free: new SlotSet(), views };
    this.pools[mold.id] = pool;
    for (const schema of mold.schemas) this.schemasInUse.add(schema);
    return pool;
  }

  private openView(query: Query): View {
    if (!query?.all) throw new Error('expected a query made by defineQuery');
    const { all, none } = query;
    let handle: bitecs.Query | undefined;
    const view = new View(query, this.serials, () => {
      // Each query in bitecs slows every change of its components, so one that cannot match yet waits.
      if (!handle && !all.every((schema) => this.schemasInUse.has(schema))) return [];
      handle ??= bitecs.registerQuery(this.ecs, none.length > 0 ? [...all, bitecs.Not(...none)] : [...all]);
      bitecs.commitRemovals(this.ecs);
      return handle.dense;
    });
    for (const schema of [...all, ...none]) {
      this.viewsByComponent.set(schema, [...this.viewsOf(schema), view]);
    }
    for (const { mold, views } of this.pools) {
      if (matches(query, mold)) views.push(view);
    }
    return putAt(this.views, query.id, view);
  }

  private viewsOf(schema: ComponentSchema): readonly View[] {
    return this.viewsByComponent.get(schema) ?? [];
  }

  private beginReshape(slot: Slot, schema: ComponentSchema): void {
    if (!this.isReshaped(slot)) this.internals.entityComponents.set(slot, new Set(this.moldOf(slot).schemas));
    this.origins[slot]! |= RESHAPED;
    const views = this.viewsOf(schema);
    for (let index = 0; index < views.length; index++) {
      const view = views[index]!;
      if (this.hasAllBut(slot, view.query.all, schema)) view.noteReshape();
    }
  }

  /** Whether one component could be what decides if the entity is in a query. */
  private hasAllBut(slot: Slot, required: readonly ComponentSchema[], exception: ComponentSchema): boolean {
    for (let index = 0; index < required.length; index++) {
      if (required[index] !== exception && !this.has(slot, required[index]!)) return false;
    }
    return true;
  }
}
