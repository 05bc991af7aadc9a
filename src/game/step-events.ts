import type { Ending } from '../components/contest.js';
import type { Point } from '../engine/grid/geometry.js';
import type { MessageEvent, Who } from '../systems/context.js';
import type { EffectEvent } from '../systems/effects/events.js';

export type { EffectEvent, MessageEvent };

/** What `Step` itself emits. */
export type StandardEvent =
  | MessageEvent
  | EffectEvent
  /** `amount` is the health lost, and `health` what is left. */
  | {
      readonly type: 'hurt';
      readonly who: Who;
      readonly by?: Who;
      readonly amount: number;
      readonly health: number;
    }
  | { readonly type: 'healed'; readonly who: Who; readonly amount: number }
  | { readonly type: 'defeated'; readonly who: Who; readonly by?: Who; readonly at: Point }
  | { readonly type: 'spawned'; readonly who: Who; readonly at: Point }
  | { readonly type: 'ended'; readonly status: Ending };
