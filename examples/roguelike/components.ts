import {
  defineComponent,
  defineQuery,
  defineSection,
  field,
  Melee,
  Motion,
  Position,
  Speed,
} from 'undercroft';

const stats = { power: field.int({ default: 0 }), defense: field.int({ default: 0 }) };

export const Fighter = defineComponent('Fighter', {
  doc: 'Fights. Power strengthens its blows, and defense weakens the blows against it.',
  requires: [Melee, Motion, Speed],
  fields: stats,
});
export const Hero = defineComponent('Hero', {
  doc: 'The player. Each new level gives a point to train with.',
  requires: [Fighter],
  fields: {
    level: field.int({ default: 1, runtime: true }),
    xp: field.int({ runtime: true }),
    points: field.int({ runtime: true }),
    worn: field.list(field.entity({ owned: true })),
  },
});
export const Monster = defineComponent('Monster', {
  doc: 'Goes to where it last saw the hero, and strikes from within its range.',
  requires: [Fighter],
  fields: {
    xp: field.int({ min: 0, doc: 'The experience that the hero gains when this monster falls.' }),
    range: field.int({ default: 1, min: 1 }),
    trail: field.list(field.record({ x: field.int(), y: field.int() }), { runtime: true }),
  },
});
export const Boss = defineComponent('Boss', {
  doc: 'The game is won when this monster falls.',
  requires: [Monster],
});
export const Gear = defineComponent('Gear', {
  doc: 'Adds to the stats of whoever wears it, one piece to a slot.',
  fields: { slot: field.text(), ...stats },
});
export const Stairs = defineComponent('Stairs', {
  doc: 'Leads down or up by a number of floors.',
  fields: { floors: field.int({ min: -1, max: 1 }) },
});
export const Door = defineComponent('Door', {
  doc: 'Becomes other terrain when it is stepped on.',
  fields: { opensTo: field.prefab({ having: ['Terrain'] }) },
});

export const heroes = defineQuery(Hero, Position);
export const monsters = defineQuery(Monster, Position);
export const staircases = defineQuery(Stairs, Position);

export const Settings = defineSection(
  'settings',
  field.record({
    xpPerLevel: field.int({
      min: 1,
      doc: 'The experience needed for the next level is this number times the current level.',
    }),
    training: field.record({ health: field.int({ min: 0 }), ...stats }, { doc: 'What a point buys.' }),
    floors: field.list(
      field.record({
        name: field.text(),
        layout: field.choice(['rooms', 'caves', 'maze']),
        width: field.int({ default: 45, min: 15, max: 200 }),
        height: field.int({ default: 21, min: 15, max: 200 }),
        pools: field.int({ default: 0, min: 0, max: 100 }),
        draws: field.table(field.int({ min: 0, max: 200 }), { doc: 'How often each Table is drawn from.' }),
      }),
    ),
  }),
);
