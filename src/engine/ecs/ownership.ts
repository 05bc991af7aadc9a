import type { OwnedField } from './component.js';
import { type Entity, NO_ENTITY, NO_ROW } from './entity.js';
import type { World } from './world.js';

/** Finds an entity's owner, which only the owner's fields record, without a search of the whole world. */
export class Ownership {
  /** By entity: all that own it, and perhaps some that did. The fields have the last word. */
  private readonly claimants = new Map<Entity, readonly Entity[]>();

  constructor(private readonly world: World) {}

  /** The fields whose entities are despawned along with this one. */
  fieldsOf(owner: Entity): readonly OwnedField[] {
    const { rows } = this.world;
    const row = rows.serials.rowOf(owner);
    return row === NO_ROW ? [] : rows.archetypeAt(row).ownedFields;
  }

  ownedBy(owner: Entity, fields = this.fieldsOf(owner)): Entity[] {
    return fields.flatMap((field) => this.world.get(owner, field));
  }

  /** To be called when a field that owns entities has been written. */
  noteClaims(owner: Entity): void {
    for (const field of this.fieldsOf(owner)) {
      const value = this.world.get(owner, field);
      if (typeof value === 'number') this.noteClaim(owner, value);
      else for (let index = 0; index < value.length; index++) this.noteClaim(owner, value[index]!);
    }
  }

  noteDespawn(entity: Entity): void {
    if (this.claimants.size > 0) this.claimants.delete(entity);
  }

  /** Takes an entity out of the fields of whoever owns it. */
  release(entity: Entity): void {
    const { world } = this;
    const claimants = this.claimants.get(entity);
    if (!claimants) return;
    for (const owner of claimants) {
      for (const field of this.fieldsOf(owner)) {
        const value = world.get(owner, field);
        if (value === entity) world.set(owner, field, NO_ENTITY);
        if (typeof value === 'number' || !value.includes(entity)) continue;
        const others = value.filter((other) => other !== entity);
        world.set(owner, field, others);
      }
    }
    this.claimants.delete(entity);
  }

  private noteClaim(owner: Entity, entity: Entity): void {
    const earlier = this.claimants.get(entity);
    if (entity === NO_ENTITY || earlier?.includes(owner)) return;
    const claimants = earlier?.filter((claimant) => this.world.exists(claimant)) ?? [];
    claimants.push(owner);
    this.claimants.set(entity, claimants);
  }
}
