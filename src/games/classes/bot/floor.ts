import type { Cell } from '../../../engine/area.js';
import { DistanceField } from '../../../engine/distance-field.js';
import { type Entity, NO_ENTITY } from '../../../engine/entity.js';
import { EIGHT_WAYS, offset, type Point, ringDistance } from '../../../engine/geometry.js';
import type { Grid } from '../../../engine/grid.js';
import type { World } from '../../../engine/world.js';
import { Container, Enemy, Lock } from '../components/index.js';

/** A walk that ends next to a goal. */
export interface Way {
  /** Empty if the walker is there already. */
  readonly fields: readonly Point[];
  /** In actions, with extra for hazards. Each step along the way lowers it. */
  readonly cost: number;
}

/** The fields that a hazard hurts, and its harm in an average round. */
export interface HazardZone extends Point {
  readonly reach: number;
  readonly harm: number;
}

const BLOCKED = 0;
const LOOT_AND_STEP = 2;
const FIGHT_AND_STEP = 20;
const HAZARD_DETOUR = 4;

/** Finds ways through a room, be it the one in play or a remembered one. */
export class Floor {
  private readonly searches = new Map<Cell, DistanceField>();

  constructor(
    private readonly world: World,
    readonly grid: Grid,
    readonly solidAt: (field: Point) => Entity,
    readonly hazards: readonly HazardZone[] = [],
  ) {}

  harmAt(field: Point): number {
    let harm = 0;
    for (const zone of this.hazards) if (ringDistance(zone, field) <= zone.reach) harm += zone.harm;
    return harm;
  }

  freeAround(centre: Point): Point[] {
    return EIGHT_WAYS.map((way) => offset(centre, way)).filter(({ x, y }) => this.grid.isFree(x, y));
  }

  /** The cheapest way. It may lead through open containers, to be looted, and enemies, to be fought. */
  way(from: Point, goal: Point): Way | undefined {
    if (ringDistance(from, goal) > 0) return this.beeline(from, goal) ?? this.detour(from, goal);
    const [aside] = this.freeAround(from);
    return aside && { fields: [aside], cost: 1 };
  }

  /** A way on which every step comes nearer. None can be cheaper, and most rooms have one. */
  private beeline(from: Point, goal: Point): Way | undefined {
    const fields: Point[] = [];
    let here: Point | undefined = from;
    while (ringDistance(here, goal) > 1) {
      here = this.stepNearer(here, goal);
      if (!here) return undefined;
      fields.push(here);
    }
    return { fields, cost: fields.length };
  }

  private stepNearer(from: Point, goal: Point): Point | undefined {
    const straight = { x: from.x + Math.sign(goal.x - from.x), y: from.y + Math.sign(goal.y - from.y) };
    if (this.isClear(straight)) return straight;
    const distance = ringDistance(from, goal);
    for (const way of EIGHT_WAYS) {
      const next = offset(from, way);
      if (ringDistance(next, goal) < distance && this.isClear(next)) return next;
    }
    return undefined;
  }

  private isClear(field: Point): boolean {
    return this.grid.isFree(field.x, field.y) && this.harmAt(field) === 0;
  }

  private detour(from: Point, goal: Point): Way | undefined {
    const { grid } = this;
    const goalCell = grid.cellAt(goal.x, goal.y);
    const costs = new Int8Array(grid.size).fill(-1);
    costs[goalCell] = 1;
    const costOf = (_: Cell, to: Cell) => {
      if (costs[to]! < 0) costs[to] = this.costToEnter(grid.pointOf(to));
      return costs[to]!;
    };
    let search = this.searches.get(goalCell);
    if (!search) {
      search = new DistanceField(grid, EIGHT_WAYS);
      search.spreadWeighted([goal], costOf);
      this.searches.set(goalCell, search);
    }
    const fields: Point[] = [];
    for (let here = from; ringDistance(here, goal) > 1; fields.push(here)) {
      const step = search.stepFrom(here.x, here.y, costOf);
      if (!step) return undefined;
      here = offset(here, step);
    }
    return { fields, cost: search.at(from.x, from.y) - 1 };
  }

  private costToEnter(field: Point): number {
    const { world } = this;
    const extra = this.harmAt(field) > 0 ? HAZARD_DETOUR : 0;
    const occupant = this.grid.isFree(field.x, field.y) ? NO_ENTITY : this.solidAt(field);
    if (occupant === NO_ENTITY) return 1 + extra;
    if (world.has(occupant, Container) && !world.has(occupant, Lock)) return LOOT_AND_STEP + extra;
    return world.has(occupant, Enemy) ? FIGHT_AND_STEP + extra : BLOCKED;
  }
}
