import { type Entity, NO_ENTITY } from '../../engine/ecs/entity.js';
import { causeOf, reasonOf } from '../../systems/effects/events.js';
import type { StandardEvent } from '../../systems/events.js';
import type { GameEvent } from '../game.js';
import type { Cue, LogLine } from './scene.js';

// The log and the cues of the events that the engine itself emits. Any other event is passed over.

export function usualLog(events: readonly GameEvent[], actor: Entity = NO_ENTITY): LogLine[] {
  return (events as readonly StandardEvent[]).flatMap((event, index, all) => {
    if (event.type === 'cardShown')
      return event.text.split('\n').map((text): LogLine => ({ text, tone: 'story' }));
    const isExplained = event.type === 'effect' && event.what === 'fired' && givesItsReason(all[index + 1]);
    return isExplained || continuesPush(event, all[index - 1]) ? [] : (lineOf(event, actor) ?? []);
  });
}

/** A slide over ice is a push for each cell, and gets one line. */
function continuesPush(event: StandardEvent, previous: StandardEvent | undefined): boolean {
  if (event.type !== 'effect' || previous?.type !== 'effect') return false;
  return event.what === 'pushed' && event.who.id === previous.who.id && event.text === previous.text;
}

function givesItsReason(event: StandardEvent | undefined): boolean {
  return event !== undefined && ['hurt', 'healed', 'spawned'].includes(event.type) && !!causeOf(event);
}

function lineOf(event: StandardEvent, actor: Entity): LogLine | undefined {
  const cause = causeOf(event);
  const why = cause ? ` (${reasonOf(cause)})` : '';
  switch (event.type) {
    case 'effect':
      return { text: event.text, tone: 'magic' };
    case 'message':
      return { text: event.text, tone: 'plain' };
    case 'hurt': {
      const { who, by, amount } = event;
      if (amount === 0) return { text: `${who.name} is unharmed${why}.`, tone: 'dim' };
      const isOther = by && by.id !== who.id;
      return {
        text: isOther
          ? `${by.name} hurts ${who.name} for ${amount}${why}.`
          : `${who.name} loses ${amount} health${why}.`,
        tone: who.id === String(actor) ? 'bad' : 'plain',
      };
    }
    case 'healed':
      return event.amount > 0
        ? { text: `${event.who.name} regains ${event.amount} health${why}.`, tone: 'good' }
        : undefined;
    case 'defeated':
      return { text: `${event.who.name} falls.`, tone: event.by?.id === String(actor) ? 'good' : 'bad' };
    case 'spawned':
      return { text: `${event.who.name} appears${why}.`, tone: 'magic' };
    default:
      return undefined;
  }
}

export function usualCues(events: readonly GameEvent[]): Cue[] {
  return (events as readonly StandardEvent[]).flatMap((event): Cue[] => {
    if (event.type === 'effect' && event.what === 'pushed')
      return [{ kind: 'move', entity: Number(event.who.id), to: event.to }];
    if (event.type === 'defeated') return [{ kind: 'fall', entity: Number(event.who.id) }];
    if ((event.type !== 'hurt' && event.type !== 'healed') || event.amount === 0) return [];
    const amount = event.type === 'hurt' ? -event.amount : event.amount;
    return [{ kind: 'health', entity: Number(event.who.id), amount }];
  });
}
