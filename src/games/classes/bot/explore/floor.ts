import { type Entity, NO_ENTITY } from '../../../../engine/ecs/entity.js';
import type { World } from '../../../../engine/ecs/world.js';
import type { Cell } from '../../../../engine/grid/area.js';
import { DistanceField, type StepCost } from '../../../../engine/grid/distance-field.js';
import { EIGHT_WAYS, offset, type Point, ringDistance } from '../../../../engine/grid/geometry.js';
import type { Grid } from '../../../../engine/grid/grid.js';
import { pathsOver } from '../../../../systems/chase.js';
import { Container, Enemy, Lock } from '../../rules/components/index.js';

/** A walk that ends next to a goal. */
export interface Way {
  /** Empty if the walker is there already. */
  readonly fields: readonly Point[];
  /** In actions, with extra for hazards. Each step along the way lowers it. */
  readonly cost: number;
}

/** The fields that a hazard hurts, and its harm in an average round. */
export interface HazardZone {
  readonly centre: Point;
  readonly reach: number;
  readonly harm: number;
}

const BLOCKED = 0;
const LOOT_AND_STEP = 2;
const FIGHT_AND_STEP = 20;
const HAZARD_DETOUR = 4;

/** Finds ways through a room, be it the one in play or a remembered one. */
export class Floor {
  constructor(
    private readonly world: World,
    readonly grid: Grid,
    readonly solidAt: (field: Point) => Entity,
    readonly hazards: readonly HazardZone[] = [],
  ) {}

  harmAt(field: Point): number {
    if (this.hazards.length === 0) return 0;
    let harm = 0;
    for (const zone of this.hazards) if (ringDistance(zone.centre, field) <= zone.reach) harm += zone.harm;
    return harm;
  }

  freeAround(centre: Point): Point[] {
    const free: Point[] = [];
    for (const way of EIGHT_WAYS) {
      if (this.grid.isFree(centre.x + way.x, centre.y + way.y)) free.push(offset(centre, way));
    }
    return free;
  }

  /** The best way. Failing a free one, it leads through open containers, to be looted, and enemies, to be fought. */
  way(from: Point, goal: Point): Way | undefined {
    if (ringDistance(from, goal) > 0) {
      return this.beeline(from, goal) ?? this.freeWay(from, goal) ?? this.hardWay(from, goal);
    }
    const [aside] = this.freeAround(from);
    return aside && { fields: [aside], cost: 1 };
  }

  /** A way on which every step comes nearer. None can be cheaper, and most rooms have one. */
  beeline(from: Point, goal: Point): Way | undefined {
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

  private freeWay(from: Point, goal: Point): Way | undefined {
    return this.hazards.length > 0 ? undefined : wayDown(pathsOver(this.grid, goal, EIGHT_WAYS), from, goal);
  }

  private hardWay(from: Point, goal: Point): Way | undefined {
    const { grid } = this;
    const costs = new Map([[grid.cellAt(goal.x, goal.y), 1]]);
    const costOf = (_: Cell, to: Cell) => {
      if (!costs.has(to)) costs.set(to, this.costToEnter(grid.pointOf(to)));
      return costs.get(to)!;
    };
    const search = new DistanceField(grid, EIGHT_WAYS);
    search.spreadWeighted([goal], costOf);
    return wayDown(search, from, goal, costOf);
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

function wayDown(search: DistanceField, from: Point, goal: Point, costOf?: StepCost): Way | undefined {
  const fields: Point[] = [];
  for (let here = from; ringDistance(here, goal) > 1; fields.push(here)) {
    const step = search.stepFrom(here.x, here.y, costOf);
    if (!step) return undefined;
    here = offset(here, step);
  }
  return { fields, cost: costOf ? search.at(from.x, from.y) - 1 : fields.length };
}
