import type { View } from '../../../game/scene/view.js';
import { listOf } from '../../../text/words.js';
import { party, who } from '../rules/characters.js';
import type { ClassesGame } from '../rules/game.js';
import { currentRoomId } from '../rules/rooms.js';
import { ableHeroes, actionsFor } from './actions.js';
import { aimAt, targetsFor } from './aim.js';
import { figureOf, roomBounds, tileAt } from './board.js';
import { cardOf } from './cards.js';
import { cuesOf } from './cues.js';
import { logOf } from './log.js';
import { endingOf, panelsOf } from './panels.js';

export const view: View<ClassesGame> = {
  actors: ableHeroes,
  bounds: roomBounds,
  tileAt,
  figure: figureOf,
  board: ({ world }, _focus, usual) => ({ ...usual, title: `Room ${currentRoomId(world)}`, hasRulers: true }),
  panels: panelsOf,
  log: logOf,
  cues: (_game, events) => cuesOf(events),
  actions: actionsFor,
  aim: aimAt,
  examine: cardOf,
  targets: targetsFor,
  ending: endingOf,
  summary({ world }) {
    const names = world.all(party).map((hero) => who(world, hero).name);
    return `Room ${currentRoomId(world)}, with ${listOf(names, 'and')}`;
  },
};
