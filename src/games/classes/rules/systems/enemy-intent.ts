import {
  chase,
  defineSystem,
  EIGHT_WAYS,
  type Entity,
  freeCellsBeside,
  headFor,
  intend,
  itemsOf,
  manhattanDistance,
  offset,
  type Point,
  pick,
  type World,
} from 'undercroft';
import { retreatOf, ringOrder } from 'undercroft/kit';
import { isInPlay, livingHeroes } from '../characters.js';
import { Chaser, Health, Motion, Weapon } from '../components/index.js';
import { attackWith, canReach, equippedBy, patternNamed } from '../gear.js';
import type { Action, Turn } from '../turn.js';

/** Unless it must keep its distance, an enemy attacks its target with any weapon that reaches, and otherwise walks. */
export const enemyIntent = defineSystem<Turn>('Intent', (world, turn) => {
  const { actor } = turn;
  // A plugin's system may have chosen the enemy's action, or felled the enemy.
  if (turn.action.kind !== 'none' || !isInPlay(world, actor)) return;
  const from = world.positionOf(actor);
  const steps = () => (world.has(actor, Motion) ? freeCellsBeside(world, actor, EIGHT_WAYS) : []);
  const retreat = retreatOf(world, turn, actor, steps);
  if (retreat) {
    headFor(world, actor, retreat);
    turn.action = { kind: 'move', to: retreat };
    return;
  }
  const target = targetFrom(world, from);
  const usable = [...equippedBy(world, actor), ...itemsOf(world, actor)].filter((item) => {
    if (!world.has(item, Weapon)) return false;
    return canReach(patternNamed(turn.rules, attackWith(world, actor, item).pattern), from, target);
  });
  if (usable.length > 0) turn.action = { kind: 'attack', weapon: pick(world.random, usable), target };
  else if (world.has(actor, Motion)) turn.action = walk(world, actor, target);
  else turn.action = { kind: 'wait' };
});

/** The cell of the nearest hero. Ties go to the weakest hero, and then to the first in ring order. */
function targetFrom(world: World, from: Point): Point {
  const candidates = world.all(livingHeroes).map((hero) => {
    const place = world.positionOf(hero);
    return { place, distance: manhattanDistance(from, place), health: world.get(hero, Health.current) };
  });
  candidates.sort((a, b) => {
    return (
      a.distance - b.distance || a.health - b.health || ringOrder(from, a.place) - ringOrder(from, b.place)
    );
  });
  return candidates[0]?.place ?? from;
}

function walk(world: World, enemy: Entity, target: Point): Action {
  const from = world.positionOf(enemy);
  if (world.has(enemy, Chaser)) {
    chase(world, [enemy], target, EIGHT_WAYS);
  } else {
    const ways = EIGHT_WAYS.filter((way) => world.grid.contains(from.x + way.x, from.y + way.y));
    intend(world, enemy, pick(world.random, ways));
  }
  return {
    kind: 'move',
    to: offset(from, { x: world.get(enemy, Motion.dx), y: world.get(enemy, Motion.dy) }),
  };
}
