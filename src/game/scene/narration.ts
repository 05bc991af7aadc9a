import type { GameEvent } from '../game.js';
import type { MessageEvent } from '../step.js';
import type { Cue, LogLine } from './scene.js';

/** The log of a game that words nothing itself. */
export function usualLog(events: readonly GameEvent[]): LogLine[] {
  return events.flatMap((event): LogLine[] =>
    event.type === 'message' ? [{ text: (event as MessageEvent).text, tone: 'plain' }] : [],
  );
}

export function usualCues(_events: readonly GameEvent[]): Cue[] {
  return [];
}
