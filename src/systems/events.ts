import type { Ending } from '../components/contest.js';
import type { Point } from '../engine/grid/geometry.js';
import type { CardEvent } from './card.js';
import type { EffectEvent } from './effects/events.js';
import type { Who } from './names.js';

/** A line of text from `step.say`, or from the verb `say`. */
export interface MessageEvent {
  readonly type: 'message';
  readonly key: string;
  readonly text: string;
}

/** Harm has landed. `amount` is the health lost, and `health` is what is left. */
export interface HurtEvent {
  readonly type: 'hurt';
  readonly who: Who;
  readonly by?: Who;
  readonly amount: number;
  readonly health: number;
}

/** The events that the engine emits. Test `event.type` to get at the fields of each kind. */
export type StandardEvent =
  | MessageEvent
  | CardEvent
  | EffectEvent
  | HurtEvent
  /** One of the player's entities has ended the step on another cell. */
  | { readonly type: 'moved'; readonly who: Who; readonly from: Point; readonly to: Point }
  | { readonly type: 'healed'; readonly who: Who; readonly amount: number }
  | { readonly type: 'defeated'; readonly who: Who; readonly by?: Who; readonly at: Point }
  | { readonly type: 'spawned'; readonly who: Who; readonly at: Point }
  | { readonly type: 'ended'; readonly status: Ending };
