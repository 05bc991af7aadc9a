import { Health, Motion, Position, Solid } from '../components/index.js';
import type { Batch } from '../engine/ecs/batch.js';
import { type Field, withValues } from '../engine/ecs/component.js';
import { definePrefab, type Prefab } from '../engine/ecs/prefab.js';
import { defineQuery } from '../engine/ecs/query.js';
import { runPhase } from '../engine/ecs/schedule.js';
import { World } from '../engine/ecs/world.js';
import { EIGHT_WAYS } from '../engine/grid/geometry.js';
import { chase } from '../systems/motion/chase.js';
import { collision, movement } from '../systems/motion/stepping.js';
import { spawnNear, spawnOn } from '../systems/spawning/spawn.js';
import { type Arena, FULL_HEALTH, type Layout, type Spot, spotAt, spotX, spotY } from './arena.js';
import { WAY_X, WAY_Y } from './flat-grid.js';

export const movers = defineQuery(Position, Motion);
export const solids = defineQuery(Position, Solid);
export const living = defineQuery(Health);

const MOVE = [movement, collision];

/** The entity type to measure, and the types that it may bring with it, such as its items. */
export interface Specimen {
  readonly prefab: Prefab;
  readonly prefabs: ReadonlyMap<string, Prefab>;
}

/** Adds what a type needs to take part: an entity must be solid, have health and sidestep. */
export function specimenOf(prefab: Prefab, prefabs: Specimen['prefabs']): Specimen {
  const own = prefab.parts.filter(({ component }) => component !== Solid && component !== Motion);
  const hasHealth = own.some(({ component }) => component === Health);
  const health = hasHealth ? [] : [withValues(Health, { max: FULL_HEALTH })];
  return { prefab: definePrefab(prefab.name, [...own, Solid, Motion, ...health]), prefabs };
}

export const WALKER = specimenOf(definePrefab('walker', []), new Map());

function writeIntents(batch: Batch, ways: Uint8Array): void {
  const { rows } = batch;
  const dx = batch.write(Motion.dx);
  const dy = batch.write(Motion.dy);
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index]!;
    const way = ways[index]!;
    dx[row] = WAY_X[way]!;
    dy[row] = WAY_Y[way]!;
  }
}

function sumOf(batch: Batch, field: Field<number>): number {
  const { rows } = batch;
  const values = batch.read(field);
  let total = 0;
  for (let index = 0; index < rows.length; index++) total += values[rows[index]!]!;
  return total;
}

function countLiving(batch: Batch): number {
  const { rows } = batch;
  const health = batch.read(Health.current);
  let count = 0;
  for (let index = 0; index < rows.length; index++) if (health[rows[index]!]! > 0) count++;
  return count;
}

/** Undercroft through what the package exports: passes go by batch, spawns and despawns one at a time. */
export class EngineArena implements Arena {
  protected readonly prefab: Prefab;
  protected readonly roster: Int32Array;

  constructor(
    { side, capacity, walls }: Layout,
    { prefab, prefabs }: Specimen = WALKER,
    protected readonly world = new World({ bounds: { width: side, height: side }, prefabs }),
  ) {
    this.prefab = prefab;
    this.roster = new Int32Array(capacity);
    for (const wall of walls) this.world.grid.addWall(spotX(wall), spotY(wall));
    for (const query of [movers, solids, living]) this.world.count(query);
  }

  spawn(spots: Int32Array): void {
    const { world, prefab, roster } = this;
    for (let member = 0; member < spots.length; member++) {
      roster[member] = spawnOn(world, prefab, spotX(spots[member]!), spotY(spots[member]!));
    }
  }

  crowd(centre: Spot, count: number): void {
    const { world, prefab, roster } = this;
    for (let member = 0; member < count; member++) {
      roster[member] = spawnNear(world, prefab, spotX(centre), spotY(centre));
    }
  }

  step(ways: Uint8Array): void {
    this.intendAll(ways);
    runPhase(this.world, MOVE);
  }

  replace(members: Int32Array, spots: Int32Array): void {
    this.despawnAll(members);
    this.respawnAll(members, spots);
  }

  survey(): number {
    const { world } = this;
    const columns = world.batch(movers, (batch) => sumOf(batch, Position.x));
    const rows = world.batch(solids, (batch) => sumOf(batch, Position.y));
    return columns + rows + world.batch(living, countLiving);
  }

  chase(goal: Spot): void {
    const { world } = this;
    chase(world, world.all(movers), { x: spotX(goal), y: spotY(goal) }, EIGHT_WAYS);
    runPhase(world, MOVE);
  }

  spots(): Spot[] {
    return Array.from(this.roster, (entity) => {
      const { x, y } = this.world.positionOf(entity);
      return spotAt(x, y);
    });
  }

  protected intendAll(ways: Uint8Array): void {
    this.world.batch(movers, (batch) => writeIntents(batch, ways));
  }

  protected despawnAll(members: Int32Array): void {
    const { world, roster } = this;
    for (let index = 0; index < members.length; index++) world.despawn(roster[members[index]!]!);
  }

  protected respawnAll(members: Int32Array, spots: Int32Array): void {
    const { world, prefab, roster } = this;
    for (let index = 0; index < members.length; index++) {
      roster[members[index]!] = spawnOn(world, prefab, spotX(spots[index]!), spotY(spots[index]!));
    }
  }
}
