import { defineComponent } from '../engine/ecs/component.js';
import { field } from '../engine/ecs/field.js';
import { Glyph } from './appearance.js';

export const KeepsDistance = defineComponent('KeepsDistance', {
  doc: 'Steps away from a foe that is too near, if a step takes it further. Otherwise it acts as usual.',
  fields: {
    fields: field.int({
      default: 2,
      min: 1,
      max: 1024,
      doc: 'The distance that it wants, diagonals included.',
    }),
  },
});

export const Marker = defineComponent('Marker', {
  doc: "Gives it a letter of its own in level files, so that its Glyph may be another's.",
  requires: [Glyph],
  fields: {
    char: field.text({ pattern: /^[!-~]$/, expects: 'one ASCII character', doc: 'Its character in a file.' }),
  },
});

export const Speed = defineComponent('Speed', {
  doc: 'Takes turns, more or less often than others. A status can add to it, as the stat `speed`.',
  fields: {
    value: field.int({ default: 100, min: 0, max: 10_000, doc: 'At 200 it acts twice as often as at 100.' }),
    energy: field.int({ runtime: true, doc: 'A turn spends it, and the next comes when it is back at 0.' }),
  },
});
