import { defineComponent } from '../engine/ecs/component.js';
import { field } from '../engine/ecs/field.js';
import { colorField } from './colors.js';

/** A sheet's name, and after a slash its frames: numbers and ranges with commas between them. */
export const SPRITE_NAME = /([A-Za-z][\w-]*)(?:\/(\d{1,6}(?:-\d{1,6})?(?:, ?\d{1,6}(?:-\d{1,6})?)*))?/;

export const Name = defineComponent('Name', {
  doc: 'The name that players see.',
  fields: { text: field.text({ doc: 'The name.' }) },
});

export const Glyph = defineComponent('Glyph', {
  doc: 'How the entity is drawn on the map. In Dungeons & Classes, the character also names the entity in files and commands.',
  fields: {
    char: field.text({ pattern: /^\S$/u, expects: 'one character', doc: 'One character.' }),
    color: colorField({ default: 'default', doc: 'The colour. A terminal shows the nearest named colour.' }),
    icon: field.text({
      default: '',
      doc: 'The picture in a browser: an icon from game-icons.net, such as `goblin-head`.',
    }),
    sprite: field.text({
      default: '',
      pattern: new RegExp(`^(?:${SPRITE_NAME.source})?$`),
      expects: 'a sheet and its frames, as in tiles/3 or tiles/3-4',
      doc: 'The picture in a browser, from one of the `sheets`. A sprite replaces the icon, and a range of frames is an animation.',
    }),
  },
});
