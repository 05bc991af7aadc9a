import {
  Chaser,
  defineComponent,
  field,
  Glyph,
  Hazard,
  Motion,
  Name,
  Position,
  Solid,
  Spawner,
} from 'undercroft';

export { Chaser, Glyph, Hazard, Motion, Name, Position, Solid, Spawner };

const sign = { min: -1, max: 1 };
const score = (doc: string) => field.int({ default: 0, min: 0, max: 1_000_000, doc });

export const Marker = defineComponent('Marker', {
  doc: 'Lets a level file place this type.',
  fields: {
    char: field.text({
      pattern: /^[!-~]$/,
      expects: 'one ASCII character',
      doc: 'The character in a level file.',
    }),
    count: field.choice(['many', 'one', 'optional'], {
      default: 'many',
      doc: 'A level may have `many`, must have `one`, or may have an `optional` one. With `one` or `optional`, only the first in the file counts.',
    }),
    needsFloor: field.boolean({
      default: false,
      doc: 'Whether the entity appears only directly above something solid.',
    }),
  },
});

export const Walker = defineComponent('Walker', {
  doc: 'Has a heading, along which the component Player, Rolling or Patrol moves the entity.',
  fields: {
    heading: field.int({ ...sign, default: 0, doc: '-1 is left, 1 is right and 0 is still.' }),
    fallen: field.int({
      runtime: true,
      doc: 'The rows that the entity has dropped since it last stood or rose.',
    }),
  },
});

export const Player = defineComponent('Player', {
  doc: 'Is steered by the keys.',
  requires: [Walker, Marker, Glyph],
  fields: {
    jump: field.int({ min: 0, max: 25, doc: 'The rows that a jump rises.' }),
    deadlyFall: field.int({ min: 1, doc: 'A fall of this many rows costs a life.' }),
    facing: field.int({
      ...sign,
      default: 1,
      runtime: true,
      doc: 'The direction in which Mario swings the hammer.',
    }),
    rising: field.int({ runtime: true, doc: 'The ticks for which the jump still rises.' }),
    onLadder: field.boolean({ runtime: true, doc: 'Whether Mario holds on to a ladder.' }),
    climb: field.int({ ...sign, runtime: true, doc: 'On a ladder: -1 is up, 1 is down and 0 is still.' }),
    hammer: field.entity({ owned: true, doc: 'The hammer that Mario holds.' }),
  },
});

export const Goal = defineComponent('Goal', {
  doc: 'The level is complete when Mario reaches this entity.',
  fields: { score: score('The points that Mario scores.') },
});

export const Legend = defineComponent('Legend', {
  doc: 'Marks the top left corner of the display of score, lives and hammer.',
});

export const Fleeting = defineComponent('Fleeting', { doc: 'Disappears when the next tick begins.' });

export const Hammer = defineComponent('Hammer', {
  doc: 'Is picked up by stepping on it, and can then be swung.',
  fields: {
    reach: field.int({ min: 1, max: 80, doc: 'The cells that a swing covers.' }),
    trail: field.prefab({
      having: ['Fleeting'],
      doc: 'The type that a swing leaves on each cell that it covers.',
    }),
  },
});

export const Smashable = defineComponent('Smashable', {
  doc: 'Is destroyed by a swing of the hammer.',
  fields: { score: score('The points that Mario scores.') },
});

export const Thrower = defineComponent('Thrower', {
  doc: "Makes the entity's Spawner throw to the right and to the left in turn, at uneven intervals.",
  requires: [Spawner],
  fields: {
    spread: field.int({ min: 0, max: 32_767, doc: 'The most ticks that chance adds to `Spawner.every`.' }),
    side: field.int({ ...sign, default: 1, runtime: true, doc: 'The side of the next throw.' }),
  },
});

export const Rolling = defineComponent('Rolling', {
  doc: 'Rolls down slopes and off edges, and bursts against a wall or after a long fall.',
  requires: [Walker],
  fields: {
    burstingFall: field.int({ min: 1, doc: 'A fall of this many rows bursts the entity.' }),
    burstsInto: field.prefab({ having: ['Glyph'], doc: 'The type that the entity leaves when it bursts.' }),
  },
});

export const Blast = defineComponent('Blast', {
  doc: "The entity's Hazard reaches one cell further each tick, except into solid cells. The entity then disappears.",
  requires: [Hazard, Glyph],
  fields: { radius: field.int({ min: 0, max: 32, doc: 'The reach in the last tick of the blast.' }) },
});

export const Patrol = defineComponent('Patrol', {
  doc: 'Walks to and fro on its floor, and turns at an edge, a wall or another of its kind.',
  requires: [Walker],
  fields: { turnPercent: field.int({ min: 0, max: 100, doc: 'The chance of turning for no reason.' }) },
});

export const Climber = defineComponent('Climber', {
  doc: 'Chases along floors and ladders.',
  requires: [Chaser],
  fields: {
    every: field.int({ min: 1, doc: 'Ticks from one step to the next.' }),
    wait: field.int({ min: 1, follows: 'every', doc: 'The ticks until the next step.' }),
    catchesAbove: field.int({
      min: 0,
      max: 25,
      doc: 'How many rows above itself the climber catches a jumping Mario.',
    }),
    holdsOn: field.boolean({
      runtime: true,
      doc: 'Whether the climber waits on a ladder until Mario reaches a floor.',
    }),
  },
});

export const Progress = defineComponent('Progress', {
  doc: 'How far the game has come.',
  runtime: true,
  fields: {
    status: field.choice(['playing', 'won', 'lost'], {
      runtime: true,
      doc: 'Whether the game has ended, and how.',
    }),
    level: field.int({ min: 0, runtime: true, doc: 'The level in play, counted from 0.' }),
    tick: field.int({ min: 0, runtime: true, doc: 'The ticks since the level began.' }),
    lives: field.int({ min: 0, runtime: true, doc: 'Lives left.' }),
    score: field.number({ runtime: true, doc: 'Points in the whole game.' }),
  },
});
