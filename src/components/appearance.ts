import { defineComponent } from '../engine/ecs/component.js';
import { field } from '../engine/ecs/field.js';

/** The colours that every terminal can show. */
export const COLORS = [
  'default',
  'red',
  'green',
  'yellow',
  'blue',
  'magenta',
  'cyan',
  'white',
  'gray',
] as const;

/** A colour, as a Glyph or a view gives it. */
export type Color = (typeof COLORS)[number];

export const Name = defineComponent('Name', {
  doc: 'What players see it called.',
  fields: { text: field.text({ doc: 'The name.' }) },
});

export const Glyph = defineComponent('Glyph', {
  doc: 'How it is drawn on the map. In Dungeons & Classes this is also its letter in files and commands.',
  fields: {
    char: field.text({ pattern: /^\S$/u, expects: 'one character', doc: 'One character.' }),
    color: field.choice(COLORS, { default: 'default', doc: 'Its colour.' }),
    icon: field.text({
      default: '',
      doc: 'Its picture in a browser: an icon of game-icons.net, such as `goblin-head`.',
    }),
  },
});
