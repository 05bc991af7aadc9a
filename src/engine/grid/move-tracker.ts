import type { Entity } from '../ecs/entity.js';
import type { World } from '../ecs/world.js';
import type { Cell } from './area.js';
import type { Grid } from './grid.js';
import { Position, placed } from './spatial.js';

export interface Move {
  readonly entity: Entity;
  readonly from: Cell;
  readonly to: Cell;
}

/** Tells a view that is drawn over and over when little has changed. */
export class MoveTracker {
  private grid: Grid | undefined;
  private entities: readonly Entity[] = [];
  private revision = 0;
  private readonly cells: Cell[] = [];

  /**
   * What has changed since the last call: nothing, one entity's move, or `unknown` for anything more,
   * such as other members, another grid or a derived value.
   */
  onlyChange(world: World): Move | 'unknown' | undefined {
    const { entities, slots } = world.registry.view(placed);
    const { grid, stores } = world;
    const { revision } = world.derivedValues;
    const isSameScene = grid === this.grid && entities === this.entities && revision === this.revision;
    this.grid = grid;
    this.entities = entities;
    this.revision = revision;

    const xs = stores.ints(Position.x);
    const ys = stores.ints(Position.y);
    const { cells } = this;
    const { width } = grid;
    const origin = grid.top * width + grid.left;
    let change: Move | 'unknown' | undefined = isSameScene ? undefined : 'unknown';
    for (let index = 0; index < slots.length; index++) {
      const slot = slots[index]!;
      const to = ys[slot]! * width + xs[slot]! - origin;
      const from = cells[index]!;
      if (to === from) continue;
      cells[index] = to;
      change = change ? 'unknown' : { entity: entities[index]!, from, to };
    }
    return change;
  }
}
