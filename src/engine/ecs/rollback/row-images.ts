import { Place } from '../../grid/occupants.js';
import type { Placement } from '../../grid/placement.js';
import { NO_ENTITY, type Row } from '../entity.js';
import type { Ownership } from '../ownership.js';
import { NO_ARCHETYPE } from '../storage/archetypes.js';
import { capacityFor, NO_INTS, withCapacity } from '../storage/arrays.js';
import type { Column } from '../storage/column.js';
import type { Columns } from '../storage/columns.js';
import type { DerivedValues } from '../storage/derived-values.js';
import type { Rows } from '../storage/rows.js';

/** The parts of a world that keep something for each row. */
export interface RowStores {
  readonly rows: Rows;
  readonly columns: Columns;
  readonly placement: Placement;
  readonly ownership: Ownership;
  readonly derivedValues: DerivedValues;
}

/** The index in `RowImages.ints` at which an image starts. */
export type Image = number;

/** The offsets within an image. The values of the archetype's int columns follow the header. */
export enum Header {
  RowNumber,
  Serial,
  ArchetypeId,
  PrefabId,
  Placed,
  /** The index in `RowImages.values` at which the values of the other columns start. */
  ValuesAt,
  Size,
}

/** Copies of whole rows, packed one after another, that can be written back. */
export class RowImages {
  ints: Int32Array = NO_INTS;
  readonly values: unknown[] = [];
  /** Where the next image will start. */
  end: Image = 0;
  /** Where the values of the last image that had any start. */
  private lastValuesAt = 0;

  constructor(private readonly world: RowStores) {}

  save(row: Row): Image {
    const { rows, columns, placement } = this.world;
    const archetypeId = rows.archetypeIds[row]!;
    const { intColumns, otherColumns } = columns.layoutOf(archetypeId);
    const image = this.end;
    this.end += Header.Size + intColumns.length;
    if (this.end > this.ints.length) this.ints = withCapacity(this.ints, capacityFor(this.end));
    const { ints } = this;
    ints[image + Header.RowNumber] = row;
    ints[image + Header.Serial] = rows.serials.byRow[row]!;
    ints[image + Header.ArchetypeId] = archetypeId;
    ints[image + Header.PrefabId] = rows.prefabIds[row]!;
    ints[image + Header.Placed] = placement.placeOf(row);
    ints[image + Header.ValuesAt] = this.saveValues(row, otherColumns);
    for (let index = 0; index < intColumns.length; index++) {
      ints[image + Header.Size + index] = intColumns[index]!.ints[row]!;
    }
    return image;
  }

  rowOf(image: Image): Row {
    return this.ints[image + Header.RowNumber]!;
  }

  /** The image that was saved after this one, or `end`. */
  after(image: Image): Image {
    const { intColumns } = this.world.columns.layoutOf(this.ints[image + Header.ArchetypeId]!);
    return image + Header.Size + intColumns.length;
  }

  /**
   * Writes an image back to its row, and returns whether the entity can own others. Once every row is back,
   * `noteClaims` must be called for each such image.
   */
  restore(image: Image): boolean {
    const { rows, columns, placement, derivedValues } = this.world;
    const { ints, values } = this;
    const row = ints[image + Header.RowNumber]!;
    const serial = ints[image + Header.Serial]!;
    const archetypeId = ints[image + Header.ArchetypeId]!;
    const { intColumns, otherColumns, ownsEntities } = columns.layoutOf(archetypeId);
    rows.touch(row);
    derivedValues.forget(serial);
    placement.restore(row, ints[image + Header.Placed]!);
    rows.restore(row, serial, archetypeId, ints[image + Header.PrefabId]!);
    for (let index = 0; index < intColumns.length; index++) {
      intColumns[index]!.restoreInt(row, ints[image + Header.Size + index]!);
    }
    const valuesAt = ints[image + Header.ValuesAt]!;
    for (let index = 0; index < otherColumns.length; index++) {
      otherColumns[index]!.restoreOther(row, values[valuesAt + index]);
    }
    return ownsEntities;
  }

  noteClaims(image: Image): void {
    this.world.ownership.noteClaims(this.ints[image + Header.Serial]!);
  }

  clear(): void {
    this.end = 0;
    this.lastValuesAt = 0;
    if (this.values.length > 0) this.values.length = 0;
  }

  /** Gives back the room that was kept for further images. */
  trim(): void {
    if (this.ints.length > this.end + MOST_SPARE_INTS) this.ints = this.ints.slice(0, this.end);
  }

  /** Neighbouring rows mostly have the same names and looks, so their images share one copy. */
  private saveValues(row: Row, columns: readonly Column[]): number {
    const { values, lastValuesAt } = this;
    let isSame = lastValuesAt + columns.length <= values.length;
    for (let index = 0; isSame && index < columns.length; index++) {
      isSame = Object.is(values[lastValuesAt + index], columns[index]!.read(row));
    }
    if (isSame) return lastValuesAt;
    this.lastValuesAt = values.length;
    for (let index = 0; index < columns.length; index++) values.push(columns[index]!.read(row));
    return this.lastValuesAt;
  }
}

const MOST_SPARE_INTS = 256;

/** Takes a row's entity out of the world, but not what the entity owns. */
export function eraseRow({ rows, placement, derivedValues }: RowStores, row: Row): void {
  rows.touch(row);
  derivedValues.forget(rows.serials.byRow[row]!);
  placement.restore(row, Place.OffGrid);
  rows.restore(row, NO_ENTITY, NO_ARCHETYPE, 0);
}

/** Drops the rows from `end` on. A spawn writes no zeros, so the rows are blanked. */
export function truncateRows(world: RowStores, end: Row): void {
  const { rows, columns } = world;
  if (rows.end <= end) return;
  for (let row = end; row < rows.end; row++) eraseRow(world, row);
  columns.blank(end, rows.end);
  rows.setEnd(end);
}
