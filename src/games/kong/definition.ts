import { defineGame, InputError } from 'undercroft';
import { componentsIn, microsoftRand, quote } from 'undercroft/kit';
import { compiled, sources } from './generated/content.js';
import { levelFormat } from './level/format.js';
import { checkEntities } from './rules/check-entities.js';
import { commands } from './rules/commands.js';
import * as components from './rules/components.js';
import { effects } from './rules/effects.js';
import { carryOut, sideOf, start, startOptions, stateOf, takeLife } from './rules/game.js';
import { phases } from './rules/phases.js';
import { sections } from './rules/sections.js';
import { Tick } from './rules/tick.js';
import { realTime } from './view/input.js';
import { linePlay } from './view/line-play.js';
import { startMenu } from './view/start-menu.js';
import { view } from './view/view.js';

/** Donkey Kong, for `startGame`. */
export const kong = defineGame({
  name: 'kong',
  title: 'Donkey Kong',
  shared: false,
  components: componentsIn(components),
  sections,
  effects,
  content: sources,
  compiledContent: compiled,
  checkEntities,
  level: levelFormat,
  options: startOptions,
  random: microsoftRand,
  step: Tick,
  player: components.Player,
  status: components.Progress.status,
  sideOf,
  harm: { resolve: takeLife },
  commands,
  phases,
  start,
  carryOut,
  state: stateOf,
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
