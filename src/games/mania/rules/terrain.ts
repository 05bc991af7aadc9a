import type { Entity } from '../../../engine/ecs/entity.js';
import { defineQuery } from '../../../engine/ecs/query.js';
import type { World } from '../../../engine/ecs/world.js';
import { type Cell, NO_CELL } from '../../../engine/grid/area.js';
import { offset, type Point } from '../../../engine/grid/geometry.js';
import { Creature, Portal, Position, Swamp } from './components/index.js';

const portals = defineQuery(Portal, Position);
const swamps = defineQuery(Swamp, Position);

/** The portals and swamps by cell, gathered once for all who move in a phase. */
export class Terrain {
  /** For each portal that has a partner, where the partner is. */
  readonly partners = new Map<Cell, Point>();
  /** For each swamp, the ticks that it takes to cross. */
  readonly swampFactors = new Map<Cell, number>();

  constructor(private readonly world: World) {
    for (const portal of world.all(portals)) {
      const partner = world.get(portal, Portal.partner);
      if (world.has(partner, Position)) this.partners.set(this.cellOf(portal), world.positionOf(partner));
    }
    for (const swamp of world.all(swamps)) {
      const cell = this.cellOf(swamp);
      this.swampFactors.set(cell, Math.max(this.swampFactors.get(cell) ?? 1, world.get(swamp, Swamp.factor)));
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
    if (factor === undefined || !world.get(creature, Creature.slowedBySwamps)) return false;
    return tick < world.get(creature, Creature.arrivedAt) + factor;
  }

  private cellOf(entity: Entity): Cell {
    const { x, y } = this.world.positionOf(entity);
    return this.world.grid.cellAt(x, y);
  }
}
