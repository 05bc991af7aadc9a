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
  doc: 'A level file can place it.',
  fields: {
    char: field.text({ pattern: /^[!-~]$/, expects: 'one ASCII character', doc: 'Its character in a file.' }),
    count: field.choice(['many', 'one', 'optional'], {
      default: 'many',
      doc: 'A level must have `one`, or may have an `optional` one; of these only the first counts.',
    }),
    needsFloor: field.boolean({ default: false, doc: 'It only appears directly above something solid.' }),
  },
});

export const Walker = defineComponent('Walker', {
  doc: 'Has a heading, which Player, Rolling or Patrol moves it along.',
  fields: {
    heading: field.int({ ...sign, default: 0, doc: '-1 is left, 1 is right and 0 is still.' }),
    fallen: field.int({ runtime: true, doc: 'Rows dropped since it last stood or rose.' }),
  },
});

export const Player = defineComponent('Player', {
  doc: 'Is steered by the keys.',
  requires: [Walker, Marker, Glyph],
  fields: {
    jump: field.int({ min: 0, max: 25, doc: 'The rows that a jump rises.' }),
    deadlyFall: field.int({ min: 1, doc: 'A fall of this many rows costs a life.' }),
    facing: field.int({ ...sign, default: 1, runtime: true, doc: 'The way that he swings.' }),
    rising: field.int({ runtime: true, doc: 'Rising ticks left of a jump.' }),
    onLadder: field.boolean({ runtime: true, doc: 'Whether he holds on to a ladder.' }),
    climb: field.int({ ...sign, runtime: true, doc: 'On a ladder: -1 is up, 1 is down and 0 is still.' }),
    hammer: field.entity({ owned: true, doc: 'The hammer that he holds.' }),
  },
});

export const Goal = defineComponent('Goal', {
  doc: 'Reaching it completes the level.',
  fields: { score: score('The points for that.') },
});

export const Legend = defineComponent('Legend', {
  doc: 'The top left corner of the score, lives and hammer display.',
});

export const Fleeting = defineComponent('Fleeting', { doc: 'Is gone when the next tick begins.' });

export const Hammer = defineComponent('Hammer', {
  doc: 'Is picked up by stepping on it, and can then be swung.',
  fields: {
    reach: field.int({ min: 1, max: 80, doc: 'The cells that a swing covers.' }),
    trail: field.prefab({ having: ['Fleeting'], doc: 'What a swing leaves on each of them.' }),
  },
});

export const Smashable = defineComponent('Smashable', {
  doc: 'A swing of the hammer destroys it.',
  fields: { score: score('The points for that.') },
});

export const Thrower = defineComponent('Thrower', {
  doc: 'Its Spawner throws to its right and left in turn, at uneven intervals.',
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
    burstingFall: field.int({ min: 1, doc: 'A fall of this many rows bursts it.' }),
    burstsInto: field.prefab({ having: ['Glyph'], doc: 'What it leaves when it bursts.' }),
  },
});

export const Blast = defineComponent('Blast', {
  doc: 'Its Hazard reaches one cell further each tick, solid cells left out, and then it is gone.',
  requires: [Hazard, Glyph],
  fields: { radius: field.int({ min: 0, max: 32, doc: 'Its reach on its last tick.' }) },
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
    wait: field.int({ min: 1, follows: 'every', doc: 'Ticks until its next step.' }),
    catchesAbove: field.int({ min: 0, max: 25, doc: 'How many rows up it catches a jump.' }),
    holdsOn: field.boolean({ runtime: true, doc: 'Whether it waits on a ladder for him to reach a floor.' }),
  },
});

export const Progress = defineComponent('Progress', {
  doc: 'How far the game has come.',
  runtime: true,
  fields: {
    status: field.choice(['playing', 'won', 'lost'], {
      runtime: true,
      doc: 'Whether it has ended, and how.',
    }),
    level: field.int({ min: 0, runtime: true, doc: 'The level in play, counted from 0.' }),
    tick: field.int({ min: 0, runtime: true, doc: 'Ticks since that level began.' }),
    lives: field.int({ min: 0, runtime: true, doc: 'Lives left.' }),
    score: field.number({ runtime: true, doc: 'Points in the whole game.' }),
  },
});
