import type { GameDefinition } from '../../game/game.js';
import { builtIn } from '../../generated/kong.js';
import { PARAMETER_KINDS } from './commands.js';
import { KongGame, startOptions } from './game.js';
import { KEY_WORDS } from './keys.js';
import type { Levels } from './level/level.js';
import { readLevels } from './level/read-level.js';
import { phases } from './phases.js';
import { microsoftRand } from './random.js';
import { kongSchema } from './schema.js';
import type { Tick } from './tick.js';

export const kong: GameDefinition<KongGame, Levels, Tick> = {
  title: 'Donkey Kong',
  schema: kongSchema,
  builtIn,
  phases,
  commands: { words: [...KEY_WORDS, 'quit'], parameters: PARAMETER_KINDS },
  random: microsoftRand,
  options: startOptions,
  readLevel: readLevels,
  start: (setup) => KongGame.start(setup),
  resume: (setup, world) => new KongGame(setup, world),
};
