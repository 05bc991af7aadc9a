import { defineComponent, field, Solid } from 'undercroft';
import { MOST_TICKS } from './fields.js';

export const Layer = defineComponent('Layer', {
  doc: 'An entity on a higher layer is drawn on top. Without this component the layer is 0, the floor.',
  fields: { level: field.int({ min: 0, doc: 'Items lie on 1, obstacles on 2, creatures on 3.' }) },
});

export const Exit = defineComponent('Exit', {
  doc: 'The `exit` goal is met while the player stands on an Exit.',
});

export const Boulder = defineComponent('Boulder', {
  doc: 'Can be pushed by the player. A boulder presses a Switch, and turns a Circler back.',
  requires: [Solid],
});

export const Door = defineComponent('Door', {
  doc: 'Is Solid while it has a Lock, unless its Logic is on.',
  fields: {
    code: field.text({
      default: '',
      doc: "The code of the door's Key. It is set by `key` in a dungeon file.",
    }),
  },
});

export const Portal = defineComponent('Portal', {
  doc: 'Leads to the cell past its partner. Portals of one colour pair up in the order of their creation.',
  fields: {
    colour: field.text({ default: '', doc: 'Any name; set by `colour` in a dungeon file.' }),
    partner: field.entity({ doc: 'The portal at the other end.' }),
  },
});

export const TimePortal = defineComponent('TimePortal', {
  doc: 'Sends the player who steps on it back in time.',
  fields: {
    ticks: field.int({
      min: 1,
      max: MOST_TICKS,
      doc: 'How many ticks the player goes back, up to `settings.historyTicks`.',
    }),
  },
});

export const Swamp = defineComponent('Swamp', {
  doc: 'Slows down each Creature that has `slowedBySwamps`.',
  fields: {
    factor: field.int({
      min: 1,
      max: MOST_TICKS,
      doc: 'The ticks needed to cross the swamp. It is set by `movement_factor` in a dungeon file.',
    }),
  },
});

export const Breakable = defineComponent('Breakable', {
  doc: 'Is destroyed by `interact`, if the player carries a Breaker.',
  fields: {
    reach: field.int({ default: 1, min: 0, doc: 'The greatest distance for `interact`, in steps.' }),
  },
});

export const Progress = defineComponent('Progress', {
  doc: 'How far the game has come. This component is on `world.root`.',
  runtime: true,
  fields: {
    tick: field.int({
      runtime: true,
      doc: 'The number of the current tick, or of the last; the first is 1.',
    }),
    status: field.choice(['playing', 'won', 'lost'], { runtime: true, doc: 'Whether the game goes on.' }),
    goals: field.text({ runtime: true, doc: 'The goals that were unmet when they were last checked.' }),
  },
});
