import * as bitecs from 'bitecs';
import type { ComponentSchema } from './component.js';
import type { Entity, Slot } from './entity.js';
import type { Membership } from './membership.js';
import type { Mold } from './mold.js';
import type { Query } from './query.js';
import { Serials } from './serials.js';
import { View } from './view.js';

/** The slots that were cast from one mold and wait to be reused, and the views that see them. */
interface Pool {
  readonly mold: Mold;
  readonly free: Slot[];
  readonly views: View[];
}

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
  private readonly views = new WeakMap<Query, View>();
  private readonly viewsByTerms = new Map<string, View>();
  private readonly viewsByComponent = new Map<ComponentSchema, View[]>();
  private readonly memberships: (Membership | undefined)[] = [];
  private readonly pools = new Map<Mold, Pool>();
  /** Each slot's pool; none once the entity has gained or lost a component. */
  private readonly poolOf: (Pool | undefined)[] = [undefined];

  create(mold: Mold): Slot {
    const pool = this.pools.get(mold) ?? this.openPool(mold);
    const slot = pool.free.pop() ?? this.addToEcs(pool);
    this.serials.assign(slot);
    for (const view of pool.views) view.invalidate();
    return slot;
  }

  destroy(entity: Entity, slot: Slot): void {
    this.serials.release(entity, slot);
    const pool = this.poolOf[slot];
    if (pool) {
      pool.free.push(slot);
      for (const view of pool.views) view.invalidate();
    } else {
      for (const schema of this.schemasOf(slot)) this.invalidate(schema);
      bitecs.removeEntity(this.ecs, slot);
    }
  }

  has(slot: Slot, schema: ComponentSchema): boolean {
    const { masks, bit } = this.memberships[schema.id] ?? this.register(schema);
    return slot < masks.length && (masks[slot]! & bit) !== 0;
  }

  add(slot: Slot, schema: ComponentSchema): void {
    bitecs.addComponent(this.ecs, slot, schema);
    this.poolOf[slot] = undefined;
    this.invalidate(schema);
  }

  remove(slot: Slot, schema: ComponentSchema): void {
    bitecs.removeComponent(this.ecs, slot, schema);
    this.poolOf[slot] = undefined;
    this.invalidate(schema);
  }

  schemasOf(slot: Slot): readonly ComponentSchema[] {
    return this.poolOf[slot]?.mold.schemas ?? bitecs.getEntityComponents(this.ecs, slot);
  }

  /** The slot's mold, while it still has just the components that it was cast with. */
  unchangedMoldOf(slot: Slot): Mold | undefined {
    return this.poolOf[slot]?.mold;
  }

  view(query: Query): View {
    return this.views.get(query) ?? this.findView(query);
  }

  membershipOf(schema: ComponentSchema): Membership {
    return this.memberships[schema.id] ?? this.register(schema);
  }

  private register(schema: ComponentSchema): Membership {
    const { componentMap, entityMasks } = (this.ecs as bitecs.InternalWorld)[bitecs.$internal];
    const { generationId, bitflag } = componentMap.get(schema) ?? bitecs.registerComponent(this.ecs, schema);
    const membership = { masks: entityMasks[generationId]!, bit: bitflag };
    while (this.memberships.length <= schema.id) this.memberships.push(undefined);
    this.memberships[schema.id] = membership;
    return membership;
  }

  private addToEcs(pool: Pool): Slot {
    const slot = bitecs.addEntity(this.ecs);
    for (const schema of pool.mold.schemas) bitecs.addComponent(this.ecs, slot, schema);
    this.poolOf[slot] = pool;
    return slot;
  }

  private openPool(mold: Mold): Pool {
    const views = [...this.viewsByTerms.values()].filter((view) => matches(view.query, mold));
    const pool = { mold, free: [], views };
    this.pools.set(mold, pool);
    return pool;
  }

  /** Equal queries share a view, so a system that defines one on every run adds nothing to bitecs. */
  private findView(query: Query): View {
    if (!query?.all) throw new Error('expected a query made by defineQuery');
    const terms = [query.all, query.none].map((schemas) => schemas.map(({ id }) => id).join()).join('-');
    const view = this.viewsByTerms.get(terms) ?? this.openView(query);
    this.viewsByTerms.set(terms, view);
    this.views.set(query, view);
    return view;
  }

  private openView(query: Query): View {
    const { all, none } = query;
    const handle = bitecs.registerQuery(this.ecs, none.length > 0 ? [...all, bitecs.Not(...none)] : [...all]);
    const view = new View(query, this.serials, () => {
      bitecs.commitRemovals(this.ecs);
      return handle.dense;
    });
    for (const schema of [...all, ...none]) {
      this.viewsByComponent.set(schema, [...(this.viewsByComponent.get(schema) ?? []), view]);
    }
    for (const { mold, views } of this.pools.values()) {
      if (matches(query, mold)) views.push(view);
    }
    return view;
  }

  private invalidate(schema: ComponentSchema): void {
    for (const view of this.viewsByComponent.get(schema) ?? []) view.invalidate();
  }
}
