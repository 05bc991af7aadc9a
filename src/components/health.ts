import { defineComponent } from '../engine/ecs/component.js';
import { field } from '../engine/ecs/field.js';

export const Health = defineComponent('Health', {
  doc: 'How much harm the entity can take.',
  fields: {
    max: field.number({ min: 1, max: 1e9, doc: 'The health when unhurt.' }),
    current: field.number({ min: 1, max: 1e9, follows: 'max', doc: 'The health now.' }),
  },
});

export const Regeneration = defineComponent('Regeneration', {
  doc: 'Heals at the start of each of its turns.',
  requires: [Health],
  fields: { amount: field.number({ default: 1, min: 0, doc: 'Health regained each time.' }) },
});

export const Hazard = defineComponent('Hazard', {
  doc: 'Hurts whoever stands within its reach.',
  fields: {
    damage: field.formula({
      default: '1',
      dice: true,
      entities: true,
      doc: 'The harm done, such as `3` or `1d4 + 1`. `target` is the victim.',
    }),
    reach: field.int({
      default: 1,
      min: 0,
      max: 32,
      doc: 'How many cells the hazard reaches, diagonals included. At 0 it reaches only its own cell.',
    }),
  },
});
