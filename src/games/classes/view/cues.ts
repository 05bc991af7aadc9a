import type { Cue } from '../../../game/scene/scene.js';
import type { ClassesEvent } from '../rules/events.js';

export function cuesOf(events: readonly ClassesEvent[]): Cue[] {
  // What happened in the room that the party has left cannot be shown.
  const sinceEntering = events.slice(events.findLastIndex(({ type }) => type === 'roomEntered') + 1);
  return sinceEntering.flatMap((event): Cue | Cue[] => {
    if (!('who' in event)) return [];
    const entity = Number(event.who.id);
    if (event.type === 'moved') return { kind: 'move', entity, to: event.to };
    if (event.type === 'effect' && event.what === 'teleported') return { kind: 'move', entity, to: event.to };
    if (event.type === 'attacked') return { kind: 'strike', entity, cells: event.fields };
    if (event.type === 'damaged' && event.lost > 0) return { kind: 'health', entity, amount: -event.lost };
    if (event.type === 'healed' && event.amount > 0) return { kind: 'health', entity, amount: event.amount };
    return event.type === 'defeated' ? { kind: 'fall', entity } : [];
  });
}
