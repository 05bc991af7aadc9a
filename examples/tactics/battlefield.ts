import {
  castRay,
  cellsInReach,
  type Entity,
  FOUR_WAYS,
  NO_ENTITY,
  type Point,
  type Step,
  type World,
} from 'undercroft';
import { Aim, Bug, Mobile, Pit, Weapon } from './components.js';

// Where anyone can walk and what anyone can hit. The commands, the bugs, the view and the bot all ask here.

/** The cells to which a rover or a bug can walk in one round. */
export function movesOf(world: World, walker: Entity): Point[] {
  const isPit = ({ x, y }: Point) => world.entitiesAt(x, y).some((entity) => world.has(entity, Pit));
  return cellsInReach(world, world.positionOf(walker), world.get(walker, Mobile.steps), {
    ways: FOUR_WAYS,
    costOf: (cell, usual) => (isPit(cell) ? Infinity : usual),
  });
}

/** The bugs that a rover can hit from where it stands. */
export function targetsOf(world: World, rover: Entity): Entity[] {
  const { range, arcs } = world.values(rover, Weapon)!;
  const cells = FOUR_WAYS.flatMap((way) => {
    const ray = castRay(world, world.positionOf(rover), way, { range, ignoresSolids: arcs });
    return arcs ? ray.slice(1) : ray;
  });
  return cells.map(({ x, y }) => world.solidAt(x, y)).filter((entity) => world.has(entity, Bug));
}

/** The cells that an attack crosses, and whoever it hits. */
export interface Attack {
  readonly cells: readonly Point[];
  readonly victim: Entity;
}

/** The attack that a bug would make in some direction. */
export function attackTowards(world: World, bug: Entity, way: Point): Attack {
  const cells = castRay(world, world.positionOf(bug), way, { range: world.get(bug, Weapon.range) });
  const end = cells.at(-1);
  return { cells, victim: end ? world.solidAt(end.x, end.y) : NO_ENTITY };
}

/** The attack that a bug will make when the round ends, as things stand now. */
export function plannedAttack(world: World, bug: Entity): Attack {
  const way = world.values(bug, Aim);
  return way ? attackTowards(world, bug, way) : { cells: [], victim: NO_ENTITY };
}

/** `isAttack` sets off the attacker's `On: hit` effects, such as its knock-back. */
export function attack(world: World, step: Step, attacker: Entity, victim: Entity): void {
  step.hurt(victim, world.get(attacker, Weapon.damage), { attacker, isAttack: true });
}
