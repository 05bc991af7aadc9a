import { defineComponent } from '../engine/ecs/component.js';
import { field } from '../engine/ecs/field.js';

export const Side = defineComponent('Side', {
  doc: 'Entities of one side are allies, and entities of different sides are foes. An entity without a Side is neither.',
  fields: { name: field.text({ doc: 'Any name, such as `heroes` or `monsters`.' }) },
});

export const ENDINGS = ['won', 'lost', 'fled'] as const;

/** The ways in which a game can end. */
export type Ending = (typeof ENDINGS)[number];

export const Outcome = defineComponent('Outcome', {
  doc: 'How the game has ended. This component is on `world.root` after the end.',
  runtime: true,
  fields: { status: field.choice(ENDINGS, { runtime: true, doc: 'The ending.' }) },
});
