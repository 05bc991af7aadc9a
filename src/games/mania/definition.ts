import { field } from '../../engine/ecs/field.js';
import { mersenneTwister } from '../../engine/random.js';
import type { GameDefinition } from '../../game/game.js';
import { builtIn } from '../../generated/mania.js';
import { COMMANDS, PARAMETER_KINDS } from './commands.js';
import { DEFAULT_MODE } from './conditions.js';
import type { Dungeon } from './dungeon/dungeon.js';
import { readDungeon } from './dungeon/read-dungeon.js';
import { ManiaGame } from './game.js';
import { phases } from './phases.js';
import { maniaSchema } from './schema.js';
import type { Tick } from './tick.js';
import { readTimeline, type Timeline } from './time/timeline.js';

/** What the line prompt answers beside the game's own commands and those of every session. */
export const PROMPT_COMMANDS = ['help', 'legend', 'look', 'new', 'quit'];

export const mania: GameDefinition<ManiaGame, Dungeon, Tick> = {
  title: 'Dungeonmania',
  schema: maniaSchema,
  builtIn,
  phases,
  commands: { words: [...COMMANDS.keys(), ...PROMPT_COMMANDS], parameters: PARAMETER_KINDS },
  random: mersenneTwister,
  options: {
    mode: field.row('modes', { default: DEFAULT_MODE }),
    number: field.int({ default: 0, doc: 'The running number in `dungeonId`.' }),
  },
  readLevel([file], rules, problems) {
    if (!file) throw new Error('it has no dungeon');
    return readDungeon(file, rules, problems);
  },
  start: (setup) => ManiaGame.start(setup),
  resume: (setup, world, memory) => ManiaGame.resume(setup, world, memory as Timeline),
  readMemory: readTimeline,
};
