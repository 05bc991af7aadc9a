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
    olderSelf: field.prefab({ having: ['OlderSelf'], doc: 'What a traveller in time meets.' }),
    playerBlowDivisor: divisor('A blow of the player or an ally is health times attack, over this.'),
    enemyBlowDivisor: divisor("An enemy's blow is health times attack, over this."),
    battleRadius: field.int({
      min: 0,
      doc: 'Within how many steps allies join a battle, and rushers hear it.',
    }),
    battleDrops: field.list(luckyItem, { doc: 'What the winner of a battle may find.' }),
    spider: field.prefab({ having: ['Circler'], doc: 'What spawns by `spiderChance`.' }),
    spiderChance: probability('The chance of a new spider each tick.'),
    spiderCap: field.int({ min: 0, doc: 'None spawns while so many Circlers are on the map.' }),
    historyTicks: field.int({ min: 1, max: LONGEST_HISTORY, doc: 'How far back time travel can go.' }),
    rewinds: field.list(field.int({ min: 1 }), { doc: 'The rewinds that the screen offers, in ticks.' }),
    mazeSize: field.int({
      min: 5,
      max: LIMITS.mapSide / 2,
      doc: 'The side of a generated maze, with its border.',
    }),
  },
  { doc: 'Loose figures.' },
);

const mode = field.record({
  battles: field.boolean({ default: true, doc: 'Whether battles happen.' }),
  invincibility: field.boolean({ default: true, doc: 'Whether invincibility potions work.' }),
  playerHealth: factor("The player's health is multiplied by this."),
  spawnPeriod: factor('The ticks between spawns, of spawners and paced waves, are multiplied by this.'),
});

const wave = field.record({
  entity: placeable('What spawns.'),
  at: field.choice(['entry', 'anywhere'], { doc: "On the player's starting cell, or on a random free one." }),
  every: field.int({ min: 1, max: MOST_TICKS, doc: 'Ticks from one spawn to the next.' }),
  paced: field.boolean({ default: true, doc: "Whether the mode's `spawnPeriod` applies." }),
  modes: field.list(field.row('modes'), { doc: 'The modes in which it comes; all, if none is named.' }),
  needsEnemy: field.boolean({ default: false, doc: 'Whether it comes only while an enemy is on the map.' }),
  instead: field.list(
    field.record({
      entity: placeable('What spawns instead.'),
      chance: probability('Its chance, from 0 to 1.'),
    }),
    { doc: 'Tried in order.' },
  ),
});

const spelling = field.record({
  entity: placeable('The type that is meant.'),
  as: field.choice(['usual', 'open', 'ally'], { default: 'usual', doc: 'The state that it starts in.' }),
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
    doc: 'What spawns at fixed intervals without a spawner, by name.',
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
