import { defineSection, field } from 'undercroft';
import { colorField } from 'undercroft/kit';

const tile = field.record({
  solid: field.boolean({ default: false, doc: 'Blocks everything, and can be stood on.' }),
  ladder: field.boolean({ default: false, doc: 'Can be climbed, unless it is solid.' }),
  slope: field.choice(['none', 'left', 'right'], {
    default: 'none',
    doc: 'The direction in which the tile sends a barrel.',
  }),
  color: colorField({ default: 'default', doc: 'The colour.' }),
});

/** A kind of terrain, as the section `tiles` gives it. */
export type Tile = typeof tile.default;

export const Settings = defineSection(
  'settings',
  field.record(
    {
      lives: field.int({ min: 1, max: 99, doc: 'Lives for the whole game.' }),
      tickMs: field.int({ min: 10, max: 2000, doc: 'The length of a tick, in milliseconds.' }),
      replaySpeed: field.int({ min: 1, max: 10, doc: 'How many times faster a recording is shown.' }),
      blinks: field.int({ min: 0, max: 50, doc: 'How often Mario blinks when he dies.' }),
      blinkFrames: field.int({ min: 2, max: 50, doc: 'The frames that one blink lasts.' }),
    },
    { doc: 'The general settings of the game.' },
  ),
);

export const Tiles = defineSection(
  'tiles',
  field.table(tile, {
    keys: /^[!-~]$/,
    expects: 'one ASCII character',
    doc: 'Terrain, by its character in a level file.',
  }),
);

/** What a content file may hold beside entities. */
export const sections = [Settings, Tiles];
