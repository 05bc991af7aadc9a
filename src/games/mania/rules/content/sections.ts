import { defineSection, field } from 'undercroft';
import { LIMITS } from 'undercroft/kit';
import { luckyItem, MOST_TICKS, probability } from '../components/fields.js';

const ROW_NAME = { keys: /^[a-z][a-z0-9_]*$/, expects: 'a name of lower-case letters, digits and _' };
const LONGEST_HISTORY = 1000;

const placeable = (doc: string) => field.prefab({ having: ['Glyph'], doc });
const divisor = (doc: string) => field.number({ min: 0.001, doc });
const factor = (doc: string) => field.number({ default: 1, min: 0.001, max: 1000, doc });

const settings = field.record(
  {
    olderSelf: field.prefab({
      having: ['OlderSelf'],
      doc: "The type of the player's older self after a journey in time.",
    }),
    playerBlowDivisor: divisor(
      'A blow of the player or an ally is health times attack, divided by this number.',
    ),
    enemyBlowDivisor: divisor("An enemy's blow is health times attack, divided by this number."),
    battleRadius: field.int({
      min: 0,
      doc: 'The distance in steps within which allies join a battle and a Rusher moves twice.',
    }),
    battleDrops: field.list(luckyItem, { doc: 'What the winner of a battle may find.' }),
    spider: field.prefab({ having: ['Circler'], doc: 'The type that `spiderChance` spawns.' }),
    spiderChance: probability('The chance of a new spider each tick.'),
    spiderCap: field.int({ min: 0, doc: 'No spider spawns while this many Circlers are on the map.' }),
    historyTicks: field.int({ min: 1, max: LONGEST_HISTORY, doc: 'How many ticks time travel can go back.' }),
    rewinds: field.list(field.int({ min: 1 }), { doc: 'The rewinds that the screen offers, in ticks.' }),
    mazeSize: field.int({
      min: 5,
      max: LIMITS.mapSide / 2,
      doc: 'The side of a generated maze, with its border.',
    }),
  },
  { doc: 'The general settings of the game.' },
);

const mode = field.record({
  battles: field.boolean({ default: true, doc: 'Whether battles happen.' }),
  invincibility: field.boolean({ default: true, doc: 'Whether invincibility potions work.' }),
  playerHealth: factor("The player's health is multiplied by this."),
  spawnPeriod: factor('The ticks between spawns, of spawners and paced waves, are multiplied by this.'),
});

const wave = field.record({
  entity: placeable('What spawns.'),
  at: field.choice(['entry', 'anywhere'], {
    doc: "`entry` is the player's starting cell, and `anywhere` is a random free cell.",
  }),
  every: field.int({ min: 1, max: MOST_TICKS, doc: 'Ticks from one spawn to the next.' }),
  paced: field.boolean({ default: true, doc: "Whether the mode's `spawnPeriod` applies." }),
  modes: field.list(field.row('modes'), {
    doc: 'The modes in which the wave spawns. An empty list means all modes.',
  }),
  needsEnemy: field.boolean({
    default: false,
    doc: 'Whether the wave spawns only while an enemy is on the map.',
  }),
  instead: field.list(
    field.record({
      entity: placeable('What spawns instead.'),
      chance: probability('The chance that this type spawns instead, from 0 to 1.'),
    }),
    { doc: 'Other types that may spawn instead. Their chances are tried in order.' },
  ),
});

const spelling = field.record({
  entity: placeable('The type that is meant.'),
  as: field.choice(['usual', 'open', 'ally'], {
    default: 'usual',
    doc: 'The state in which the entity starts.',
  }),
});

export type Settings = typeof settings.default;
/** A game mode, as the section `modes` gives it. */
export type Mode = typeof mode.default;
export type Wave = typeof wave.default;
/** Another name that dungeon files use for an entity type. */
export type Spelling = typeof spelling.default;

export const Settings = defineSection('settings', settings);

export const Modes = defineSection('modes', field.table(mode, { ...ROW_NAME, doc: 'Game modes, by name.' }));

export const Waves = defineSection(
  'waves',
  field.table(wave, {
    ...ROW_NAME,
    doc: 'Entities that spawn at fixed intervals without a spawner, by the name of the wave.',
  }),
);

export const Spellings = defineSection(
  'spellings',
  field.table(spelling, { ...ROW_NAME, doc: 'Other names that dungeon files use for types.' }),
);

/** What a content file may hold beside entities. */
export const sections = [Settings, Modes, Waves, Spellings];

/** An interval between spawns, as a mode stretches or shortens it. */
export function paced(ticks: number, { spawnPeriod }: Mode): number {
  return Math.min(MOST_TICKS, Math.max(1, Math.round(ticks * spawnPeriod)));
}
