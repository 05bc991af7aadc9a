import { BitecsArena } from './bitecs.js';

/**
 * bitecs that never removes an entity: a despawned one waits in a pool with its components. Here each is
 * reused within the tick, so no pass has to skip the pooled, which is the best case for a pool.
 */
export class PooledBitecsArena extends BitecsArena {
  private readonly pool: number[] = [];

  override discard(id: number) {
    this.pool.push(id);
  }

  override obtain() {
    return this.pool.pop() ?? super.obtain();
  }
}
