import type { ComponentSchema } from '../component.js';
import type { Entity, Row } from '../entity.js';
import { putAt } from '../storage/arrays.js';
import type { Column } from '../storage/column.js';
import type { Columns } from '../storage/columns.js';
import { canonicalField } from './canonical.js';
import { FNV_OFFSET, toHex } from './fnv.js';
import { RowTexts } from './row-texts.js';

/** The hash of one component over all the entities that have it, kept up row by row. */
export class ComponentHash {
  private readonly texts = new RowTexts();
  /** In order of name. */
  private readonly columns: readonly Column[];
  /** By row: the entity and then its values, as they were last hashed. */
  private readonly hashed: (unknown[] | undefined)[] = [];
  private hex: string | undefined;

  constructor(schema: ComponentSchema, columns: Columns) {
    const fields = schema.fields.toSorted((a, b) => (a.name < b.name ? -1 : 1));
    this.columns = fields.map((field) => columns.of(field));
  }

  get isInUse(): boolean {
    return this.texts.count > 0;
  }

  get value(): string {
    this.hex ??= toHex(this.texts.mixInto(FNV_OFFSET));
    return this.hex;
  }

  /** To be called for a row that has the component and may have changed. */
  update(row: Row, entity: Entity): void {
    if (this.isUnchanged(row, entity)) return;
    const values: unknown[] = [entity];
    let text = `${entity}{`;
    for (const column of this.columns) {
      const value = column.read(row);
      values.push(value);
      text += canonicalField(column.field.name, value, column.field.type);
    }
    putAt(this.hashed, row, values);
    this.texts.set(row, `${text}}`);
    this.hex = undefined;
  }

  remove(row: Row): void {
    this.hashed[row] = undefined;
    this.texts.set(row, '');
    this.hex = undefined;
  }

  private isUnchanged(row: Row, entity: Entity): boolean {
    const { columns } = this;
    const values = this.hashed[row];
    if (values?.[0] !== entity) return false;
    for (let index = 0; index < columns.length; index++) {
      if (values[index + 1] !== columns[index]!.read(row)) return false;
    }
    return true;
  }
}
