import { SPRITE_NAME } from '../../components/appearance.js';
import { COLORS, HEX_COLOR } from '../../components/colors.js';
import { defaultsOf, type Fields, field } from '../../engine/ecs/field.js';
import type { ContentSchema } from '../schema.js';
import type { WrittenPresentation } from './presentation.js';

const NAMES = { keys: /^[A-Za-z][\w-]*$/, expects: 'a name of letters, digits, _ and -' };
const LONGEST_SIDE = 4096;

const pixels = (doc: string) => field.int({ default: 0, min: 0, max: LONGEST_SIDE, doc });

const hexColor = (doc: string) =>
  field.text({
    optional: true,
    pattern: new RegExp(`^${HEX_COLOR.source}$`),
    expects: "a colour's hex digits in quotes, as in '#1a1c2c'",
    doc,
  });

const colorOrSprite = (what: string) =>
  field.text({
    optional: true,
    pattern: new RegExp(`^(?:${HEX_COLOR.source}|${SPRITE_NAME.source})$`),
    expects: "a colour in quotes as in '#1a1c2c', or a sprite as in tiles/3",
    examples: COLORS,
    doc: `The colour or the sprite of ${what}.`,
  });

export const SHEET = field.record({
  file: field.text({ doc: 'The picture, by its path from this YAML file.' }),
  size: pixels('The width of a frame in pixels. Without it, the whole picture is one frame.'),
  height: field.int({ follows: 'size', min: 1, max: LONGEST_SIDE, doc: 'The height of a frame.' }),
  spacing: pixels('The gap between two frames.'),
  margin: pixels('The gap around all the frames.'),
  frameMs: field.int({ default: 250, min: 16, doc: 'How long each frame of an animation shows.' }),
});

export const THEME = {
  background: hexColor('The colour of the page. Panels and buttons get shades of it.'),
  text: hexColor('The colour of text. By default, one that can be read on the background.'),
  accent: hexColor('The colour of headings and of the main button.'),
  font: field.text({
    default: '',
    doc: 'A font file by its path from this YAML file, or CSS font families.',
  }),
  title: field.text({ default: '', doc: "The title screen's picture, by its path from this YAML file." }),
  floor: colorOrSprite('floors'),
  wall: colorOrSprite('walls'),
  platform: colorOrSprite('platforms, in a view from the side'),
  ladder: colorOrSprite('ladders, in a view from the side'),
  lighting: field.boolean({ default: true, doc: '`false` leaves out the torchlight, shadows and masonry.' }),
  layout: field.choice(['full', 'plain'], {
    default: 'full',
    doc: '`plain` hides the command box and the buttons for files.',
  }),
  credits: field.text({ default: '', doc: "What the page's credits say first, such as who made the art." }),
};

export const SOUND = field.record({
  file: field.text({
    default: '',
    doc: 'A WAV, MP3, Ogg, FLAC or M4A file, by its path from this YAML file.',
  }),
  zzfx: field.list(field.number(), { doc: 'In place of `file`: the numbers of a ZzFX sound.' }),
  volume: field.number({ default: 1, min: 0, max: 4, doc: 'How loud the sound is. 0 silences it.' }),
  on: field.list(field.text(), { doc: "The events and effects that play it. By default, the row's name." }),
  who: field.list(field.prefab(), { doc: 'The entity types that the event must be about. By default, any.' }),
  loop: field.boolean({ default: false, doc: 'The sound is music, which plays over and over.' }),
});

export const PRESENTATION_SECTIONS = {
  sheets: field.table(SHEET, { ...NAMES, doc: 'Sprite sheets, by name.' }),
  theme: field.record(THEME, { doc: 'How the page looks.' }),
  sounds: field.table(SOUND, { ...NAMES, doc: 'Sounds and music, by name.' }),
};

export const NO_PRESENTATION: WrittenPresentation = {
  sheets: {},
  sprites: {},
  theme: defaultsOf(THEME),
  sounds: {},
  fileUses: [],
  spriteUses: [],
  cueUses: [],
};

/** The sections that a game's YAML may have. A game's own section takes the place of one of the same name. */
export function allSectionsOf({ sections }: ContentSchema): Fields {
  const free = Object.entries(PRESENTATION_SECTIONS).filter(([name]) => !Object.hasOwn(sections, name));
  return { ...sections, ...Object.fromEntries(free) };
}
