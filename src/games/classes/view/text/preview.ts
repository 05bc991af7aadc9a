import { type Rules, World } from 'undercroft';
import type { Dungeon, RoomPlan } from '../../level/dungeon.js';
import { Container, Lock } from '../../rules/components/index.js';
import { itemLines } from '../../rules/gear.js';
import { spawnPlacement } from '../../rules/newcomers.js';
import { type ClassesEntity, describeEntity, onTheMap } from '../../rules/state.js';
import { itemList, place } from './narrate.js';
import { RoomMap } from './room-map.js';
import { enemyLine } from './sheets.js';

// A dungeon as its author wants to see it: every room as it is first entered, with nothing hidden.

function* furnishedRooms(dungeon: Dungeon, { prefabs }: Rules): Generator<{ plan: RoomPlan; world: World }> {
  const world = new World({ prefabs });
  for (const plan of [...dungeon.rooms.values()].sort((a, b) => a.id - b.id)) {
    world.replaceGrid({ width: plan.width, height: plan.height });
    const entities = plan.placements.map((placement) => spawnPlacement(world, placement, dungeon));
    yield { plan, world };
    for (const entity of entities) world.despawn(entity);
  }
}

export function startingEntities(dungeon: Dungeon, rules: Rules): (ClassesEntity & { room: number })[] {
  const entities = [];
  for (const { plan, world } of furnishedRooms(dungeon, rules)) {
    for (const entity of world.all(onTheMap)) {
      const contents = world.has(entity, Container) && { inventory: itemLines(world, entity) };
      entities.push({ ...describeEntity(world, entity), room: plan.id, ...contents });
    }
  }
  return entities;
}

export function drawRooms(dungeon: Dungeon, rules: Rules): string {
  const map = new RoomMap();
  let text = '';
  for (const { plan, world } of furnishedRooms(dungeon, rules)) {
    text += `\n-- ROOM ${plan.id} --------------------\n\n${map.draw(world)}${enemyLine(world)}`;
    for (const container of world.all(onTheMap).filter((entity) => world.has(entity, Container))) {
      const lock = world.values(container, Lock);
      const opening = lock?.opensBy === 'roll' ? `, value ${lock.difficulty}` : '';
      const { name, position } = describeEntity(world, container);
      text += `   ${name} on ${place(position)}${opening}\n${itemList(itemLines(world, container)).replace(/^ /gm, '    ')}`;
    }
  }
  return text;
}
