import {
  type Action,
  type Entity,
  entitiesOn,
  type Focus,
  keyFor,
  NO_ENTITY,
  type Panel,
  type Point,
  positionText,
  type World,
} from 'undercroft';
import { listOf, nearestFirst, plural } from 'undercroft/kit';
import { enemies, enemiesInOrder, isInPlay, labelOf, screenName, who } from '../rules/characters.js';
import { hindranceText } from '../rules/commands/commands.js';
import { commandAt, orderAttack } from '../rules/commands/orders.js';
import { Container, Door, Lock, OUTSIDE, Player } from '../rules/components/index.js';
import type { ClassesGame } from '../rules/game.js';
import { areAdjacent, cellsAttacked } from '../rules/gear.js';
import { hasVisited } from '../rules/rooms.js';
import { onTheMap } from '../rules/state.js';
import { doorBefore, seemsMortal, titleOf } from './board.js';
import { lockFact } from './cards.js';
import { attackOdds, lockOdds } from './odds.js';
import { travel } from './route.js';

/** The mode in which any cell is attacked, whatever is on it. */
export const ATTACKING = 'attack';

const MOST_PREVIEWED = 3;

/** What Enter does on a cell: whatever suits the thing that is there. */
export function aimAt(game: ClassesGame, { actor: hero, mode }: Focus, cell: Point): Action | undefined {
  const { world } = game;
  if (!isInPlay(world, hero)) return undefined;
  if (!world.grid.contains(cell.x, cell.y)) {
    const door = doorBefore(world, cell);
    return door === NO_ENTITY || mode === ATTACKING ? { label: 'Wall' } : enter(game, hero, door);
  }
  const here = world.entitiesAt(cell.x, cell.y);
  const isFoe = (entity: Entity) => seemsMortal(game, entity) && !world.has(entity, Player);
  if (mode === ATTACKING || here.some(isFoe)) return attack(game, hero, cell);

  const occupant = world.solidAt(cell.x, cell.y);
  const container = here.find((entity) => world.has(entity, Container));
  if (occupant === hero) return { label: `Point at where ${who(world, hero).name} is to go or strike` };
  if (container) return loot(game, hero, container);
  if (world.has(occupant, Door)) return enter(game, hero, occupant);
  if (world.has(occupant, Player)) return choose(world, occupant);
  if (!world.grid.isFree(cell.x, cell.y)) return approach(game, hero, cell);
  return travel(game, hero, cell, { label: `Walk to ${positionText(cell)}` });
}

export function choose(world: World, hero: Entity): Action {
  const { name } = who(world, hero);
  const warning = isInPlay(world, hero) ? hindranceText(world, hero) : `${name} has fallen.`;
  return {
    label: `Choose ${name}`,
    ...(warning ? { warning } : { intent: { kind: 'select', actor: hero } }),
  };
}

function approach(game: ClassesGame, hero: Entity, cell: Point, warning?: string): Action {
  const { world } = game;
  const thing = world.solidAt(cell.x, cell.y);
  const name = thing === NO_ENTITY ? positionText(cell) : titleOf(game, thing);
  if (areAdjacent(world.positionOf(hero), cell)) return { label: name, warning };
  return travel(game, hero, cell, { label: `Approach ${name}`, stopsShort: true, warning });
}

function attack(game: ClassesGame, hero: Entity, target: Point): Action {
  const { world, rules, level } = game;
  const order = orderAttack(world, hero, target, rules);
  if (order === 'E_INVALID_POSITION') {
    const isOwnCell = world.solidAt(target.x, target.y) === hero;
    return isOwnCell ? { label: 'Point at the field to attack' } : approach(game, hero, target);
  }
  if (typeof order === 'string') return { label: 'Attack', warning: level.story.prose(order) };

  const { weapon } = order;
  const hits = cellsAttacked(world, rules, hero, weapon, target);
  const victims = entitiesOn(world, hits).filter((one) => seemsMortal(game, one));
  const foes = victims.filter((victim) => !world.has(victim, Player));
  const allies = victims.filter((victim) => world.has(victim, Player));
  const previews = foes.slice(0, MOST_PREVIEWED).map((foe) => {
    return (foes.length > 1 ? `${labelOf(world, foe)} ` : '') + attackOdds(game, hero, weapon, foe);
  });
  const whom = foes.length === 1 ? screenName(world, foes[0]!) : plural(foes.length, 'foe');
  return {
    label: foes.length > 0 ? `Attack ${whom}` : `Attack ${positionText(target)}, where no foe is hit`,
    intent: { kind: 'command', command: commandAt(world, 'attack', hero, target) },
    preview: previews.join('; ') || undefined,
    warning: allies.length > 0 ? friendlyFire(game, hero, weapon, allies) : undefined,
    hits,
  };
}

/** `Also hits Wizard! (4 to 11, 38% to kill)` */
function friendlyFire(game: ClassesGame, hero: Entity, weapon: Entity, allies: readonly Entity[]): string {
  const names = allies.map((ally) => who(game.world, ally).name);
  const odds = allies.map((ally, index) => {
    return (allies.length > 1 ? `${names[index]} ` : '') + attackOdds(game, hero, weapon, ally);
  });
  return `Also hits ${listOf(names, 'and')}! (${odds.join('; ')})`;
}

function loot(game: ClassesGame, hero: Entity, container: Entity): Action {
  const { world } = game;
  const cell = world.positionOf(container);
  const opensBy = world.values(container, Lock)?.opensBy;
  const odds = opensBy === 'roll' ? lockOdds(game, hero, container) : undefined;
  const isShut = odds ? !odds.canOpen : opensBy && keyFor(world, container, hero) === NO_ENTITY;
  if (isShut) {
    const reason = odds ? `${who(world, hero).name} has ${odds.text} it` : lockFact(world, container);
    return approach(game, hero, cell, `${reason}.`);
  }
  return travel(game, hero, cell, {
    label: `Loot ${titleOf(game, container)}`,
    stopsShort: true,
    finalCommand: commandAt(world, 'loot', hero, cell),
    preview: odds?.text,
  });
}

function enter(game: ClassesGame, hero: Entity, door: Entity): Action {
  const { world } = game;
  const cell = world.positionOf(door);
  const hasKey = world.has(door, Lock) && keyFor(world, door, hero) !== NO_ENTITY;
  if (world.has(door, Lock) && !(hasKey && world.count(enemies) === 0)) {
    const reason = hasKey ? 'No key turns while an enemy is here' : lockFact(world, door);
    return approach(game, hero, cell, `${reason}.`);
  }
  const to = world.get(door, Door.to);
  const journey = travel(game, hero, cell, {
    label: to === OUTSIDE ? 'Flee the dungeon' : `Go to room ${to}`,
  });
  if (to !== OUTSIDE || !journey.intent) return journey;
  const stay: Action = { label: 'Stay', intent: { kind: 'point', at: world.positionOf(hero) } };
  const rows = [stay, journey].map((action) => ({ text: action.label, action }));
  const panel: Panel = { title: 'The way out ends the game', rows };
  return { ...journey, intent: { kind: 'open', panel }, warning: 'This ends the game!' };
}

/** Enemies, nearest first; then containers; then doors, those to new rooms first, but not the way out. */
export function targetsFor({ world }: ClassesGame, { actor }: Focus): Point[] {
  if (!isInPlay(world, actor)) return [];
  const from = world.positionOf(actor);
  const things = world.all(onTheMap);
  const containers = things.filter((thing) => world.has(thing, Container));
  const doors = things.filter((thing) => world.has(thing, Door) && world.get(thing, Door.to) !== OUTSIDE);
  const isKnown = (door: Entity) => Number(hasVisited(world, world.get(door, Door.to)));
  const targets = [
    ...nearestFirst(world, enemiesInOrder(world), from),
    ...nearestFirst(world, containers, from),
    ...nearestFirst(world, doors, from).sort((a, b) => isKnown(a) - isKnown(b)),
  ];
  return targets.map((target) => world.positionOf(target));
}
