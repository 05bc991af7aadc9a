import { Motion, Position } from '../../components/index.js';
import { type Entity, NO_ENTITY, type Row } from '../../engine/ecs/entity.js';
import type { RowObserver } from '../../engine/ecs/storage/change-tracker.js';
import type { World } from '../../engine/ecs/world.js';
import { type Point, samePoint } from '../../engine/grid/geometry.js';
import { canAct } from '../effects/statuses.js';

/** A mover, with the cell that it has left and the cell that it has come to. */
export interface Arrival {
  readonly mover: Entity;
  readonly from: Point;
  readonly cell: Point;
}

/** Notes where a mover stood just before its first change, so that movers that do not change cost nothing. */
class MoveWatch implements RowObserver {
  private isWatching = false;
  /** For each entity that has changed: where it stood, or `undefined` if it was no mover that could act. */
  private origins = new Map<Entity, Point | undefined>();
  /** The entities from this one on were spawned after the watch began. */
  private firstNewcomer: Entity = NO_ENTITY;

  constructor(private readonly world: World) {
    world.rows.observe(this);
  }

  begin(): void {
    const { rows } = this.world;
    this.isWatching = true;
    if (this.origins.size > 0) this.origins = new Map();
    this.firstNewcomer = rows.serials.next;
    rows.tracker!.reportAgain();
  }

  end(): Arrival[] {
    const { world } = this;
    const arrivals: Arrival[] = [];
    if (!this.isWatching) return arrivals;
    this.isWatching = false;
    for (const [mover, origin] of this.origins) {
      if (!origin || !world.has(mover, Position)) continue;
      const cell = world.positionOf(mover);
      if (!samePoint(cell, origin)) arrivals.push({ mover, from: origin, cell });
    }
    return arrivals.length > 1 ? arrivals.sort((a, b) => a.mover - b.mover) : arrivals;
  }

  excuse(mover: Entity): void {
    if (this.isWatching && this.origins.get(mover)) this.origins.set(mover, this.world.positionOf(mover));
  }

  beforeChange(row: Row): void {
    if (!this.isWatching) return;
    const { world } = this;
    const entity = world.rows.serials.byRow[row]!;
    if (entity >= this.firstNewcomer || this.origins.has(entity)) return;
    const isMover = world.has(entity, Motion) && world.has(entity, Position) && canAct(world, entity);
    this.origins.set(entity, isMover ? world.positionOf(entity) : undefined);
  }

  /** Origins are kept by entity, so new row numbers do not matter. */
  closeUp(): void {}
}

const watches = new WeakMap<World, MoveWatch>();

/** Starts to watch for movers that change cells, whether by Collision or because a system places them. */
export function watchMoves(world: World): void {
  let watch = watches.get(world);
  if (!watch) {
    watch = new MoveWatch(world);
    watches.set(world, watch);
  }
  watch.begin();
}

/** For a move whose touches have been reported already: the mover counts as having stood on its new cell. */
export function excuseMove(world: World, mover: Entity): void {
  watches.get(world)?.excuse(mover);
}

/** Ends the watch, and gives the movers that could act and now stand on another cell, oldest first. */
export function takeArrivals(world: World): Arrival[] {
  return watches.get(world)?.end() ?? [];
}
