import {
  canAct,
  defineQuery,
  defineSystem,
  type Entity,
  headFor,
  intend,
  offset,
  type Point,
  type World,
} from 'undercroft';
import { DistanceField, isDueNow, retreatOf, type StepCost } from 'undercroft/kit';
import { BOARD } from '../../level/level.js';
import { Climber, Motion, Player, Position } from '../components.js';
import type { Terrain } from '../terrain.js';
import type { Tick } from '../tick.js';

const climbing = defineQuery(Climber, Motion, Position);

const UP_LEFT_RIGHT_DOWN: readonly Point[] = [
  { x: 0, y: -1 },
  { x: -1, y: 0 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
];

// Scratch space that every search overwrites.
const paths = new DistanceField(BOARD, UP_LEFT_RIGHT_DOWN);

/** Each climber whose turn it is takes the first step of its shortest path to Mario. They share one search. */
export const climbers = defineSystem<Tick>('Climbers', (world, tick) => {
  const { player, terrain } = tick;
  const movers = world.all(climbing).filter((climber) => {
    const isDue = canAct(world, climber) && isDueNow(world, climber, Climber);
    return !holdsOn(world, tick, climber) && isDue;
  });
  if (movers.length === 0) return;

  const place = world.positionOf(player);
  const goal = world.get(player, Player.onLadder) ? place : terrain.groundBelow(place);
  const costOf: StepCost = (from, to) => Number(canGo(terrain, BOARD.pointOf(from), BOARD.pointOf(to)));
  paths.spreadWeighted([goal], costOf);
  for (const climber of movers) {
    const from = world.positionOf(climber);
    const around = UP_LEFT_RIGHT_DOWN.map((way) => offset(from, way));
    const retreat = retreatOf(world, tick, climber, () => around.filter((to) => canGo(terrain, from, to)));
    const step = paths.stepFrom(from.x, from.y, costOf);
    if (retreat) headFor(world, climber, retreat);
    else if (step) intend(world, climber, step);
  }
});

/** Whether a climber can take a step. Climbers go along floors and ladders, and neither jump nor drop. */
function canGo(terrain: Terrain, from: Point, to: Point): boolean {
  if (to.y < from.y) return terrain.canClimbUp(from);
  if (to.y > from.y) return terrain.canClimbDown(from) && terrain.isClimbable(to.x, to.y);
  return terrain.isOnGround(from) && terrain.isOnGround(to) && !terrain.isSolid(to.x, to.y);
}

/** Once a climber and Mario are on ladders in different columns, the climber waits until Mario is on a floor. */
function holdsOn(world: World, { player, terrain }: Tick, climber: Entity): boolean {
  const own = world.positionOf(climber);
  const mario = world.positionOf(player);
  const areOpposed = world.get(player, Player.onLadder) && !terrain.isOnGround(own) && own.x !== mario.x;
  const holds = areOpposed || (world.get(climber, Climber.holdsOn) && !terrain.isOnGround(mario));
  world.set(climber, Climber.holdsOn, holds);
  return holds;
}
