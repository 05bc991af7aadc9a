import { command, type Entity, parameter, type World } from 'undercroft';
import { attack, movesOf, targetsOf } from './battlefield.js';
import { Rover, rovers } from './components.js';
import { fitUpgrade, offeredUpgrades } from './missions.js';

// Each parameter lists what can be chosen. The legal actions, the marked cells and the menus all come from these lists.

/** The rovers that can still do something in this round. */
export function readyRovers(world: World): Entity[] {
  if (offeredUpgrades(world).length > 0) return [];
  return world.all(rovers).filter((rover) => !world.get(rover, Rover.hasFired));
}

function unmovedRovers(world: World): Entity[] {
  return readyRovers(world).filter((rover) => !world.get(rover, Rover.hasMoved));
}

export const move = command({
  doc: 'drive a rover',
  parameters: {
    rover: parameter.entity('rover', ({ world }) => unmovedRovers(world)),
    to: parameter.cell(({ world }, rover: Entity) => movesOf(world, rover)),
  },
  free: true,
  run(world, step, { rover, to }) {
    world.place(rover, to.x, to.y);
    world.set(rover, Rover.hasMoved, true);
    step.say('drove', { rover: step.who(rover).name });
  },
});

export const fire = command({
  doc: "fire at a bug, which ends the rover's round",
  parameters: {
    rover: parameter.entity('rover', ({ world }) => readyRovers(world)),
    target: parameter.entity('target', ({ world }, rover: Entity) => targetsOf(world, rover)),
  },
  free: true,
  run(world, step, { rover, target }) {
    world.set(rover, Rover.hasFired, true);
    attack(world, step, rover, target);
  },
});

export const fit = command({
  doc: 'choose an upgrade between missions',
  parameters: { upgrade: parameter.entity('upgrade', ({ world }) => offeredUpgrades(world)) },
  free: true,
  run: (world, step, { upgrade }) => fitUpgrade(world, step, upgrade),
});

/** This is the only command that is not free, so the bugs act after it. */
export const end = command({
  doc: 'end the round',
  refuse: (world) => (offeredUpgrades(world).length > 0 ? 'Choose an upgrade first.' : undefined),
  run() {},
});
