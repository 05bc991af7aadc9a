import type { Cue, View } from 'undercroft';
import { listOf } from 'undercroft/kit';
import { party, who } from '../rules/characters.js';
import type { ClassesEvent } from '../rules/events.js';
import type { ClassesGame } from '../rules/game.js';
import { currentRoomId } from '../rules/rooms.js';
import { ableHeroes, actionsFor } from './actions.js';
import { aimAt, targetsFor } from './aim.js';
import { figureOf, roomBounds, tileAt } from './board.js';
import { cardOf } from './cards.js';
import { logOf } from './log.js';
import { endingOf, panelsOf } from './panels.js';

export const view: View<ClassesGame> = {
  actors: ableHeroes,
  bounds: roomBounds,
  tileAt,
  figure: figureOf,
  title: ({ world }) => `Room ${currentRoomId(world)}`,
  board: (_game, _focus, usual) => ({ ...usual, hasRulers: true }),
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

function cuesOf(events: readonly ClassesEvent[]): Cue[] {
  // What happened in the room that the party has left cannot be shown.
  const sinceEntering = events.slice(events.findLastIndex(({ type }) => type === 'roomEntered') + 1);
  return sinceEntering.flatMap((event): Cue | Cue[] => {
    if (!('who' in event)) return [];
    const entity = Number(event.who.id);
    if (event.type === 'moved') return { kind: 'move', entity, to: event.to };
    if (event.type === 'effect' && (event.what === 'teleported' || event.what === 'pushed'))
      return { kind: 'move', entity, to: event.to };
    if (event.type === 'attacked') return { kind: 'strike', entity, cells: event.fields };
    if (event.type === 'damaged' && event.lost > 0) return { kind: 'health', entity, amount: -event.lost };
    if (event.type === 'healed' && event.amount > 0) return { kind: 'health', entity, amount: event.amount };
    return event.type === 'defeated' ? { kind: 'fall', entity } : [];
  });
}
