import type { AnyComponent } from '../engine/ecs/component.js';
import { type Entity, NO_ENTITY, type Row } from '../engine/ecs/entity.js';
import { type Image, RowImages } from '../engine/ecs/rollback/row-images.js';
import type { World } from '../engine/ecs/world.js';
import { RowDigest } from './row-digest.js';

/** One thing that a row has held, such as this crate on that cell. A state is a form for each row. */
export interface Form {
  /** Forms are numbered from 1. */
  readonly number: number;
  readonly row: Row;
  readonly image: Image;
  readonly isAlive: boolean;
  /** Whether the entity's age is left out of a state's key. */
  readonly isAgeless: boolean;
  /** The hash of what the entity is. It is 0 if the entity is gone. */
  readonly low: number;
  readonly high: number;
  /** The hash of what the entity is, of its row, and of the serial numbers in `links`. */
  readonly ownLow: number;
  readonly ownHigh: number;
  readonly links: readonly Entity[];
  /** Another form in the same bucket of the table. */
  readonly next: Form | undefined;
}

const NO_LINKS: readonly Entity[] = [];
const BYTES_A_FORM = 200;
/** A key of 30 bits is a small integer in every JavaScript engine. */
const BUCKET_SHIFT = 2;

/** Every form that a search has met, each kept once. */
export class Forms {
  readonly images: RowImages;
  readonly byNumber: (Form | undefined)[] = [undefined];
  /** Whether any form names an entity. */
  haveLinks = false;
  /** An estimate. */
  bytes = 0;
  private readonly buckets = new Map<number, Form>();
  private readonly digest: RowDigest;

  constructor(
    private readonly world: World,
    interchangeable: readonly AnyComponent[],
  ) {
    this.images = new RowImages(world);
    this.digest = new RowDigest(world, interchangeable);
  }

  /** The form that a row has now. */
  of(row: Row): Form {
    const { digest } = this;
    const isAlive = this.world.rows.serials.byRow[row] !== NO_ENTITY;
    if (isAlive) digest.read(row);
    const low = isAlive ? digest.low : 0;
    const high = isAlive ? digest.high : 0;
    const links = isAlive ? digest.links : NO_LINKS;
    digest.start(low, high).int(row);
    for (let index = 0; index < links.length; index++) digest.int(links[index]!);
    const { low: ownLow, high: ownHigh } = digest.finish();

    const first = this.buckets.get(ownLow >>> BUCKET_SHIFT);
    for (let form = first; form; form = form.next) {
      if (form.ownLow === ownLow && form.ownHigh === ownHigh) return form;
    }
    return this.add({
      number: this.byNumber.length,
      row,
      image: this.images.save(row),
      isAlive,
      // Two twins could swap what they name, so an entity that names another keeps its age.
      isAgeless: !isAlive || (digest.isInterchangeable && links.length === 0),
      low,
      high,
      ownLow,
      ownHigh,
      links,
      next: first,
    });
  }

  private add(form: Form): Form {
    this.byNumber.push(form);
    this.buckets.set(form.ownLow >>> BUCKET_SHIFT, form);
    this.haveLinks ||= form.links.length > 0;
    this.bytes += BYTES_A_FORM + this.digest.bytes + 8 * (this.images.end - form.image);
    return form;
  }
}
