import {
  type Entity,
  FOUR_WAYS,
  findItem,
  itemsOf,
  NO_ENTITY,
  type Parameter,
  type Point,
  type Prefab,
  partOf,
  placed,
  Refused,
  type Scope,
  type World,
} from 'undercroft';
import { quote, suggestion } from 'undercroft/kit';
import { Bomb, Position, Potion } from '../components/index.js';
import { Settings } from '../content/sections.js';
import { entityWithId, idOf, reportedTypeOf, typeInId } from '../entities.js';
import { buildableTypes } from '../recipes.js';
import { STAND_STILL } from './action.js';
import { allInteractables } from './interactions.js';

/** The four ways by name. */
export const WAYS: ReadonlyMap<string, Point> = new Map(
  ['up', 'right', 'down', 'left'].map((name, index) => [name, FOUR_WAYS[index]!]),
);

export const DIRECTIONS: ReadonlyMap<string, Point> = new Map([...WAYS, ['none', STAND_STILL]]);

/** The command could never succeed with these words. */
export function illegal(message: string): Refused {
  return new Refused('IllegalArgument', message);
}

/** Makes a parameter whose word is read, and quoted back, in lower case. */
function parameter<T>(
  kind: string,
  read: (word: string, scope: Scope) => T | Refused,
  choices: (scope: Scope) => readonly string[],
): Parameter<T> {
  return { kind, choices, read: ({ text }, scope) => read(text.toLowerCase(), scope) };
}

function readDirection(word: string): Point | Refused {
  return (
    DIRECTIONS.get(word) ?? illegal(`unknown direction ${quote(word)}${suggestion(word, DIRECTIONS.keys())}`)
  );
}

function readNumber(word: string): number | Refused {
  return /^[+-]?\d{1,15}$/.test(word) ? Number(word) : illegal(`${quote(word)} is not a whole number`);
}

/** A carried item by its id, or else the earliest of a type. */
function readItem(word: string, { world, actor }: Scope): Entity | Refused {
  const named = entityWithId(world, word);
  const item = itemsOf(world, actor).includes(named) ? named : findItem(world, actor, word);
  if (item !== NO_ENTITY) return item;
  return new Refused('InvalidAction', `there is no ${quote(word)} in the inventory`);
}

function readUsable(word: string, scope: Scope): Entity | Refused {
  const { prefabs } = scope.world;
  const prefab = prefabs.get(word) ?? prefabs.get(typeInId(word));
  if (prefab && (partOf(prefab, Potion) || partOf(prefab, Bomb))) return readItem(word, scope);
  return illegal(`${quote(word)} is not a bomb or a potion`);
}

/** An entity on the map by its id, or else the first of a type. */
function readEntity(word: string, { world }: Scope): Entity | Refused {
  const named = entityWithId(world, word);
  if (world.has(named, Position)) return named;
  const first = world.all(placed).find((entity) => reportedTypeOf(world, entity) === word);
  return first ?? illegal(`there is no ${quote(word)} on the map`);
}

function readProduct(word: string, scope: Scope): Prefab | Refused {
  const names = productNames(scope);
  if (names.includes(word)) return scope.world.prefab(word);
  return illegal(`${quote(word)} cannot be built${suggestion(word, names)}`);
}

export function isUsable(world: World, item: Entity): boolean {
  return world.has(item, Potion) || world.has(item, Bomb);
}

function typesOf(world: World, entities: readonly Entity[]): string[] {
  return [...new Set(entities.map((entity) => reportedTypeOf(world, entity)))];
}

function productNames({ world }: Scope): string[] {
  return buildableTypes(world).map(({ name }) => name);
}

function usableTypes({ world, actor }: Scope): string[] {
  const usable = itemsOf(world, actor).filter((item) => isUsable(world, item));
  return typesOf(world, usable);
}

function targetIds({ world }: Scope): string[] {
  return allInteractables(world).map((entity) => idOf(world, entity));
}

/** An older self repeats a command with the very item or target that was meant. */
const byId = { spell: (entity: Entity, { world }: Scope) => idOf(world, entity) };

export const direction = parameter('direction', readDirection, () => [...WAYS.keys()]);

/** A step that may be left out. A mistake in the step is reported before a mistake in an earlier word. */
export const optionalStep: Parameter<Point> = {
  ...direction,
  fallback: 'none',
  checkForm({ text }) {
    const step = readDirection(text.toLowerCase());
    return step instanceof Refused ? step : undefined;
  },
};

export const usable: Parameter<Entity> = { ...parameter('item', readUsable, usableTypes), ...byId };
export const target: Parameter<Entity> = { ...parameter('entity', readEntity, targetIds), ...byId };
export const product = parameter('type', readProduct, productNames);
export const ticks = parameter('number', readNumber, ({ rules }) => Settings.in(rules).rewinds.map(String));

/** What a plugin's command may take. */
export const PLUGIN_PARAMETERS: readonly Parameter[] = [
  direction,
  parameter('item', readItem, ({ world, actor }) => typesOf(world, itemsOf(world, actor))),
  parameter('entity', readEntity, ({ world }) => typesOf(world, world.all(placed))),
  parameter('number', readNumber, () => []),
];
