import { field, mersenneTwister } from '../../engine/index.js';
import { defineGame } from '../../game/index.js';
import { builtIn } from '../../generated/mania.js';
import type { Dungeon } from './level/dungeon.js';
import { levelFormat } from './level/format.js';
import { readDungeon } from './level/read-dungeon.js';
import { commands } from './rules/commands/commands.js';
import { DEFAULT_MODE, defaultMode, modeNamed } from './rules/conditions.js';
import { maniaSchema } from './rules/content/schema.js';
import { ManiaGame } from './rules/game.js';
import { phases } from './rules/phases.js';
import type { Tick } from './rules/tick.js';
import { readTimeline, type Timeline } from './rules/time/timeline.js';
import { startMenu } from './view/start-menu.js';
import { linePlay } from './view/text/line-play.js';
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
