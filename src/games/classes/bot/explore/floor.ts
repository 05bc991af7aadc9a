import {
  EIGHT_WAYS,
  type Entity,
  type Grid,
  NO_ENTITY,
  offset,
  type Point,
  ringDistance,
  samePoint,
  type World,
} from 'undercroft';
import { type Cell, DistanceField, pathsOver, type StepCost } from 'undercroft/kit';
import { Container, Enemy, Lock } from '../../rules/components/index.js';

/** A walk that ends next to a goal. */
export interface Way {
  /** The cells to step on. The list is empty if the walker is there already. */
  readonly cells: readonly Point[];
  /** The cost in actions, with extra for hazards. Each step along the way lowers the cost. */
  readonly cost: number;
}

/** The cells that a hazard hurts, and its harm in an average round. */
export interface HazardZone {
  readonly centre: Point;
  readonly reach: number;
  readonly harm: number;
}

/** A cell that does something to whoever steps on it. */
export interface Trap {
  readonly at: Point;
  /** The harm of stepping on the cell, in points of health. */
  readonly toll: number;
  /** The cell to which the trap is sure to send a walker, if the trap is a teleporting pad. */
  readonly leadsTo: Point | undefined;
}

/** What effects put in a walker's way. */
export interface Snares {
  readonly traps: readonly Trap[];
  /** Whether a thing is a door or a container that no try will ever open. */
  foils(thing: Entity): boolean;
}

const NO_SNARES: Snares = { traps: [], foils: () => false };

const BLOCKED = 0;
const LOOT_AND_STEP = 2;
const FIGHT_AND_STEP = 20;
const HAZARD_DETOUR = 4;
/** The extra cost for each point of health that a trap takes, up to `LONGEST_DETOUR`. */
const TRAP_DETOUR = 4;
const LONGEST_DETOUR = 200;

/** Finds ways through a room, be it the one in play or a remembered one. */
export class Floor {
  constructor(
    private readonly world: World,
    readonly grid: Grid,
    readonly solidAt: (cell: Point) => Entity,
    readonly hazards: readonly HazardZone[] = [],
    readonly snares: Snares = NO_SNARES,
  ) {}

  harmAt(cell: Point): number {
    if (this.hazards.length === 0) return 0;
    let harm = 0;
    for (const zone of this.hazards) if (ringDistance(zone.centre, cell) <= zone.reach) harm += zone.harm;
    return harm;
  }

  /** The cells to step to, which leaves out traps. */
  freeAround(centre: Point): Point[] {
    const free: Point[] = [];
    for (const way of EIGHT_WAYS) {
      if (this.grid.isFree(centre.x + way.x, centre.y + way.y)) free.push(offset(centre, way));
    }
    return this.snares.traps.length > 0 ? free.filter((cell) => !this.trapAt(cell)) : free;
  }

  /** The best way. If no way is free, the way leads through containers, to be looted, and enemies, to be fought. */
  way(from: Point, goal: Point): Way | undefined {
    return this.walk(from, goal) ?? this.wayByPads(from, goal);
  }

  /** Pads are taken only where no walk will do, and then as few as can be. */
  private wayByPads(from: Point, goal: Point): Way | undefined {
    const pads = new Set(this.snares.traps.filter(({ leadsTo }) => leadsTo));
    const journeys = pads.size > 0 ? [{ end: from, cells: [] as Point[], cost: 0 }] : [];
    for (const journey of journeys) {
      for (const pad of pads) {
        const isOnPad = samePoint(journey.end, pad.at);
        const approach = (isOnPad || this.grid.isFree(pad.at.x, pad.at.y)) && this.walk(journey.end, pad.at);
        const end = approach && this.grid.firstFree(pad.leadsTo!.x, pad.leadsTo!.y);
        if (!end) continue;
        pads.delete(pad);
        const cells = [...journey.cells, ...approach.cells, pad.at];
        const cost = journey.cost + approach.cost + 1;
        const rest = this.walk(end, goal);
        if (rest) return { cells: [...cells, ...rest.cells], cost: cost + rest.cost };
        journeys.push({ end, cells, cost });
      }
    }
    return undefined;
  }

  private trapAt(cell: Point): Trap | undefined {
    const { traps } = this.snares;
    return traps.length > 0 ? traps.find(({ at }) => samePoint(at, cell)) : undefined;
  }

  private walk(from: Point, goal: Point): Way | undefined {
    if (ringDistance(from, goal) > 0) {
      return this.beeline(from, goal) ?? this.freeWay(from, goal) ?? this.hardWay(from, goal);
    }
    const [aside] = this.freeAround(from);
    return aside && { cells: [aside], cost: 1 };
  }

  /** A way on which every step comes nearer. None can be cheaper, and most rooms have one. */
  beeline(from: Point, goal: Point): Way | undefined {
    const cells: Point[] = [];
    let here: Point | undefined = from;
    while (ringDistance(here, goal) > 1) {
      here = this.stepNearer(here, goal);
      if (!here) return undefined;
      cells.push(here);
    }
    return { cells, cost: cells.length };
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

  private isClear(cell: Point): boolean {
    return this.grid.isFree(cell.x, cell.y) && this.harmAt(cell) === 0 && !this.trapAt(cell);
  }

  private freeWay(from: Point, goal: Point): Way | undefined {
    if (this.hazards.length + this.snares.traps.length > 0) return undefined;
    return wayDown(pathsOver(this.grid, goal, EIGHT_WAYS), from, goal);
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

  private costToEnter(cell: Point): number {
    const { world } = this;
    const trap = this.trapAt(cell);
    if (trap?.leadsTo) return BLOCKED;
    const forTrap = trap ? Math.min(Math.ceil(TRAP_DETOUR * trap.toll), LONGEST_DETOUR) : 0;
    const extra = forTrap + (this.harmAt(cell) > 0 ? HAZARD_DETOUR : 0);
    const occupant = this.grid.isFree(cell.x, cell.y) ? NO_ENTITY : this.solidAt(cell);
    if (occupant === NO_ENTITY) return 1 + extra;
    const isOpen = world.has(occupant, Container) && !world.has(occupant, Lock);
    if (isOpen && !this.snares.foils(occupant)) return LOOT_AND_STEP + extra;
    return world.has(occupant, Enemy) ? FIGHT_AND_STEP + extra : BLOCKED;
  }
}

function wayDown(search: DistanceField, from: Point, goal: Point, costOf?: StepCost): Way | undefined {
  const cells: Point[] = [];
  for (let here = from; ringDistance(here, goal) > 1; cells.push(here)) {
    const step = search.stepFrom(here.x, here.y, costOf);
    if (!step) return undefined;
    here = offset(here, step);
  }
  return { cells, cost: costOf ? search.at(from.x, from.y) - 1 : cells.length };
}
