import { CurrentLevel } from '../../components/current-level.js';
import { Atlas } from '../../components/maps.js';
import type { AnyComponent } from '../../engine/ecs/component.js';
import type { Entity } from '../../engine/ecs/entity.js';
import type { World } from '../../engine/ecs/world.js';
import { Position, placed } from '../../engine/grid/spatial.js';
import type { LevelFormat } from '../level-format.js';
import type { Step } from '../step.js';

/** Fills an empty map with the level that `options` choose, and shows the level's story as a card. */
export function openLevel(world: World, step: Step, format: LevelFormat, options = step.setup.options): void {
  const { level, rules } = step.setup;
  if (rules.schema.components.includes(CurrentLevel)) {
    const count = format.countOf?.(level) ?? 1;
    const earlierEntities = world.rows.serials.next - world.root - 1;
    world.add(world.root, CurrentLevel, { number: Number(options.level ?? 1), count, earlierEntities });
  }
  format.populate?.(world, step, level, options);
  const story = format.identify?.(level, options).story;
  if (story) step.showCard({ title: format.titleOf?.(level, options) ?? '', text: story });
}

/**
 * Replaces the map and all on it with another level of the collection, and takes the travellers along. `player`
 * is the component of the entities that commands steer.
 */
export function enterLevel(
  world: World,
  step: Step,
  { level: format, player }: { readonly level?: LevelFormat; readonly player: AnyComponent },
  number: number,
  travellers: readonly Entity[],
): void {
  if (!format?.countOf)
    throw new Error('enterLevel needs a collection of levels, such as that of characterMap');
  const { count } = world.values(world.root, CurrentLevel) ?? {};
  if (count === undefined)
    throw new Error('enterLevel needs CurrentLevel among the components of defineGame');
  if (!Number.isInteger(number) || number < 1 || number > count)
    throw new Error(`there is no level ${number}: the levels are 1 to ${count}`);

  const arrivals = [...new Set(travellers)].filter((traveller) => world.exists(traveller));
  clearMaps(world, arrivals);
  openLevel(world, step, format, { ...step.setup.options, level: number });
  placeArrivals(world, arrivals, player);
}

/** Despawns all but the travellers, on the map in play and on those that `enterMap` has parked. */
function clearMaps(world: World, travellers: readonly Entity[]): void {
  const parked = world.values(world.root, Atlas)?.parked ?? [];
  const away = parked.flatMap(({ entities }) => entities.map(({ entity }) => entity));
  world.despawnMany([...world.all(placed), ...away].filter((entity) => !travellers.includes(entity)));
  world.remove(world.root, Atlas);
  world.replaceGrid({});
}

/** Each traveller takes the place of one of the level's own entities. Any that finds none arrives beside the others. */
function placeArrivals(world: World, travellers: readonly Entity[], player: AnyComponent): void {
  const standIns = new Set(world.all(placed));
  const waiting = () => travellers.filter((traveller) => !world.has(traveller, Position));
  const replace = (traveller: Entity, isStandIn: (entity: Entity) => boolean) => {
    const standIn = [...standIns].find(isStandIn);
    if (standIn === undefined) return;
    const { x, y } = world.positionOf(standIn);
    standIns.delete(standIn);
    world.despawn(standIn);
    world.place(traveller, x, y);
  };
  for (const traveller of waiting())
    replace(traveller, (other) => world.typeOf(other) === world.typeOf(traveller));
  // A player who has changed its type must not meet a second player.
  for (const traveller of waiting()) {
    if (world.has(traveller, player)) replace(traveller, (other) => world.has(other, player));
  }

  const host = [...travellers, ...standIns].find(
    (entity) => world.has(entity, Position) && (travellers.includes(entity) || world.has(entity, player)),
  );
  const entrance = host === undefined ? world.grid.pointOf(0) : world.positionOf(host);
  for (const traveller of waiting()) {
    const { x, y } = world.grid.firstFree(entrance.x, entrance.y) ?? entrance;
    world.place(traveller, x, y);
  }
}
