import type { Entity, Row } from '../entity.js';
import { capacityFor, NO_INTS, survivorsWithin, withCapacity } from '../storage/arrays.js';
import type { RowObserver } from '../storage/change-tracker.js';
import { RowList } from '../storage/row-list.js';
import { type Backdrop, type BackdropStores, backdropOf, restoreBackdrop } from './backdrop.js';
import { Header, type Image, RowImages, type RowStores, truncateRows } from './row-images.js';

/** A state that a world can return to. `world.checkpoint` makes one. */
export interface WorldCheckpoint {
  /**
   * Returns the world to this state: its entities, serial numbers, grid and generator. This checkpoint can
   * be used again, and those that were made after it cannot.
   */
  rollback(): void;
  /** Gives the checkpoint up and leaves the world as it is. Until then, the world keeps what a rollback needs. */
  release(): void;
}

/** One checkpoint, with the old images of the rows that changed between it and the next. */
interface Level {
  readonly images: RowImages;
  readonly backdrop: Backdrop;
  readonly nextSerial: Entity;
  /** The rows from here on are younger than the checkpoint. */
  end: Row;
  /** `Serials.hashCount` at the checkpoint. */
  hashCount: number;
  /** Whether the checkpoint can still be used. A released checkpoint's images may serve an older checkpoint. */
  isOpen: boolean;
}

/** A world's checkpoints. A row is copied before its first change after each, and a rollback writes it back. */
export class Journal implements RowObserver {
  /** Oldest first. */
  private readonly levels: Level[] = [];
  /** By row: the `generation` in which the row was last saved. */
  private savedIn: Int32Array = NO_INTS;
  /** Counts the times that the newest level has begun afresh. */
  private generation = 0;
  private isRollingBack = false;
  private readonly restored = new RowList();

  constructor(private readonly world: RowStores & BackdropStores) {}

  checkpoint(): WorldCheckpoint {
    const { world, levels } = this;
    const { rows } = world;
    requireNoBatch(world);
    if (levels.length === 0) rows.observe(this);
    levels.at(-1)?.images.trim();
    const level: Level = {
      images: new RowImages(world),
      backdrop: backdropOf(world),
      nextSerial: rows.serials.next,
      end: rows.end,
      hashCount: rows.serials.hashCount,
      isOpen: true,
    };
    levels.push(level);
    this.saveAgain();
    return { rollback: () => this.rollback(level), release: () => this.release(level) };
  }

  beforeChange(row: Row): void {
    const level = this.levels[this.levels.length - 1]!;
    if (row >= level.end || this.isRollingBack) return;
    if (row >= this.savedIn.length) this.savedIn = withCapacity(this.savedIn, capacityFor(row));
    if (this.savedIn[row] === this.generation) return;
    this.savedIn[row] = this.generation;
    level.images.save(row);
  }

  keepRows(kept: Uint8Array): void {
    for (const { images } of this.levels) {
      for (let image = 0; image < images.end; image = images.after(image)) kept[images.rowOf(image)] = 1;
    }
  }

  closeUp(survivors: Int32Array): void {
    for (const level of this.levels) {
      const { images } = level;
      level.end = survivorsWithin(survivors, level.end);
      for (let image = 0; image < images.end; image = images.after(image)) {
        images.ints[image + Header.RowNumber] = survivorsWithin(survivors, images.rowOf(image));
      }
    }
    this.saveAgain();
  }

  private rollback(level: Level): void {
    const { world, levels } = this;
    if (!level.isOpen) {
      throw new Error('this checkpoint has been released, or the world has been rolled back to before it');
    }
    requireNoBatch(world);
    const depth = levels.lastIndexOf(level);
    this.isRollingBack = true;
    truncateRows(world, level.end);
    restoreBackdrop(world, level.backdrop);
    const owners = this.restoreRows(levels.slice(depth), level.end);
    this.restoreSerials(level);
    for (const [images, image] of owners) images.noteClaims(image);
    this.isRollingBack = false;

    while (levels.length > depth + 1) levels.pop()!.isOpen = false;
    level.images.clear();
    this.saveAgain();
  }

  /** Restores the oldest image of each row before `end`, and returns the images that own entities. */
  private restoreRows(levels: readonly Level[], end: Row): [RowImages, Image][] {
    const owners: [RowImages, Image][] = [];
    for (const { images } of levels) {
      for (let image = 0; image < images.end; image = images.after(image)) {
        const row = images.rowOf(image);
        if (row >= end || !this.restored.add(row)) continue;
        if (images.restore(image)) owners.push([images, image]);
      }
    }
    this.restored.clear();
    return owners;
  }

  /** A table of serials that was built after the checkpoint lacks the entities that have now come back. */
  private restoreSerials(level: Level): void {
    const { serials } = this.world.rows;
    serials.next = level.nextSerial;
    if (serials.hashCount !== level.hashCount) serials.rehash(level.end);
    level.hashCount = serials.hashCount;
  }

  private release(level: Level): void {
    const { levels } = this;
    if (!level.isOpen) return;
    level.isOpen = false;
    while (levels[0]?.isOpen === false) levels.shift();
    // A step that was tried and rolled back must leave nothing behind.
    while (levels.at(-1)?.isOpen === false && levels.at(-1)!.images.end === 0) levels.pop();
    if (levels.length === 0) this.world.rows.stopObserving(this);
  }

  private saveAgain(): void {
    this.generation = (this.generation + 1) | 0;
    this.world.rows.tracker!.reportAgain();
  }
}

function requireNoBatch({ rows }: RowStores): void {
  if (rows.openBatches > 0) throw new Error('inside world.batch, a checkpoint cannot be made or rolled back');
}
