import { InputError } from '../../content/index.js';
import { microsoftRand } from '../../engine/index.js';
import { defineGame } from '../../game/index.js';
import { builtIn } from '../../generated/kong.js';
import { quote } from '../../text/words.js';
import { levelFormat } from './level/format.js';
import type { Levels } from './level/level.js';
import { readLevels } from './level/read-level.js';
import { commands } from './rules/commands.js';
import { KongGame, startOptions } from './rules/game.js';
import { phases } from './rules/phases.js';
import { kongSchema } from './rules/schema.js';
import type { Tick } from './rules/tick.js';
import { realTime } from './view/input.js';
import { linePlay } from './view/line-play.js';
import { startMenu } from './view/start-menu.js';
import { view } from './view/view.js';

export const kong = defineGame<KongGame, Levels, Tick>({
  core: {
    title: 'Donkey Kong',
    schema: kongSchema,
    builtIn,
    phases,
    commands,
    random: microsoftRand,
    options: startOptions,
    readLevel: readLevels,
    start: (setup) => KongGame.start(setup),
    resume: (setup, world) => new KongGame(setup, world),
  },
  level: levelFormat,
  flags: {
    level: {
      placeholder: 'n',
      doc: 'The level to begin with, counted from 1.',
      parse(text = '1', _rules, { length }) {
        if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= length) return Number(text) - 1;
        throw new InputError(`--level must be a whole number from 1 to ${length}, not ${quote(text)}`);
      },
    },
  },
  view,
  realTime,
  startMenu,
  linePlay,
});
