import { type Entity, NO_ENTITY } from '../../../engine/ecs/entity.js';
import type { World } from '../../../engine/ecs/world.js';
import type { Point } from '../../../engine/grid/geometry.js';
import { setTerrain } from '../../../systems/maps/terrain.js';
import { type Contents, FIRST_TERRAIN, type Spawn, WALLED } from './contents.js';

/** Puts a map's walls, terrain and entities into a world, and gives the entity that each spawn has become. */
export function populate(
  world: World,
  { area, ground, terrains, spawns, links }: Contents,
): Map<Spawn, Entity> {
  world.replaceGrid(area);
  const cellsOfTerrain = terrains.map((): Point[] => []);
  for (let cell = 0; cell < ground.length; cell++) {
    const kind = ground[cell]!;
    if (kind === WALLED) world.grid.addWall(area.xOf(cell), area.yOf(cell));
    else if (kind >= FIRST_TERRAIN) cellsOfTerrain[kind - FIRST_TERRAIN]!.push(area.pointOf(cell));
  }
  for (const [index, name] of terrains.entries()) setTerrain(world, cellsOfTerrain[index]!, name);

  const entities = new Map(
    spawns.map((spawn) => [spawn, world.spawnAt(spawn.prefab, spawn.cell.x, spawn.cell.y)]),
  );
  for (const { from, field, to } of links) {
    const targets = to.map((spawn) => entities.get(spawn)!);
    world.set(entities.get(from)!, field, field.type.kind === 'list' ? targets : (targets[0] ?? NO_ENTITY));
  }
  return entities;
}
