import type { ComponentSchema } from '../component.js';
import { NO_ENTITY, type Row } from '../entity.js';
import type { Archetype } from '../storage/archetypes.js';
import { putAt } from '../storage/arrays.js';
import type { RowObserver } from '../storage/change-tracker.js';
import { RowList } from '../storage/row-list.js';
import type { World } from '../world.js';
import { ComponentHash } from './component-hash.js';
import { FNV_OFFSET, mix, toHex } from './fnv.js';
import { RowTexts } from './row-texts.js';

/** The hashes of a world's entities and components. Only the rows that have changed are read again. */
export class EntityHashes implements RowObserver {
  private readonly changed = new RowList();
  /** The rows from here on have not been hashed. */
  private end: Row = 1;
  private components = new Map<ComponentSchema, ComponentHash>();
  /** Each entity's serial and type. */
  private identities = new RowTexts();
  /** Each row's archetype when the row was last hashed. */
  private archetypes: (Archetype | undefined)[] = [];

  constructor(private readonly world: World) {
    world.rows.observe(this);
  }

  beforeChange(row: Row): void {
    this.changed.add(row);
  }

  closeUp(): void {
    this.changed.clear();
    this.end = 1;
    this.components = new Map();
    this.identities = new RowTexts();
    this.archetypes = [];
  }

  /** The hash of `(entities)`, and that of each component in use. */
  current(): [string, string][] {
    this.catchUp();
    const identities = this.identities.mixInto(mix(FNV_OFFSET, `${this.world.rows.serials.next};`));
    const hashes: [string, string][] = [['(entities)', toHex(identities)]];
    for (const [{ name }, hash] of this.components) if (hash.isInUse) hashes.push([name, hash.value]);
    return hashes;
  }

  private catchUp(): void {
    const { changed } = this;
    const { rows } = this.world;
    for (let row = this.end; row < rows.end; row++) changed.add(row);
    for (let index = 0; index < changed.count; index++) this.update(changed.rows[index]!);
    // An open batch can still write to the rows that it has reported.
    if (rows.openBatches === 0) changed.clear();
    this.end = rows.end;
    rows.tracker!.reportAgain();
  }

  private update(row: Row): void {
    const { world } = this;
    const entity = world.rows.serials.byRow[row]!;
    const before = this.archetypes[row];
    const now = entity === NO_ENTITY ? undefined : world.rows.archetypeAt(row);
    if (before && before !== now) {
      for (const schema of before.schemas) if (!now?.schemas.includes(schema)) this.of(schema).remove(row);
    }
    putAt(this.archetypes, row, now);
    this.identities.set(row, now ? `${entity}${world.typeOf(entity)};` : '');
    if (now) for (const schema of now.schemas) this.of(schema).update(row, entity);
  }

  private of(schema: ComponentSchema): ComponentHash {
    let hash = this.components.get(schema);
    if (!hash) {
      hash = new ComponentHash(schema, this.world.columns);
      this.components.set(schema, hash);
    }
    return hash;
  }
}
