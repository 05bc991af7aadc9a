import type { OwnedField } from './component.js';
import { type Entity, NO_ENTITY, NO_ROW } from './entity.js';
import type { Columns } from './storage/columns.js';
import type { DerivedValues } from './storage/derived-values.js';
import type { Rows } from './storage/rows.js';

const NO_OWNERS: readonly Entity[] = [];

/** Finds an entity's owner, which only the owner's fields record, without a search of the whole world. */
export class Ownership {
  /** Each entity's owners, and perhaps some former owners. The owners' fields have the last word. */
  private readonly claimants = new Map<Entity, readonly Entity[]>();

  constructor(
    private readonly rows: Rows,
    private readonly columns: Columns,
    private readonly derivedValues: DerivedValues,
  ) {}

  /** The fields whose entities are despawned along with this one. */
  fieldsOf(owner: Entity): readonly OwnedField[] {
    const { rows } = this;
    const row = rows.serials.rowOf(owner);
    return row === NO_ROW ? [] : rows.archetypeAt(row).ownedFields;
  }

  ownedBy(owner: Entity, fields = this.fieldsOf(owner)): Entity[] {
    return fields.flatMap((field) => this.read(owner, field));
  }

  /** To be called when a field that owns entities has been written. */
  noteClaims(owner: Entity): void {
    for (const field of this.fieldsOf(owner)) {
      const value = this.read(owner, field);
      if (typeof value === 'number') this.noteClaim(owner, value);
      else for (let index = 0; index < value.length; index++) this.noteClaim(owner, value[index]!);
    }
  }

  noteDespawn(entity: Entity): void {
    if (this.claimants.size > 0) this.forgetClaims(entity);
  }

  /** Takes an entity out of the fields of whoever owns it. */
  release(entity: Entity): void {
    const claimants = this.claimants.get(entity);
    if (!claimants) return;
    for (const owner of claimants) {
      for (const field of this.fieldsOf(owner)) {
        const value = this.read(owner, field);
        if (value === entity) this.write(owner, field, NO_ENTITY);
        if (typeof value === 'number' || !value.includes(entity)) continue;
        const others = value.filter((other) => other !== entity);
        this.write(owner, field, others);
      }
    }
    this.claimants.delete(entity);
  }

  /** The owners count as changed, so that a rollback restores their rows and with them their claims. */
  private forgetClaims(entity: Entity): void {
    const { rows } = this;
    for (const owner of (rows.tracker && this.claimants.get(entity)) || NO_OWNERS) {
      const row = rows.serials.rowOf(owner);
      if (row !== NO_ROW) rows.touch(row);
    }
    this.claimants.delete(entity);
  }

  private read(owner: Entity, field: OwnedField): Entity | readonly Entity[] {
    return this.columns.of(field).read(this.rows.require(owner)) as Entity | readonly Entity[];
  }

  private write(owner: Entity, field: OwnedField, value: Entity | readonly Entity[]): void {
    this.columns.of(field).write(this.rows.require(owner), value);
    this.derivedValues.noteChange(owner, field.owner);
  }

  private noteClaim(owner: Entity, entity: Entity): void {
    const earlier = this.claimants.get(entity);
    if (entity === NO_ENTITY || earlier?.includes(owner)) return;
    const claimants = earlier?.filter((claimant) => this.rows.serials.rowOf(claimant) !== NO_ROW) ?? [];
    claimants.push(owner);
    this.claimants.set(entity, claimants);
  }
}
