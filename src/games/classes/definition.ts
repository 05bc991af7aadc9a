import { defineGame } from '../../game/define-game.js';
import { consult } from './bot/consult.js';
import { classesCore } from './core.js';
import { levelFormat } from './level/format.js';
import { partyFrom } from './party.js';
import { simulation } from './simulation.js';
import { linePlay } from './text/line-play.js';
import { partyMenu } from './view/party-menu.js';
import { view } from './view/view.js';

export const classes = defineGame({
  core: classesCore,
  level: levelFormat,
  flags: {
    party: {
      placeholder: 'letters',
      doc: "The heroes' letters, as in W,B. Party set-up is then skipped.",
      parse: (text, rules, { dungeon }) => partyFrom(text, rules, dungeon),
    },
  },
  startMenu: partyMenu,
  view,
  bot: consult,
  simulation,
  linePlay,
});
