import { defineQuery, type Entity, offset, type Point, type World } from 'undercroft';
import { type Cell, NO_CELL } from 'undercroft/kit';
import * as has from './components/index.js';

/** The components that make a Solid entity more than a wall. */
export const FEATURES = [has.Door, has.Boulder, has.Breakable, has.Spawner, has.Item, has.Hazard, has.Health];

const portals = defineQuery(has.Portal, has.Position);
const swamps = defineQuery(has.Swamp, has.Position);

/** The portals and swamps by cell, gathered once for all who move in a phase. */
export class Terrain {
  /** For each portal that has a partner, where the partner is. */
  readonly partners = new Map<Cell, Point>();
  /** For each swamp, the ticks that it takes to cross. */
  readonly swampFactors = new Map<Cell, number>();

  constructor(private readonly world: World) {
    for (const portal of world.all(portals)) {
      const partner = world.get(portal, has.Portal.partner);
      if (world.has(partner, has.Position)) this.partners.set(this.cellOf(portal), world.positionOf(partner));
    }
    for (const swamp of world.all(swamps)) {
      const cell = this.cellOf(swamp);
      const factor = world.get(swamp, has.Swamp.factor);
      this.swampFactors.set(cell, Math.max(this.swampFactors.get(cell) ?? 1, factor));
    }
  }

  /** The cell that a step leads to, or `NO_CELL` if it is blocked. */
  landing(from: Point, step: Point, usesPortals: boolean): Cell {
    const { grid } = this.world;
    let to = offset(from, step);
    if (!grid.isFree(to.x, to.y)) return NO_CELL;
    const partner = usesPortals && this.partners.get(grid.cellAt(to.x, to.y));
    if (partner) to = offset(partner, step);
    return grid.isFree(to.x, to.y) ? grid.cellAt(to.x, to.y) : NO_CELL;
  }

  /** Whether a creature on `at` is still crossing a swamp in this tick. */
  holds(creature: Entity, at: Point, tick: number): boolean {
    const { world } = this;
    const factor = this.swampFactors.get(world.grid.cellAt(at.x, at.y));
    if (factor === undefined || !world.get(creature, has.Creature.slowedBySwamps)) return false;
    return tick < world.get(creature, has.Creature.arrivedAt) + factor;
  }

  private cellOf(entity: Entity): Cell {
    const { x, y } = this.world.positionOf(entity);
    return this.world.grid.cellAt(x, y);
  }
}

/** Whether an entity is Solid and has no feature. Walls are entities here, so the grid cannot tell a wall. */
export function onlyBlocks(world: World, entity: Entity): boolean {
  return world.has(entity, has.Solid) && !FEATURES.some((feature) => world.has(entity, feature));
}

/** Whether a wall or a shut door is on a cell. */
export function isWalledOff(world: World, { x, y }: Point): boolean {
  const isShutDoor = (entity: Entity) => world.has(entity, has.Door) && world.has(entity, has.Solid);
  return world.entitiesAt(x, y).some((entity) => onlyBlocks(world, entity) || isShutDoor(entity));
}
