import type { Entity } from '../../engine/ecs/entity.js';
import type { Point } from '../../engine/grid/geometry.js';
import { itemsOf } from '../../systems/inventory.js';
import { quote, suggestion } from '../../text/words.js';
import { type Parameter, Refused } from './command.js';

export const STRAIGHT_DIRECTIONS = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
} as const;

export const ALL_DIRECTIONS = {
  ...STRAIGHT_DIRECTIONS,
  'up-left': { x: -1, y: -1 },
  'up-right': { x: 1, y: -1 },
  'down-left': { x: -1, y: 1 },
  'down-right': { x: 1, y: 1 },
} as const;

function invalid(message: string): Refused {
  return new Refused('InvalidParameter', message);
}

/** One of some words, each of which stands for a value. */
function oneOf<T>(kind: string, values: Readonly<Record<string, T>>): Parameter<T> {
  const byName = new Map(Object.entries(values).map(([name, value]) => [name.toLowerCase(), value]));
  const names = [...byName.keys()];
  return {
    kind,
    choices: () => names,
    read: ({ text }) =>
      byName.get(text.toLowerCase()) ?? invalid(`unknown ${kind} ${quote(text)}${suggestion(text, names)}`),
  };
}

const number: Parameter<number> = {
  kind: 'number',
  read: ({ text }) =>
    /^[+-]?\d{1,9}$/.test(text) ? Number(text) : invalid(`${quote(text)} is not a whole number`),
};

const word: Parameter<string> = { kind: 'word', read: ({ text }) => text };

/** A cell as commands write it: row and column, from 1. */
export function positionText({ x, y }: Point): string {
  return `${y + 1},${x + 1}`;
}

const position: Parameter<Point> = {
  kind: 'position',
  read({ text, position }, { world }) {
    if (!position) return invalid(`${quote(text)} is not a position; write ROW,COLUMN`);
    const cell = { x: position.column - 1, y: position.row - 1 };
    return world.grid.contains(cell.x, cell.y) ? cell : invalid(`${text} is not on the map`);
  },
};

const item: Parameter<Entity> = {
  kind: 'item',
  choices: ({ world, actor }) => [...new Set(itemsOf(world, actor).map((carried) => world.typeOf(carried)))],
  read({ text }, { world, actor }) {
    const isMeant = (carried: Entity) => world.typeOf(carried).toLowerCase() === text.toLowerCase();
    return itemsOf(world, actor).find(isMeant) ?? invalid(`there is no ${quote(text)} in the inventory`);
  },
};

/** The kinds of word that a command can take. */
export const parameter = {
  /** `up`, `down`, `left` or `right`, as a step. */
  direction: oneOf<Point>('direction', STRAIGHT_DIRECTIONS),
  /** Those, or a diagonal such as `up-left`. */
  heading: oneOf<Point>('heading', ALL_DIRECTIONS),
  /** `ROW,COLUMN` from 1, as a cell. */
  position,
  /** The type of something that the player carries, as that entity. */
  item,
  number,
  word,
  oneOf,
};
