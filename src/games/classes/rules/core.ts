import { mersenneTwister } from '../../../engine/index.js';
import type { GameCore } from '../../../game/index.js';
import { builtIn } from '../../../generated/classes.js';
import { type Level, readLevel } from '../level/level.js';
import { commands } from './commands/commands.js';
import { classesSchema } from './content/schema.js';
import { ClassesGame } from './game.js';
import { startOptions } from './party.js';
import { phases } from './phases.js';
import type { Turn } from './turn.js';

/** The rules alone, without view or bot: all that `a2` and the library need. */
export const classesCore: GameCore<ClassesGame, Level, Turn> & { commands: typeof commands } = {
  title: 'Dungeons & Classes',
  schema: classesSchema,
  builtIn,
  phases,
  commands,
  random: mersenneTwister,
  options: startOptions,
  readLevel,
  start: (setup) => ClassesGame.start(setup),
  resume: (setup, world) => new ClassesGame(setup, world),
};
