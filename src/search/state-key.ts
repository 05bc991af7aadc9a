import { type Entity, NO_ROW, type Row } from '../engine/ecs/entity.js';
import type { Serials } from '../engine/ecs/storage/serials.js';
import { Digest } from './digest.js';
import type { Form } from './forms.js';

/**
 * The 64-bit key of a state, which is equal for states that play alike. It is a sum, so that a step changes
 * only the terms of the rows that the step has changed; an XOR would let twins cancel out.
 *
 * An entity that was there at the start is known by its row. An entity spawned since is known by its rank
 * among the living, because its serial number also counts the spawns that are gone.
 */
export class StateKey {
  low = 0;
  high = 0;
  private readonly digest = new Digest();
  /** By row, for spawned entities: the rank among them. */
  private readonly ranks: number[] = [];

  /** `firstSpawnedRow` and `firstSpawned` are the first row and serial number that the start did not have. */
  constructor(
    private readonly serials: Serials,
    private readonly firstSpawnedRow: Row,
    private readonly firstSpawned: Entity,
  ) {}

  set(low: number, high: number): void {
    this.low = low;
    this.high = high;
  }

  /** Adds the term of an entity of the start, or with a `sign` of -1 takes the term away. */
  addOriginal(form: Form, sign: number): void {
    if (form.isAgeless) this.add(sign * form.low, sign * form.high);
    else if (form.links.length === 0) this.add(sign * form.ownLow, sign * form.ownHigh);
  }

  addBackdrop(number: number): void {
    if (number > 0) this.addDigest(this.digest.start(number, 1));
  }

  /** Adds the terms that depend on other entities: those of spawned entities, and of all that have links. */
  addRelative(forms: readonly (Form | undefined)[], end: Row, haveLinks: boolean): void {
    const { digest, ranks, firstSpawnedRow } = this;
    for (let row = firstSpawnedRow, rank = 0, rankByAge = 0; row < end; row++) {
      const form = forms[row];
      ranks[row - firstSpawnedRow] = form ? rank++ : 0;
      if (form?.isAgeless) this.add(form.low, form.high);
      else if (form) this.addDigest(digest.start(form.low, form.high).int(~rankByAge++));
    }
    if (!haveLinks) return;
    for (let row = 1; row < end; row++) {
      const form = forms[row];
      if (form && form.links.length > 0) this.addLinks(form, forms);
    }
  }

  private addLinks(form: Form, forms: readonly (Form | undefined)[]): void {
    const digest = this.digest.start(form.low, form.high).int(this.identityOf(form.row));
    for (const entity of form.links) {
      const row = this.serials.rowOf(entity);
      // The target's hash tells which of several interchangeable entities is meant.
      if (row !== NO_ROW) digest.int(this.identityOf(row)).int(forms[row]!.low).int(forms[row]!.high);
      else digest.int(NO_ROW).int(entity < this.firstSpawned ? entity : 0);
    }
    this.addDigest(digest);
  }

  private identityOf(row: Row): number {
    const { firstSpawnedRow } = this;
    return row < firstSpawnedRow ? row : firstSpawnedRow + this.ranks[row - firstSpawnedRow]!;
  }

  private addDigest(digest: Digest): void {
    digest.finish();
    this.add(digest.low, digest.high);
  }

  private add(low: number, high: number): void {
    this.low = (this.low + low) | 0;
    this.high = (this.high + high) | 0;
  }
}
