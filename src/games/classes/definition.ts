import { consult } from './bot/bot.js';
import { defineClasses } from './define-classes.js';
import { sources } from './generated/content.js';
import { checkStoryKeys } from './level/story-keys.js';
import { checkEntities } from './rules/content/check-entities.js';
import { effects } from './rules/effects.js';
import { partyFrom } from './rules/party.js';
import { simulation } from './simulation.js';
import { partyMenu } from './view/party-menu.js';
import { linePlay } from './view/text/line-dialog.js';
import { view } from './view/view.js';

/** Dungeons & Classes, for `startGame`. */
export const classes = defineClasses({
  content: sources,
  effects,
  checkEntities,
  checkSections: checkStoryKeys,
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
