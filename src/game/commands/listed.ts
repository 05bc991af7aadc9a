import type { Word } from '../../content/command.js';
import type { Entity } from '../../engine/ecs/entity.js';
import type { World } from '../../engine/ecs/world.js';
import { type Point, samePoint } from '../../engine/grid/geometry.js';
import { Position } from '../../engine/grid/spatial.js';
import { listOf, quote } from '../../text/words.js';
import { type Parameter, Refused, type Scope } from './command.js';
import { positionText, readPosition } from './positions.js';

// Parameters whose values the game lists. Commands that take them are legal actions, and get menus and aiming.

/** A refusal names at most so many of the words that would do. */
const MOST_NAMED = 6;

/**
 * Makes a parameter that takes one of the entities that `list` gives. `list` is handed the scope and then the
 * command's earlier arguments. The player names an entity by its type, or by its position.
 *
 * @example
 * parameter.entity('target', ({ world }, unit: Entity) => foesBeside(world, unit))
 */
export function listedEntity<Earlier extends unknown[]>(
  kind: string,
  list: (scope: Scope, ...earlier: Earlier) => readonly Entity[],
): Parameter<Entity> {
  const listed = (scope: Scope, earlier: readonly unknown[]) => [
    ...new Set(list(scope, ...(earlier as Earlier))),
  ];
  const choices = (scope: Scope, earlier: readonly unknown[]) => {
    const entities = listed(scope, earlier);
    return entities.map((entity) => wordFor(scope.world, entity, entities));
  };
  return {
    kind,
    lists: 'entities',
    choices,
    read(word, scope, earlier) {
      const entities = listed(scope, earlier);
      const meant = entities.filter((entity) => isNamed(scope.world, entity, entities, word));
      if (meant.length === 1) return meant[0]!;
      const words = choices(scope, earlier);
      const mistake = meant.length > 1 ? `more than one ${kind}` : `no ${kind} that can be chosen`;
      const shown = words.length > MOST_NAMED ? [...words.slice(0, MOST_NAMED), 'another'] : words;
      const advice = words.length > 0 ? `; choose ${listOf(shown, 'or')}` : '';
      return new Refused('InvalidParameter', `${quote(word.text)} is ${mistake}${advice}`);
    },
  };
}

/**
 * Makes a parameter that takes one of the cells that `list` gives, as `ROW,COLUMN`. `list` is handed the scope
 * and then the command's earlier arguments.
 *
 * @example
 * parameter.cell(({ world }, unit: Entity) => cellsInReach(world, world.positionOf(unit), 3))
 */
export function listedCell<Earlier extends unknown[]>(
  list: (scope: Scope, ...earlier: Earlier) => readonly Point[],
): Parameter<Point> {
  const listed = (scope: Scope, earlier: readonly unknown[]) => list(scope, ...(earlier as Earlier));
  return {
    kind: 'cell',
    lists: 'cells',
    choices: (scope, earlier) => [...new Set(listed(scope, earlier).map(positionText))],
    read(word, scope, earlier) {
      const cell = readPosition(word, scope);
      if (cell instanceof Refused || listed(scope, earlier).some((other) => samePoint(other, cell)))
        return cell;
      return new Refused('InvalidParameter', `${word.text} is not a cell that can be chosen`);
    },
  };
}

/** The shortest word that tells an entity from the others in a list: its type, its position or its numbered type. */
function wordFor(world: World, entity: Entity, listed: readonly Entity[]): string {
  if (ofSameType(world, entity, listed).length === 1) return typeWord(world, entity);
  const place = placeWord(world, entity);
  const isAlone = listed.every((other) => other === entity || placeWord(world, other) !== place);
  return place !== undefined && isAlone ? place : numberedWord(world, entity, listed);
}

function isNamed(world: World, entity: Entity, listed: readonly Entity[], { text, position }: Word): boolean {
  if (position) return placeWord(world, entity) === `${position.row},${position.column}`;
  const word = text.toLowerCase();
  if (word === typeWord(world, entity)) return true;
  return word.includes('#') && word === numberedWord(world, entity, listed);
}

function typeWord(world: World, entity: Entity): string {
  return world.typeOf(entity).toLowerCase();
}

function placeWord(world: World, entity: Entity): string | undefined {
  return world.has(entity, Position) ? positionText(world.positionOf(entity)) : undefined;
}

/** Such as `potion#2`. */
function numberedWord(world: World, entity: Entity, listed: readonly Entity[]): string {
  return `${typeWord(world, entity)}#${ofSameType(world, entity, listed).indexOf(entity) + 1}`;
}

function ofSameType(world: World, entity: Entity, listed: readonly Entity[]): Entity[] {
  const type = typeWord(world, entity);
  return listed.filter((other) => typeWord(world, other) === type);
}
