import { Position } from '../components/index.js';
import { Status } from '../components/statuses.js';
import { fieldNamed, type KnownNames, type Reading, readingMistake } from '../content/readings.js';
import { type ContentSchema, componentsOf } from '../content/schema.js';
import type { AnyComponent } from '../engine/ecs/component.js';
import { type Entity, NO_ENTITY } from '../engine/ecs/entity.js';
import type { Prefab } from '../engine/ecs/prefab.js';
import { defineQuery } from '../engine/ecs/query.js';
import type { World } from '../engine/ecs/world.js';
import type { Point } from '../engine/grid/geometry.js';
import { placed } from '../engine/grid/spatial.js';
import { memoised } from '../engine/memoised.js';
import { countOf } from './items/inventory.js';

/** Whom a formula means by `other` and `target`. An entity that is left out reads as missing. */
export interface Subjects {
  readonly other?: Entity;
  readonly target?: Entity;
  /** The cell that `here` means, if `self` has left the map. */
  readonly here?: Point | undefined;
}

const placedWith = memoised((component: AnyComponent) => defineQuery(component, Position));

/** The names that a game's formulas may use, with the terms that have been found to use no others. */
interface CheckedNames extends KnownNames {
  readonly sound: WeakSet<Reading>;
}

/** The part of a game's rules that holds the names of its components and types. */
export interface NamingRules {
  readonly schema: ContentSchema;
  readonly prefabs: ReadonlyMap<string, Prefab>;
}

const knownNamesOf = memoised(
  (rules: NamingRules): CheckedNames => ({
    components: componentsOf(rules.schema),
    types: new Map([...rules.prefabs.keys()].map((type) => [type, undefined])),
    unusable: new Map(),
    sound: new WeakSet(),
  }),
);

/** The formulas of content have been checked, but a system's own formula may name anything. */
function requireSound(known: CheckedNames, reading: Reading): void {
  if (known.sound.has(reading)) return;
  const mistake = readingMistake(known, reading);
  if (mistake) throw new Error(`a formula ${mistake}`);
  known.sound.add(reading);
}

/** The statuses or items of one type that an entity bears, whether in its pack or in use. */
export function borneOfType(world: World, bearer: Entity, type: string): Entity[] {
  return world.ownership.ownedBy(bearer).filter((owned) => isOfType(world, owned, type));
}

/** Makes the `read` of a `FormulaScope`, which gives the terms of a formula that read entities. */
export function entityReader(
  world: World,
  rules: NamingRules,
  self: Entity,
  subjects: Subjects = {},
): (reading: Reading) => number {
  return (reading) => read(world, knownNamesOf(rules), reading, self, subjects);
}

function read(world: World, known: CheckedNames, reading: Reading, self: Entity, subjects: Subjects): number {
  requireSound(known, reading);
  const { components } = known;
  const who = 'who' in reading && reading.who !== 'self' ? (subjects[reading.who] ?? NO_ENTITY) : self;
  if (reading.kind === 'field') {
    const component = components.get(reading.component)!;
    return world.has(who, component) ? Number(world.get(who, fieldNamed(component, reading.field)!)) : 0;
  }
  const { name } = reading;
  const component = components.get(name);
  switch (reading.kind) {
    case 'is':
      return Number(isOfType(world, who, name));
    case 'has':
      return Number(component ? world.has(who, component) : borneOfType(world, who, name).length > 0);
    case 'countOn':
      return borneOfType(world, who, name).reduce((total, borne) => total + amountOf(world, borne), 0);
    case 'count':
      if (component) return world.count(placedWith(component));
      return countWhere(world.all(placed), (entity) => world.typeOf(entity) === name);
    case 'countHere': {
      const here = world.has(self, Position) ? world.positionOf(self) : subjects.here;
      const fits = (entity: Entity) =>
        component ? world.has(entity, component) : world.typeOf(entity) === name;
      return here ? countWhere(world.entitiesAt(here.x, here.y), (each) => each !== self && fits(each)) : 0;
    }
  }
}

function isOfType(world: World, entity: Entity, type: string): boolean {
  return world.exists(entity) && world.typeOf(entity) === type;
}

function amountOf(world: World, borne: Entity): number {
  return world.has(borne, Status) ? world.get(borne, Status.stackCount) : countOf(world, borne);
}

function countWhere(entities: readonly Entity[], fits: (entity: Entity) => boolean): number {
  let count = 0;
  for (let index = 0; index < entities.length; index++) if (fits(entities[index]!)) count++;
  return count;
}
