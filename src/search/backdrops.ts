import { type Backdrop, backdropOf, hasBackdrop } from '../engine/ecs/rollback/backdrop.js';
import type { World } from '../engine/ecs/world.js';
import { Digest } from './digest.js';

/** A grid with its walls, and a position of the generator. */
export interface KnownBackdrop extends Backdrop {
  /** Backdrops are numbered from 0. */
  readonly number: number;
  readonly gridHash: string;
  readonly randomHash: string;
}

/** Most of this is the state of a Mersenne Twister. */
const BYTES_A_BACKDROP = 5500;
const BYTES_A_WALL = 8;
const BYTES_A_CELL = 2;

/** Every backdrop that a search has met, each kept once. */
export class Backdrops {
  readonly byNumber: KnownBackdrop[] = [];
  /** An estimate. */
  bytes = 0;
  /** Whether the generator has been met in more than one position. */
  differInChance = false;
  private readonly byHash = new Map<string, KnownBackdrop>();
  private readonly digest = new Digest();

  constructor(private readonly world: World) {}

  /** The world's backdrop. `before` is the one that the world had before its last step. */
  current(before?: KnownBackdrop): KnownBackdrop {
    return before && hasBackdrop(this.world, before) ? before : this.find(backdropOf(this.world), before);
  }

  private find(now: Backdrop, before: KnownBackdrop | undefined): KnownBackdrop {
    const isSameGrid = now.grid === before?.grid && now.walls === before.walls;
    const isSameRandom = now.random === before?.random && now.randomMark === before.randomMark;
    const gridHash = isSameGrid ? before.gridHash : this.hashGrid(now);
    const randomHash = isSameRandom ? before.randomHash : this.hash(now.random.state());
    const hash = `${gridHash} ${randomHash}`;
    const known = this.byHash.get(hash);
    if (known) return known;

    const backdrop = { ...now, number: this.byNumber.length, gridHash, randomHash };
    this.byNumber.push(backdrop);
    this.byHash.set(hash, backdrop);
    this.differInChance ||= randomHash !== this.byNumber[0]!.randomHash;
    this.bytes += BYTES_A_BACKDROP;
    if (!isSameGrid) this.bytes += BYTES_A_WALL * now.walls.length + BYTES_A_CELL * now.grid.size;
    return backdrop;
  }

  private hashGrid({ grid, walls }: Backdrop): string {
    return `${grid.left},${grid.top},${grid.width},${grid.height},${this.hash(Int32Array.from(walls).sort())}`;
  }

  private hash(numbers: ArrayLike<number>): string {
    const digest = this.digest.start(numbers.length, 0);
    for (let index = 0; index < numbers.length; index++) digest.int(numbers[index]!);
    digest.finish();
    return `${digest.low},${digest.high}`;
  }
}
