import type { EffectEvent, MessageEvent, Point, Who } from 'undercroft';

export type { Who };

/** What can happen in a step of Dungeonmania. */
export type ManiaEvent =
  | MessageEvent
  | EffectEvent
  | { readonly type: 'pickedUp' | 'used' | 'built' | 'wornOut'; readonly who: Who; readonly item: Who }
  /** The player has ended the step on another cell. */
  | { readonly type: 'moved'; readonly who: Who; readonly from: Point; readonly to: Point }
  | { readonly type: 'unlocked'; readonly who: Who; readonly door: Who }
  | { readonly type: 'teleported'; readonly who: Who; readonly to: Point }
  /** `ticks` is 0 for a bribe, which lasts. */
  | { readonly type: 'allied'; readonly who: Who; readonly ticks: number }
  | { readonly type: 'battle'; readonly who: Who; readonly enemy: Who }
  /** `health` is what the target has left. */
  | {
      readonly type: 'hurt' | 'regrew';
      readonly who: Who;
      readonly by?: Who;
      readonly amount: number;
      readonly health: number;
    }
  | { readonly type: 'healed'; readonly who: Who; readonly amount: number }
  | { readonly type: 'revived' | 'turnedHostile' | 'vanished' | 'armed'; readonly who: Who }
  | { readonly type: 'defeated' | 'spawned' | 'exploded'; readonly who: Who; readonly at: Point }
  /** The end of something that has no health. */
  | { readonly type: 'destroyed'; readonly who: Who; readonly at: Point }
  | { readonly type: 'woreOff'; readonly who: Who; readonly effect: 'invincibility' | 'invisibility' }
  | { readonly type: 'travelled'; readonly fromTick: number; readonly toTick: number }
  | { readonly type: 'ended'; readonly status: 'won' | 'lost' };
