import { defineComponent } from '../engine/ecs/component.js';
import { field } from '../engine/ecs/field.js';
import { Glyph } from './appearance.js';

export const KeepsDistance = defineComponent('KeepsDistance', {
  doc: 'Steps away from a foe that is too near, if a step can increase the distance. Otherwise the entity acts as usual.',
  fields: {
    fields: field.int({
      default: 2,
      min: 1,
      max: 1024,
      doc: 'The distance to keep, in cells, diagonals included.',
    }),
  },
});

export const Marker = defineComponent('Marker', {
  doc: 'Gives the type its own character in level files, so that two types can have the same Glyph.',
  requires: [Glyph],
  fields: {
    char: field.text({
      pattern: /^[!-~]$/,
      expects: 'one ASCII character',
      doc: 'The character in a level file.',
    }),
  },
});

export const Speed = defineComponent('Speed', {
  doc: 'How often the entity takes a turn. A status can add to the speed, as the stat `speed`.',
  fields: {
    value: field.int({
      default: 100,
      min: 0,
      max: 10_000,
      doc: 'At 200 the entity acts twice as often as at 100.',
    }),
    energy: field.int({
      runtime: true,
      doc: 'A turn spends energy, and the next turn comes when the energy is back at 0.',
    }),
  },
});
