import { defineComponent, defineQuery, defineSection, field, Health, Position, Solid } from 'undercroft';

export const Rover = defineComponent('Rover', {
  doc: 'One of the squad. In each round it may move, and then fire.',
  requires: [Solid, Health],
  fields: {
    spentSprite: field.text({ default: '', doc: "The rover's sprite after it has fired." }),
    hasMoved: field.boolean({ runtime: true }),
    hasFired: field.boolean({ runtime: true }),
  },
});

export const Bug = defineComponent('Bug', {
  doc: 'An enemy. It shows its attack a round before it strikes.',
  requires: [Solid, Health],
});

export const Aim = defineComponent('Aim', {
  doc: 'The direction of the attack that a bug has planned. A bug that is pushed keeps the direction.',
  runtime: true,
  fields: { x: field.int({ runtime: true }), y: field.int({ runtime: true }) },
});

export const Mobile = defineComponent('Mobile', {
  doc: 'Walks in straight steps.',
  fields: { steps: field.int({ min: 0, doc: 'How many steps it takes in a round.' }) },
});

export const Weapon = defineComponent('Weapon', {
  doc: 'Strikes along a row or a column. Its knock-back is an effect under `On: hit`.',
  fields: {
    damage: field.int({ min: 1 }),
    range: field.int({ default: 1, min: 1, doc: 'How many cells it reaches.' }),
    arcs: field.boolean({
      default: false,
      doc: "A rover's shot flies over others, but cannot hit the next cell.",
    }),
  },
});

export const Dome = defineComponent('Dome', {
  doc: 'The game is lost when a dome falls.',
  requires: [Solid, Health],
});

export const Pit = defineComponent('Pit', { doc: 'A hole that rovers and bugs walk around.' });

export const Burrow = defineComponent('Burrow', {
  doc: 'Lets out a bug at the start of a round, unless someone stands on it.',
  fields: {
    bug: field.prefab({ having: ['Bug'] }),
    rounds: field.list(field.int({ min: 2 }), { doc: 'The rounds in which a bug comes out.' }),
  },
});

export const Upgrade = defineComponent('Upgrade', {
  doc: 'Is offered between missions, until it has been fitted.',
  fields: {
    text: field.text({ doc: 'What the offer says.' }),
    rovers: field.list(field.prefab({ having: ['Rover'] }), { doc: 'The rovers that get it.' }),
    damage: field.int({ default: 0 }),
    health: field.int({ default: 0 }),
    steps: field.int({ default: 0 }),
  },
});

export const Mission = defineComponent('Mission', {
  doc: 'How the mission stands. It is on `world.root`.',
  runtime: true,
  fields: {
    round: field.int({ runtime: true, default: 1 }),
    upgradesDue: field.int({ runtime: true, doc: 'How many upgrades the player has still to choose.' }),
  },
});

export const Settings = defineSection(
  'settings',
  field.record({
    rounds: field.int({ min: 1, doc: 'How many rounds the squad must hold out in a mission.' }),
    upgrades: field.list(field.prefab({ having: ['Upgrade'] }), { doc: 'The upgrades on offer.' }),
  }),
);

export const rovers = defineQuery(Rover, Position);
export const bugs = defineQuery(Bug, Position);
export const domes = defineQuery(Dome, Position);
export const burrows = defineQuery(Burrow, Position);
export const upgrades = defineQuery(Upgrade);
