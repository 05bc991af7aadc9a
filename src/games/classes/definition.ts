import { mersenneTwister } from '../../engine/random.js';
import type { GameDefinition } from '../../game/game.js';
import { builtIn } from '../../generated/classes.js';
import { COMMANDS } from './commands.js';
import { ClassesGame } from './game.js';
import { type Level, readLevel } from './level/level.js';
import { PARAMETER_KINDS } from './parameters.js';
import { startOptions } from './party.js';
import { phases } from './phases.js';
import { classesSchema } from './schema.js';
import type { Turn } from './turn.js';

/** What `undercroft play` answers beside the game's own commands and those of every session. */
export const HELPER_COMMANDS = ['item', 'hint', 'auto'];

export const classes: GameDefinition<ClassesGame, Level, Turn> = {
  title: 'Dungeons & Classes',
  schema: classesSchema,
  builtIn,
  phases,
  commands: { words: [...COMMANDS.keys(), ...HELPER_COMMANDS], parameters: PARAMETER_KINDS },
  random: mersenneTwister,
  options: startOptions,
  readLevel,
  start: (setup) => ClassesGame.start(setup),
  resume: (setup, world) => new ClassesGame(setup, world),
};
