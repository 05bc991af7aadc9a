import { Side } from '../../components/contest.js';
import { Health, Position } from '../../components/index.js';
import type { Entity } from '../../engine/ecs/entity.js';
import { defineQuery } from '../../engine/ecs/query.js';
import { cellsIn } from '../../engine/grid/bounds.js';
import { type Point, ringDistance, samePoint } from '../../engine/grid/geometry.js';
import { aimOf, effectsOf } from '../../systems/effects/describe.js';
import { itemsOf } from '../../systems/items/inventory.js';
import { exposedTo } from '../../systems/maps/cover.js';
import { canSee } from '../../systems/maps/sight.js';
import { quote, suggestion } from '../../text/words.js';
import { type Parameter, Refused, type Scope } from './command.js';
import { listedCell, listedEntity } from './listed.js';
import { positionText, readPosition } from './positions.js';
import { CONSTANT_READERS } from './table.js';

export { positionText };

export const STRAIGHT_DIRECTIONS = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
} as const;

/** The eight steps by their names, such as `up-left`. */
export const ALL_DIRECTIONS = {
  ...STRAIGHT_DIRECTIONS,
  'up-left': { x: -1, y: -1 },
  'up-right': { x: 1, y: -1 },
  'down-left': { x: -1, y: 1 },
  'down-right': { x: 1, y: 1 },
} as const;

/** The `heading` that leads from one cell towards another, such as `up-left`; `''` if they are the same. */
export function headingTo(from: Point, to: Point): string {
  const way = { x: Math.sign(to.x - from.x), y: Math.sign(to.y - from.y) };
  return Object.entries(ALL_DIRECTIONS).find(([, step]) => samePoint(step, way))?.[0] ?? '';
}

function invalid(message: string): Refused {
  return new Refused('InvalidParameter', message);
}

/** Makes a parameter that takes one of the given words, each of which stands for a value. */
function oneOf<T>(kind: string, values: Readonly<Record<string, T>>): Parameter<T> {
  const byName = new Map(Object.entries(values).map(([name, value]) => [name.toLowerCase(), value]));
  const names = [...byName.keys()];
  const read: Parameter<T>['read'] = ({ text }) =>
    byName.get(text.toLowerCase()) ?? invalid(`unknown ${kind} ${quote(text)}${suggestion(text, names)}`);
  CONSTANT_READERS.add(read);
  return { kind, words: names, choices: () => names, read };
}

const number: Parameter<number> = {
  kind: 'number',
  read: ({ text }) =>
    /^[+-]?\d{1,9}$/.test(text) ? Number(text) : invalid(`${quote(text)} is not a whole number`),
};

const word: Parameter<string> = { kind: 'word', read: ({ text }) => text };

/** A search would get nowhere if it tried more cells than this from each state. */
const MOST_CELLS_LISTED = 4096;

function everyCell({ world: { grid } }: Scope): string[] | undefined {
  return grid.size > MOST_CELLS_LISTED ? undefined : cellsIn(grid).map(positionText);
}

const position: Parameter<Point> = { kind: 'position', everyWord: everyCell, read: readPosition };

const item: Parameter<Entity> = {
  kind: 'item',
  choices: ({ world, actor }) => [...new Set(itemsOf(world, actor).map((carried) => world.typeOf(carried)))],
  read({ text }, { world, actor }) {
    const isMeant = (carried: Entity) => world.typeOf(carried).toLowerCase() === text.toLowerCase();
    return itemsOf(world, actor).find(isMeant) ?? invalid(`there is no ${quote(text)} in the inventory`);
  },
};

const fighters = defineQuery(Side, Health, Position);

/** Where the foes stand that the actor sees, the nearest first. */
function foesInSight({ world, actor }: Scope): Point[] {
  const from = world.positionOf(actor);
  const side = world.values(actor, Side)?.name;
  return world
    .all(fighters)
    .filter((other) => world.get(other, Side.name) !== side)
    .map((foe) => world.positionOf(foe))
    .filter((cell) => canSee(world, actor, cell))
    .sort((a, b) => ringDistance(from, a) - ringDistance(from, b));
}

/** An item that only strikes the nearest foe would be wasted with none in range. */
function lackOfFoe(scope: Scope, used: Entity): Refused | undefined {
  const { world, rules, actor } = scope;
  const effects = effectsOf(rules, world.typeOf(used)).filter(({ trigger }) => trigger === 'use');
  if (effects.length === 0 || effects.some(({ to }) => to !== 'nearest')) return undefined;
  const reach = Math.max(...effects.map(({ within }) => within));
  const isExposed = exposedTo(world, world.positionOf(actor), reach);
  return foesInSight(scope).some(isExposed) ? undefined : invalid('there is no foe in range');
}

const aim: Parameter<Point | undefined> = {
  kind: 'aim',
  fallback: 'nearest',
  choices: (scope) => foesInSight(scope).map(positionText),
  everyWord(scope, earlier, kinds) {
    const used = earlier[kinds.indexOf(item.kind)] as Entity | undefined;
    return used === undefined || aimOf(scope.rules, scope.world.typeOf(used)) ? everyCell(scope) : [];
  },
  read(word, scope, earlier, kinds) {
    const { world, rules, actor } = scope;
    const aimed = earlier[kinds.indexOf(item.kind)] as Entity | undefined;
    const reach = aimed === undefined ? { range: Infinity, radius: 1 } : aimOf(rules, world.typeOf(aimed));
    const isNearest = word.text.toLowerCase() === 'nearest';
    if (!reach) return isNearest ? lackOfFoe(scope, aimed!) : invalid('that item is not aimed');
    const cell = isNearest ? foesInSight(scope)[0] : position.read(word, scope, earlier, kinds);
    if (!cell) return invalid('there is no foe in sight to aim at');
    if (cell instanceof Refused) return cell;
    if (!canSee(world, actor, cell)) return invalid('that is out of sight');
    const from = world.positionOf(actor);
    const distance = ringDistance(from, cell);
    if (distance > reach.range) return invalid('that is out of range');
    if (reach.radius === 0 && !exposedTo(world, from, distance)(cell)) return invalid('a wall is in the way');
    const hitsNobody =
      reach.radius === 0 && !world.entitiesAt(cell.x, cell.y).some((other) => world.has(other, Health));
    return hitsNobody ? invalid('nobody is there') : cell;
  },
};

/** The kinds of word that a command can take. */
export const parameter = {
  /** `up`, `down`, `left` or `right`, as a step. */
  direction: oneOf<Point>('direction', STRAIGHT_DIRECTIONS),
  /** A direction, or a diagonal such as `up-left`, as a step. */
  heading: oneOf<Point>('heading', ALL_DIRECTIONS),
  /** `ROW,COLUMN` from 1, as a cell. */
  position,
  /** The type of something that the player carries, as that entity. */
  item,
  /** After an `item` that is aimed: a cell in sight and range, or if left out the nearest foe's. */
  aim,
  /** One of the entities that a function lists. The list may depend on the earlier arguments. */
  entity: listedEntity,
  /** One of the cells that a function lists. The list may depend on the earlier arguments. */
  cell: listedCell,
  number,
  word,
  oneOf,
};
