import { field } from '../../engine/ecs/field.js';
import { mersenneTwister } from '../../engine/random.js';
import { defineGame } from '../../game/define-game.js';
import { builtIn } from '../../generated/mania.js';
import { commands } from './commands.js';
import { DEFAULT_MODE, defaultMode, modeNamed } from './conditions.js';
import type { Dungeon } from './dungeon/dungeon.js';
import { readDungeon } from './dungeon/read-dungeon.js';
import { ManiaGame } from './game.js';
import { phases } from './phases.js';
import { maniaSchema } from './schema.js';
import type { Tick } from './tick.js';
import { readTimeline, type Timeline } from './time/timeline.js';
import { levelFormat } from './view/level-format.js';
import { linePlay } from './view/line-play.js';
import { startMenu } from './view/start-menu.js';
import { KEYS, view } from './view/view.js';

export const mania = defineGame<ManiaGame, Dungeon, Tick>({
  core: {
    title: 'Dungeonmania',
    schema: maniaSchema,
    builtIn,
    phases,
    commands,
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
  },
  level: levelFormat,
  flags: {
    mode: {
      placeholder: 'mode',
      doc: 'peaceful, standard or hard',
      parse: (text, rules) => modeNamed(rules, text ?? defaultMode(rules)),
    },
  },
  keys: KEYS,
  view,
  startMenu,
  linePlay,
});
