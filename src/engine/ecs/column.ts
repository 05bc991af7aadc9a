import { admit } from './admit.js';
import type { Field } from './component.js';
import type { Slot } from './entity.js';
import { capacityFor, NO_INTS, newInts } from './grow.js';
import type { Membership } from './membership.js';

const NO_FLOATS = new Float64Array(0);

/** One field's values for a whole world, by slot. `data` is replaced when the column grows. */
export class Column {
  data: Int32Array | Float64Array | unknown[];
  readonly field: Field;
  /** The slots that have the component are those with `memberBit` set in `members`. */
  readonly members: readonly number[];
  readonly memberBit: number;
  readonly isBoolean: boolean;
  private readonly label: string;

  constructor(field: Field, { masks, bit }: Membership) {
    const { kind } = field.type;
    this.field = field;
    this.members = masks;
    this.memberBit = bit;
    this.isBoolean = kind === 'boolean';
    this.label = `${field.owner.name}.${field.name}`;
    if (kind === 'number') this.data = NO_FLOATS;
    else this.data = kind === 'int' || kind === 'entity' || this.isBoolean ? NO_INTS : [];
  }

  reserve(slot: Slot): void {
    const old = this.data;
    if (slot < old.length) return;
    const capacity = capacityFor(slot);
    if (Array.isArray(old)) {
      this.data = old.concat(new Array(capacity - old.length).fill(this.field.type.default));
      return;
    }
    const larger = old instanceof Int32Array ? newInts(capacity) : new Float64Array(capacity);
    if (old.length > 0) larger.set(old);
    this.data = larger;
  }

  /** Whether the entity in this slot has the field's component. */
  holds(slot: Slot): boolean {
    return (this.members[slot]! & this.memberBit) !== 0;
  }

  read(slot: Slot): unknown {
    const value = this.data[slot];
    return this.isBoolean ? value === 1 : value;
  }

  write(slot: Slot, value: unknown): void {
    this.data[slot] = this.encode(value);
  }

  /** A typed array would store anything as some number, so a wrong value is stopped here. */
  encode(value: unknown): unknown {
    const admitted = admit(this.field.type, value, this.label);
    return this.isBoolean ? Number(admitted) : admitted;
  }
}
