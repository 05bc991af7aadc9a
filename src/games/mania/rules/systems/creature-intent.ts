import {
  defineSystem,
  EIGHT_WAYS,
  type Entity,
  FOUR_WAYS,
  findAt,
  headFor,
  manhattanDistance,
  NO_ENTITY,
  type Point,
  pick,
  samePoint,
  skipsTurn,
  type World,
} from 'undercroft';
import { boxAroundBoth, type Cell, NO_CELL, retreatOf, widened } from 'undercroft/kit';
import { STAND_STILL } from '../commands/action.js';
import { Ally, Boulder, Chaser, Circler, Creature, Motion, Position, Wanderer } from '../components/index.js';
import { isUnder } from '../entities.js';
import { type Gait, Pursuit } from '../pursuit.js';
import { Terrain } from '../terrain.js';
import type { Tick } from '../tick.js';

/** Each enemy and ally chooses its step, oldest first. All the chasers of one gait share a path search. */
export const creatureIntent = defineSystem<Tick>('Intent', (world, tick) => {
  const planner = new Planner(world, tick);
  for (const creature of tick.movers) {
    if (world.has(creature, Position) && world.has(creature, Creature) && !skipsTurn(world, tick, creature))
      planner.plan(creature);
  }
  planner.pursue();
});

class Planner {
  private readonly terrain: Terrain;
  private readonly quarry: Point;
  private readonly isFeared: boolean;
  private readonly isUnseen: boolean;
  private readonly now: number;
  private readonly pursuers = new Map<number, { gait: Gait; creatures: Entity[] }>();

  constructor(
    private readonly world: World,
    private readonly tick: Tick,
  ) {
    this.terrain = new Terrain(world);
    this.quarry = world.positionOf(tick.player);
    this.isFeared = isUnder(world, tick.player, 'invincibility');
    this.isUnseen = isUnder(world, tick.player, 'invisibility');
    this.now = tick.number;
  }

  plan(creature: Entity): void {
    const { world } = this;
    const at = world.positionOf(creature);
    this.tick.origins.set(creature, at);
    if (this.terrain.holds(creature, at, this.now)) return;
    const isOnQuarry = samePoint(at, this.quarry);
    const retreat = retreatOf(world, this.tick, creature, () =>
      this.landings(creature, at).map((cell) => world.grid.pointOf(cell)),
    );

    if (retreat) {
      this.go(creature, world.grid.cellAt(retreat.x, retreat.y));
    } else if (world.has(creature, Ally)) {
      if (isOnQuarry) this.go(creature, this.landings(creature, at)[0]);
      else if (manhattanDistance(at, this.quarry) > 1) this.enlist(creature);
    } else if (world.has(creature, Chaser)) {
      if (this.isFeared) this.flee(creature, at);
      else if (!this.isUnseen && !isOnQuarry) this.enlist(creature);
    } else if (world.has(creature, Wanderer)) {
      if (this.isFeared) this.flee(creature, at);
      else this.wander(creature, at);
    } else if (world.has(creature, Circler)) {
      this.circle(creature, at);
    }
  }

  pursue(): void {
    const { world, tick, quarry } = this;
    const quarryCell = world.grid.cellAt(quarry.x, quarry.y);
    for (const { gait, creatures } of this.pursuers.values()) {
      const starts = creatures.map((creature) => tick.origins.get(creature)!);
      // On a map with no outer wall the chase may leave the bounds, and the search goes with it.
      const bounds = widened(boxAroundBoth(tick.conditions.dungeon.bounds, [quarry, ...starts]), 1);
      const pursuit = new Pursuit(world, this.terrain, gait, quarry, bounds);
      creatures.forEach((creature, index) => {
        const cell = pursuit.nextCell(starts[index]!);
        if (cell !== quarryCell || !world.has(creature, Ally)) this.go(creature, cell);
      });
    }
  }

  private enlist(creature: Entity): void {
    const usesPortals = this.world.get(creature, Creature.usesPortals);
    const slowedBySwamps = this.world.get(creature, Creature.slowedBySwamps);
    const key = 2 * Number(usesPortals) + Number(slowedBySwamps);
    const group = this.pursuers.get(key) ?? { gait: { usesPortals, slowedBySwamps }, creatures: [] };
    this.pursuers.set(key, group);
    group.creatures.push(creature);
  }

  private wander(creature: Entity, at: Point): void {
    const cells = this.landings(creature, at);
    if (cells.length > 0) this.go(creature, pick(this.world.random, cells));
  }

  private flee(creature: Entity, at: Point): void {
    const distance = manhattanDistance(at, this.quarry);
    const isFurther = (cell: Cell) =>
      manhattanDistance(this.world.grid.pointOf(cell), this.quarry) > distance;
    this.go(creature, this.landings(creature, at).find(isFurther));
  }

  private circle(creature: Entity, at: Point): void {
    const { world } = this;
    const { place, clockwise } = world.values(creature, Circler)!;
    const fromCentre = EIGHT_WAYS[place] ?? STAND_STILL;
    for (const turnsClockwise of [clockwise, !clockwise]) {
      const next = place < 0 ? 0 : (place + (turnsClockwise ? 1 : EIGHT_WAYS.length - 1)) % EIGHT_WAYS.length;
      const to = {
        x: at.x - fromCentre.x + EIGHT_WAYS[next]!.x,
        y: at.y - fromCentre.y + EIGHT_WAYS[next]!.y,
      };
      if (!this.letsCirclerOn(creature, to)) continue;
      if (this.isFeared && manhattanDistance(to, this.quarry) < manhattanDistance(at, this.quarry)) continue;
      world.add(creature, Circler, { place: next, clockwise: turnsClockwise });
      this.go(creature, world.grid.cellAt(to.x, to.y));
      return;
    }
  }

  private letsCirclerOn(creature: Entity, to: Point): boolean {
    const { world } = this;
    if (world.get(creature, Motion.whenBlocked) !== 'enter') return world.grid.isFree(to.x, to.y);
    return world.grid.contains(to.x, to.y) && findAt(world, to, Boulder) === NO_ENTITY;
  }

  private landings(creature: Entity, at: Point): Cell[] {
    const usesPortals = this.world.get(creature, Creature.usesPortals);
    return FOUR_WAYS.map((way) => this.terrain.landing(at, way, usesPortals)).filter(
      (cell) => cell !== NO_CELL,
    );
  }

  private go(creature: Entity, cell: Cell = NO_CELL): void {
    if (cell !== NO_CELL) headFor(this.world, creature, this.world.grid.pointOf(cell));
  }
}
