import { type Entity, NO_ENTITY } from '../../../engine/ecs/entity.js';
import type { World } from '../../../engine/ecs/world.js';
import {
  EIGHT_WAYS,
  manhattanDistance,
  offset,
  type Point,
  samePoint,
} from '../../../engine/grid/geometry.js';
import { positionText } from '../../../game/commands/parameters.js';
import { pathsTo } from '../../../systems/chase.js';
import { enemiesInOrder, labelOf, letterOn, who } from '../characters.js';
import { Container, Door, Equipment, Health, Lock, OUTSIDE, Player } from '../components/index.js';
import type { ClassesGame } from '../game.js';
import { attackWith, inSlot } from '../gear.js';
import { orderAttack } from '../orders.js';
import { areAdjacent, fieldsHit, patternNamed } from '../patterns.js';
import { onTheMap } from '../state.js';

/** What Enter would do with the cursor on a field. */
export interface Aim {
  /** Nothing if there is nothing to do here. */
  readonly command: string | undefined;
  readonly summary: string;
  /** The fields that an attack would hit. */
  readonly fields: readonly Point[];
  /** Why to think twice, such as an ally on those fields. */
  readonly warning: string;
}

const NOTHING = { command: undefined, fields: [], warning: '' };

/** `insistsOnAttack` aims at a field whatever is on it; otherwise its content chooses the action. */
export function aimAt(game: ClassesGame, hero: Entity, cursor: Point, insistsOnAttack: boolean): Aim {
  const { world } = game;
  const here = world.entitiesAt(cursor.x, cursor.y);
  const isFoeHere = here.some((entity) => world.has(entity, Health) && !world.has(entity, Player));
  if (insistsOnAttack || isFoeHere) return aimAttack(game, hero, cursor);

  const occupant = world.solidAt(cursor.x, cursor.y);
  const container = here.find((entity) => world.has(entity, Container));
  const title = describe(world, container ?? here.at(-1) ?? NO_ENTITY);
  if (occupant === hero) return { ...NOTHING, summary: `${title}: point at a field with the arrows` };
  if (!areAdjacent(world.positionOf(hero), cursor)) return approach(world, hero, cursor, title);
  const order = (verb: string) => `${verb} ${letterOn(world, hero)} ${positionText(cursor)}`;
  if (container) return { ...NOTHING, command: order('loot'), summary: `loot ${title}` };
  if (occupant === NO_ENTITY) {
    return { ...NOTHING, command: order('move'), summary: `move to (${positionText(cursor)})` };
  }
  if (!world.has(occupant, Door)) return { ...NOTHING, summary: title };
  const warning = world.get(occupant, Door.to) === OUTSIDE ? 'This ends the game!' : '';
  return { ...NOTHING, command: order('move'), summary: `go through ${title}`, warning };
}

function describe(world: World, entity: Entity): string {
  if (entity === NO_ENTITY) return 'that field';
  if (!world.has(entity, Door)) return who(world, entity).name;
  const to = world.get(entity, Door.to);
  return `the ${world.has(entity, Lock) ? 'locked ' : ''}door ${to === OUTSIDE ? 'out' : `to room ${to}`}`;
}

function aimAttack(game: ClassesGame, hero: Entity, target: Point): Aim {
  const { world, rules } = game;
  const order = orderAttack(world, hero, target, rules);
  if (order === 'E_INVALID_POSITION') {
    return approach(world, hero, target, describe(world, world.solidAt(target.x, target.y)));
  }
  if (typeof order === 'string') return { ...NOTHING, summary: '', warning: game.level.story.prose(order) };

  const weapon = inSlot(world, hero, Equipment.weapon);
  const { pattern, damage } = attackWith(world, hero, weapon);
  const fields = fieldsHit(world.grid, patternNamed(rules, pattern), world.positionOf(hero), target);
  const victims = fields
    .flatMap(({ x, y }) => world.entitiesAt(x, y))
    .filter((entity) => world.has(entity, Health));
  const foes = victims.filter((victim) => !world.has(victim, Player)).map((foe) => labelOf(world, foe));
  const allies = victims.filter((victim) => world.has(victim, Player)).map((ally) => who(world, ally).name);
  return {
    command: `attack ${letterOn(world, hero)} ${positionText(target)}`,
    summary: `attack ${foes.join(', ') || 'no enemy'} for ${damage}`,
    fields,
    warning: allies.length > 0 ? `Also hits ${allies.join(' and ')}!` : '',
  };
}

/** One step along the shortest path, so that holding Enter walks there. */
function approach(world: World, hero: Entity, goal: Point, title: string): Aim {
  const from = world.positionOf(hero);
  const step = samePoint(from, goal) ? undefined : stepToward(world, from, goal);
  if (!step) return { ...NOTHING, summary: `there is no way to ${title}` };
  return {
    ...NOTHING,
    command: `move ${letterOn(world, hero)} ${positionText(offset(from, step))}`,
    summary: `step toward ${title}`,
  };
}

// Straight steps first: of equally short paths, people expect the one that does not zigzag.
const STRAIGHT_FIRST = EIGHT_WAYS.toSorted((a, b) => Math.abs(a.x * a.y) - Math.abs(b.x * b.y));

function stepToward(world: World, from: Point, goal: Point): Point | undefined {
  return pathsTo(world, goal, STRAIGHT_FIRST).stepFrom(from.x, from.y);
}

/** What is worth pointing at: enemies, nearest first; then containers; then doors, but not the way out. */
export function targetsFor(world: World, hero: Entity): Point[] {
  const from = world.positionOf(hero);
  const nearestFirst = (entities: readonly Entity[]) => {
    const places = entities.map((entity) => world.positionOf(entity));
    return places.sort((a, b) => manhattanDistance(from, a) - manhattanDistance(from, b));
  };
  const having = (component: typeof Door | typeof Container) =>
    world.all(onTheMap).filter((entity) => world.has(entity, component));
  const doors = having(Door).filter((door) => world.get(door, Door.to) !== OUTSIDE);
  doors.sort((a, b) => world.get(b, Door.to) - world.get(a, Door.to));
  return [
    ...nearestFirst(enemiesInOrder(world)),
    ...nearestFirst(having(Container)),
    ...doors.map((door) => world.positionOf(door)),
  ];
}
