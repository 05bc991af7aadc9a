import { Motion } from '../components/motion.js';
import type { AnyComponent, Field } from '../engine/ecs/component.js';
import { type Entity, NO_ENTITY, type Row } from '../engine/ecs/entity.js';
import type { FieldType } from '../engine/ecs/field.js';
import { putAt } from '../engine/ecs/storage/arrays.js';
import type { Column } from '../engine/ecs/storage/column.js';
import type { World } from '../engine/ecs/world.js';
import { Digest } from './digest.js';

/** The columns of an archetype that can affect play. */
interface Plan {
  readonly ints: readonly Column[];
  /** Entity fields, and all that is not kept as an int. */
  readonly others: readonly Column[];
  readonly hasMotion: boolean;
  readonly isInterchangeable: boolean;
  /** Names and looks seldom change, so the hash of the last values of `others` is kept. */
  last: HashedValues | undefined;
}

interface HashedValues {
  readonly values: readonly unknown[];
  readonly low: number;
  readonly high: number;
  readonly links: readonly Entity[];
  readonly bytes: number;
}

/** Collision leaves the last proposal in these. To count it would tell apart states that play alike. */
const PROPOSAL: readonly Field[] = [Motion.toX, Motion.toY];
const BYTES_A_VALUE = 16;

/**
 * Hashes what an entity is: its type, components and values, without its serial number and its tallies.
 * The entities that its fields name are listed apart, since their serial numbers must not count either.
 */
export class RowDigest extends Digest {
  /** Of the last row read: the entities that its fields name, in order. */
  links: readonly Entity[] = [];
  /** Of the last row read: roughly what its lists, records and texts take in memory. */
  bytes = 0;
  isInterchangeable = false;
  private linksFound: Entity[] = [];
  /** By archetype id. */
  private readonly plans: (Plan | undefined)[] = [];
  /** By prefab id. A restored world has two prefabs for one type. */
  private readonly typeNumbers: (number | undefined)[] = [];
  private readonly typeNames: string[] = [];

  constructor(
    private readonly world: World,
    private readonly interchangeable: readonly AnyComponent[],
  ) {
    super();
  }

  read(row: Row): void {
    const { rows, columns } = this.world;
    const archetypeId = rows.archetypeIds[row]!;
    const plan = this.plans[archetypeId] ?? this.planFor(archetypeId);
    const { ints, others } = plan;
    if (!plan.last || !holds(others, row, plan.last.values)) plan.last = this.hashValues(others, row);
    const { low, high, links, bytes } = plan.last;
    this.links = links;
    this.bytes = bytes;
    this.isInterchangeable = plan.isInterchangeable;
    this.start(low, high).int(archetypeId);
    this.int(this.typeNumbers[rows.prefabIds[row]!] ?? this.numberType(row));
    for (let index = 0; index < ints.length; index++) this.int(ints[index]!.ints[row]!);
    if (plan.hasMotion && columns.of(Motion.proposed).ints[row] !== 0) {
      for (const field of PROPOSAL) this.int(columns.of(field).ints[row]!);
    }
    this.finish();
  }

  private hashValues(columns: readonly Column[], row: Row): HashedValues {
    const values = columns.map((column) => column.read(row));
    this.linksFound = [];
    this.bytes = 0;
    this.start(0, 0);
    for (const [index, { field }] of columns.entries()) this.value(values[index], field.type);
    return { values, low: this.low, high: this.high, links: this.linksFound, bytes: this.bytes };
  }

  private value(value: unknown, type: FieldType): void {
    this.bytes += BYTES_A_VALUE;
    if (type.tally) return;
    if (typeof value === 'string') {
      this.bytes += value.length;
      this.text(value);
    } else if (type.kind === 'entity') {
      this.int(Number(value !== NO_ENTITY));
      if (value !== NO_ENTITY) this.linksFound.push(value as Entity);
    } else if (type.kind === 'components') {
      this.text(JSON.stringify(value));
    } else if (type.kind === 'list') {
      const list = value as readonly unknown[];
      this.int(list.length);
      for (const item of list) this.value(item, type.of);
    } else if (type.kind === 'record' || type.kind === 'table') {
      const entries = Object.entries(value as object);
      this.int(entries.length);
      for (const [name, item] of entries) {
        this.text(name).value(item, type.kind === 'table' ? type.of : type.fields[name]!);
      }
    } else {
      this.float(Number(value));
    }
  }

  private planFor(archetypeId: number): Plan {
    const { rows, columns } = this.world;
    const { schemas } = rows.archetypes.byId[archetypeId]!;
    const { intColumns, otherColumns } = columns.layoutOf(archetypeId);
    const counts = ({ field }: Column) => !field.type.tally && !PROPOSAL.includes(field);
    const isLink = ({ field }: Column) => field.type.kind === 'entity';
    return putAt(this.plans, archetypeId, {
      ints: intColumns.filter((column) => counts(column) && !isLink(column)),
      others: [...intColumns.filter(isLink), ...otherColumns].filter(counts),
      hasMotion: schemas.includes(Motion.schema),
      last: undefined,
      isInterchangeable: this.interchangeable.some(({ schema }) => schemas.includes(schema)),
    });
  }

  private numberType(row: Row): number {
    const { world, typeNames } = this;
    const name = world.typeOf(world.rows.serials.byRow[row]!);
    if (!typeNames.includes(name)) typeNames.push(name);
    return putAt(this.typeNumbers, world.rows.prefabIds[row]!, typeNames.indexOf(name));
  }
}

function holds(columns: readonly Column[], row: Row, values: readonly unknown[]): boolean {
  for (let index = 0; index < columns.length; index++) {
    if (columns[index]!.read(row) !== values[index]) return false;
  }
  return true;
}
