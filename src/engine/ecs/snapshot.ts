import type { Bounds } from '../grid/geometry.js';
import { Position } from '../grid/spatial.js';
import { mersenneTwister, type RandomSource } from '../random.js';
import { type AnyComponent, componentsByName } from './component.js';
import { type Entity, NO_ENTITY } from './entity.js';
import { definePrefab, type Prefab } from './prefab.js';
import { World } from './world.js';

/** Components by name, each with its fields by name. */
export type ComponentData = Readonly<Record<string, Readonly<Record<string, unknown>>>>;

/** An entity as plain JSON data. */
export interface EntitySnapshot {
  readonly id: Entity;
  readonly type: string;
  readonly components: ComponentData;
}

/** A world as plain JSON data. */
export interface Snapshot {
  readonly nextId: Entity;
  readonly random: readonly number[];
  /** `walls` are cells, counted row by row. */
  readonly grid: Bounds & { readonly walls: readonly number[] };
  readonly entities: readonly EntitySnapshot[];
}

/** What `restoreSnapshot` needs to know that a snapshot does not hold. */
export interface RestoreOptions {
  /** Every component that the snapshot may name. */
  readonly components: Iterable<AnyComponent>;
  readonly prefabs?: ReadonlyMap<string, Prefab>;
  readonly random?: RandomSource;
  readonly entityLimit?: number;
}

/** Copies a world into plain JSON data. */
export function takeSnapshot(world: World): Snapshot {
  const { left, top, width, height, wallCells } = world.grid;
  const { serials } = world.rows;
  requireDistinctNames(world);
  return {
    nextId: serials.next,
    random: world.random.state(),
    grid: { left, top, width, height, walls: wallCells.toSorted((a, b) => a - b) },
    entities: serials.all().map((entity) => snapshotOf(world, entity)),
  };
}

/** A snapshot knows a component only by its name, so two components of the same name would be confused. */
function requireDistinctNames({ rows }: World): void {
  const names = [...new Set([Position.schema, ...rows.runsBySchema().keys()])].map(({ name }) => name);
  const shared = names.find((name, index) => names.indexOf(name) < index);
  if (shared) throw new Error(`cannot take a snapshot: two components are named "${shared}"; rename one`);
}

/** One entity as plain data, as `takeSnapshot` lists it. */
export function snapshotOf(world: World, entity: Entity): EntitySnapshot {
  const { rows, columns } = world;
  const row = rows.require(entity);
  const components: Record<string, Record<string, unknown>> = {};
  for (const schema of rows.archetypeAt(row).schemas)
    components[schema.name] = columns.readToSave(row, schema);
  return { id: entity, type: world.typeOf(entity), components };
}

/** Makes a new world from a snapshot. The new world plays on exactly as the original would. */
export function restoreSnapshot(snapshot: Snapshot, options: RestoreOptions): World {
  const random = (options.random ?? mersenneTwister).resumed(snapshot.random);
  const world = new World({ ...options, bounds: snapshot.grid, random });
  const components = componentsByName(options.components);
  const { grid } = world;
  const { serials } = world.rows;
  for (const cell of snapshot.grid.walls) grid.addWall(grid.xOf(cell), grid.yOf(cell));

  const bareTypes = new Map<string, Prefab>();
  for (const { id, type, components: data } of snapshot.entities) {
    if (id !== world.root) {
      if (id < serials.next) throw new Error(`entity ${id} is out of order`);
      const bare = bareTypes.get(type) ?? definePrefab(type, []);
      bareTypes.set(type, bare);
      serials.next = id;
      world.spawn(bare);
    }
    // All are placed before any owns another, since to place an entity takes it from its owner.
    placeAsSaved(world, id, data);
  }
  for (const { id, components: data } of snapshot.entities) addUnplaced(world, id, data, components);
  serials.next = Math.max(serials.next, snapshot.nextId);
  return world;
}

/** Makes `twin` the same as an entity of another world, with new copies of all that the entity owns. */
export function copyEntity(
  from: World,
  original: Entity,
  to: World,
  twin: Entity,
  components: readonly AnyComponent[],
): void {
  const { components: data } = snapshotOf(from, original);
  for (const component of components) if (!from.has(original, component)) to.remove(twin, component);
  placeAsSaved(to, twin, data);
  addUnplaced(to, twin, data, componentsByName(components));

  const duplicate = (owned: Entity) => {
    if (!from.exists(owned)) return NO_ENTITY;
    const double = to.spawn(definePrefab(from.typeOf(owned), []));
    copyEntity(from, owned, to, double, components);
    return double;
  };
  const duplicateAll = (list: readonly Entity[]) => list.filter((owned) => from.exists(owned)).map(duplicate);
  for (const field of from.ownership.fieldsOf(original)) {
    const owned = from.get(original, field);
    to.set(twin, field, typeof owned === 'number' ? duplicate(owned) : duplicateAll(owned));
  }
}

function placeAsSaved(world: World, entity: Entity, data: ComponentData): void {
  const position = data[Position.schema.name];
  if (position) world.place(entity, Number(position.x ?? 0), Number(position.y ?? 0));
}

function addUnplaced(
  world: World,
  entity: Entity,
  data: ComponentData,
  components: ReadonlyMap<string, AnyComponent>,
): void {
  for (const [name, values] of Object.entries(data)) {
    if (name === Position.schema.name) continue;
    const component = components.get(name);
    if (!component) throw new Error(`there is no component named "${name}"`);
    world.add(entity, component, values);
  }
}
