import { type Entity, spawnOn, type World } from 'undercroft';
import { checkPopulation, stock } from 'undercroft/kit';
import type { Dungeon, Placement } from '../level/dungeon.js';
import { enemies, letterOn } from './characters.js';
import { Door, Enemy, Lock, OUTSIDE, Progress, Room } from './components/index.js';
import { equipStartingGear } from './gear.js';
import type { Turn } from './turn.js';

/** Spawns an entity of the dungeon file. */
export function spawnPlacement(world: World, placement: Placement, dungeon: Dungeon): Entity {
  const { enemyId, leadsTo, difficulty, items } = placement;
  const entity = spawnOn(world, placement.prefab, placement.x, placement.y);
  equipStartingGear(world, entity);
  if (enemyId !== undefined) world.set(entity, Enemy.id, enemyId);
  if (items) stock(world, entity, items);
  if (difficulty !== undefined && world.has(entity, Lock)) world.set(entity, Lock.difficulty, difficulty);
  if (leadsTo !== undefined) {
    world.set(entity, Door.to, leadsTo);
    if (leadsTo !== OUTSIDE && !dungeon.rooms.has(leadsTo)) world.add(entity, Lock, { opensBy: 'never' });
  }
  return entity;
}

/** Prepares an entity that was spawned in mid-game, unless the room is past its limit. */
export function onSpawn(world: World, { dungeon }: Turn, newcomer: Entity): void {
  const room = world.get(world.get(world.root, Progress.room), Room.id);
  checkPopulation(world, newcomer, dungeon.rooms.get(room)!.placements.length);
  prepareNewcomer(world, newcomer);
}

/** Equips a newcomer, and gives an enemy its letter's lowest free id. */
export function prepareNewcomer(world: World, newcomer: Entity): void {
  equipStartingGear(world, newcomer);
  if (!world.has(newcomer, Enemy)) return;
  const letter = letterOn(world, newcomer);
  const kin = world.all(enemies).filter((enemy) => letterOn(world, enemy) === letter);
  const taken = new Set(kin.map((enemy) => world.get(enemy, Enemy.id)));
  let id = 1;
  while (taken.has(id)) id++;
  world.set(newcomer, Enemy.id, id);
}
