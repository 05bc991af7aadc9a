import { defineSection, field } from 'undercroft';
import { LIMITS } from 'undercroft/kit';
import { STAT_NAMES } from '../components/index.js';

const ROW_NAME = { keys: /^[A-Za-z][A-Za-z0-9_-]*$/, expects: 'a name of letters, digits and _' };

export const STORY_KEY = /^[NE]_[A-Z0-9_]+$/;

const distance = (doc: string) => field.int({ default: 0, min: -LIMITS.mapSide, max: LIMITS.mapSide, doc });

const pattern = field.record({
  reach: field.choice(['melee', 'ranged'], {
    doc: '`melee` reaches an adjacent cell, and `ranged` any cell of the room.',
  }),
  beyond: field.int({
    default: 0,
    min: 0,
    max: LIMITS.mapSide,
    doc: 'How many cells behind the target are hit too.',
  }),
  sweep: field.int({
    default: 0,
    min: 0,
    max: 4,
    doc: 'How many cells on each side of the target are hit too, going round the attacker.',
  }),
  around: field.list(
    field.record({ x: distance('The offset to the right.'), y: distance('The offset downward.') }),
    {
      doc: 'The cells around the target that are hit too, as offsets from the target.',
    },
  ),
});

export type Pattern = typeof pattern.default;

export const Settings = defineSection(
  'settings',
  field.record(
    {
      maxPlayers: field.int({ min: 1, max: 9, doc: 'The largest party.' }),
      maxNameLength: field.int({ min: 1, max: 40, doc: "The longest player's name, in characters." }),
      resistedPercent: field.int({ min: 0, max: 100, doc: 'How much of resisted damage gets through.' }),
      lockRoll: field.formula({ dice: true, doc: 'The roll to open a chest.' }),
      lockBonus: field.formula({ variables: STAT_NAMES, doc: "What is taken off a chest's difficulty." }),
      remains: field.prefab({ having: ['Container'], doc: 'What a fallen character leaves.' }),
    },
    { doc: 'The general settings of the game.' },
  ),
);

export const Patterns = defineSection(
  'patterns',
  field.table(pattern, { ...ROW_NAME, doc: 'Damage patterns, by name. The target is always hit.' }),
);

export const DamageTypes = defineSection(
  'damageTypes',
  field.table(field.record({ name: field.text({ doc: 'The name that players see.' }) }), {
    ...ROW_NAME,
    doc: 'Damage types, by name.',
  }),
);

export const StoryTexts = defineSection(
  'story',
  field.table(field.text({ default: '' }), {
    keys: STORY_KEY,
    expects: 'a story key such as N_ENEMY_O',
    doc: "Story texts by key, written as in a story file. They take the place of the story file's.",
  }),
);

/** What a content file may hold beside entities. */
export const sections = [Settings, Patterns, DamageTypes, StoryTexts];
