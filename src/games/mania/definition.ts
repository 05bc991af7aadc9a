import { defineGame, field } from 'undercroft';
import { componentsIn } from 'undercroft/kit';
import { compiled, sources } from './generated/content.js';
import { levelFormat } from './level/format.js';
import { commands } from './rules/commands/commands.js';
import * as components from './rules/components/index.js';
import { DEFAULT_MODE, defaultMode, modeNamed } from './rules/conditions.js';
import { checkEntities } from './rules/content/check-entities.js';
import { sections } from './rules/content/sections.js';
import { effects } from './rules/effects.js';
import { sideOf, who } from './rules/entities.js';
import { carryOut, start } from './rules/game.js';
import { onSpawn } from './rules/newcomers.js';
import { phases } from './rules/phases.js';
import { stateOf } from './rules/state.js';
import { Tick } from './rules/tick.js';
import { readTimeline, startTimeline, type Timeline } from './rules/time/timeline.js';
import { verify } from './rules/time/verify.js';
import { startMenu } from './view/start-menu.js';
import { linePlay } from './view/text/line-play.js';
import { KEYS, view } from './view/view.js';

/** Dungeonmania, for `startGame`. */
export const mania = defineGame({
  name: 'mania',
  title: 'Dungeonmania',
  shared: false,
  components: componentsIn(components),
  sections,
  effects,
  content: sources,
  compiledContent: compiled,
  checkEntities,
  level: levelFormat,
  options: {
    mode: field.row('modes', { default: DEFAULT_MODE }),
    number: field.int({ default: 0, doc: 'The running number in `dungeonId`.' }),
  },
  step: Tick,
  player: components.Player,
  status: components.Progress.status,
  who,
  sideOf,
  onSpawn,
  harm: { resolve: (_world, tick, hit) => tick.wound(hit) },
  memory: {
    start: startTimeline,
    read: readTimeline,
    verify: (timeline, world, { rules }) => verify(world, timeline as Timeline, rules),
  },
  commands,
  phases,
  start,
  carryOut,
  state: stateOf,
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
