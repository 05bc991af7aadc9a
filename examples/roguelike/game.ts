import {
  arrows,
  collision,
  combat,
  defineGame,
  EIGHT_WAYS,
  hazards,
  keepDistance,
  Melee,
  type MomentSystem,
  mapNumber,
  movement,
  Position,
  partOf,
  regeneration,
  type Step,
  type System,
  setTerrain,
  spawners,
  takeItems,
  terrainAt,
  turnsAfter,
} from 'undercroft';
import { bot } from './bot.js';
import { experience, hunt, statOf, wornBy } from './combat.js';
import { climb, drop, move, train, use, wait } from './commands.js';
import { Boss, Door, Fighter, Gear, Hero, Monster, Settings, Stairs } from './components.js';
import { enterFloor } from './floors.js';
import { view } from './view.js';

const doors: System<Step> = {
  name: 'Doors',
  run(world, { actor }) {
    const cell = world.values(actor, Position);
    const terrain = cell && terrainAt(world, cell);
    const door = terrain && partOf(world.prefab(terrain.name), Door);
    if (door) setTerrain(world, cell, door.opensTo);
  },
};

const pickUp: MomentSystem<Step> = {
  name: 'PickUp',
  on: 'touched',
  run(world, step, { by }) {
    if (world.has(by, Hero)) for (const item of takeItems(world, by)) step.say('takes', { item });
  },
};

export default defineGame({
  name: 'roguelike',
  title: 'The Sunken Crypt',
  components: [Melee, Fighter, Hero, Monster, Boss, Gear, Stairs, Door],
  sections: [Settings],
  content: ['./dungeon.yaml', './monsters.yaml', './items.yaml'],
  effects: {
    stats: ['power', 'defense', 'confusion'],
    variables: {
      POWER: (world, entity) => statOf(world, entity, 'power'),
      DEFENSE: (world, entity) => statOf(world, entity, 'defense'),
    },
    isWearable: (type) => partOf(type, Gear) !== undefined,
    wornBy,
  },
  player: Hero,
  commands: { move, wait, use, drop, climb, train },
  keys: { ...arrows('move', { diagonals: true }), '.': 'wait', 5: 'wait', i: 'use', d: 'drop', t: 'train' },
  phases: {
    hero: [combat, movement, collision, doors, hazards, regeneration, spawners],
    monster: [keepDistance(EIGHT_WAYS), hunt, combat, movement, collision, doors],
  },
  on: [pickUp, experience],
  start(world, step) {
    enterFloor(world, step, 'hero', 1);
    step.say('begins');
  },
  turn(world, step) {
    step.run('hero');
    for (const monster of turnsAfter(world, step)) step.run('monster', monster);
  },
  view,
  bot,
  simulation: { placeOf: ({ world }) => mapNumber(world) },
});
