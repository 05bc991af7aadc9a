import { defineComponent } from '../engine/ecs/component.js';
import { field } from '../engine/ecs/field.js';

/** A game that lists this among its components can go on to another level in mid-play, with `step.enterLevel`. */
export const CurrentLevel = defineComponent('CurrentLevel', {
  doc: 'The level in play, in a game that goes from level to level. This component is on `world.root`.',
  runtime: true,
  fields: {
    number: field.int({ runtime: true, default: 1, min: 1, doc: 'The level in play, counted from 1.' }),
    count: field.int({ runtime: true, doc: 'How many levels there are.' }),
    earlierEntities: field.int({
      runtime: true,
      tally: true,
      doc: 'How many entities were spawned before the level began.',
    }),
  },
});
