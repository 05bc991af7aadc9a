import type { Who as BareWho, EffectEvent, MessageEvent, Point } from 'undercroft';

/** Someone or something in an event. It stays readable after the entity is gone. */
export interface Who extends BareWho {
  /** `Wizard [W] "Ada"` or `Zombie 1 [Z1]`, where the name is `Ada` or `Zombie 1`. */
  readonly title: string;
}

/** An item or a pile, as an inventory lists it. */
export interface ItemLine {
  readonly type: string;
  readonly code: string;
  readonly name: string;
  readonly kind: 'armor' | 'weapon' | 'consumable';
  readonly count: number;
}

/** What a command can ask to be shown. */
export type Display = 'quit' | 'help' | 'story' | 'map' | 'positions' | 'player' | 'inventory';

/** A command has asked for something to be shown. */
export type DisplayEvent = { readonly type: 'display'; readonly what: Display; readonly hero?: Who };

/** What happens in a step, in order. Positions count from 0. */
export type ClassesEvent =
  | DisplayEvent
  | {
      readonly type: 'roomEntered';
      readonly room: number;
      readonly firstVisit: boolean;
      readonly newEnemies: readonly string[];
    }
  | { readonly type: 'roomCompleted'; readonly room: number }
  | { readonly type: 'enemyTurn'; readonly who: Who }
  | { readonly type: 'moved'; readonly who: Who; readonly to: Point }
  | { readonly type: 'waited'; readonly who: Who }
  | { readonly type: 'rolled'; readonly count: number; readonly sides: number; readonly total: number }
  | {
      readonly type: 'attacked';
      readonly who: Who;
      readonly weapon: string;
      readonly target: Point;
      readonly fields: readonly Point[];
    }
  | {
      readonly type: 'damaged';
      readonly who: Who;
      readonly by?: Who;
      readonly lost: number;
      readonly damage: number;
      readonly percent: number;
      readonly armor: number;
      /** Present if the moment `incoming` has changed the harm. It is negative if the harm has grown. */
      readonly spared?: number;
    }
  | { readonly type: 'defeated'; readonly who: Who; readonly by?: Who }
  | { readonly type: 'healed'; readonly who: Who; readonly amount: number }
  | { readonly type: 'consumed'; readonly who: Who; readonly item: string }
  | { readonly type: 'warded'; readonly who: Who; readonly damageType: string }
  | { readonly type: 'equipped' | 'unequipped'; readonly who: Who; readonly item: string }
  | { readonly type: 'lockTried'; readonly needed: number; readonly difficulty: number }
  | { readonly type: 'lockHeld'; readonly key?: string }
  | { readonly type: 'unlocked'; readonly who: Who; readonly key: string }
  | { readonly type: 'looted'; readonly who: Who; readonly items: readonly ItemLine[] }
  | { readonly type: 'spawned'; readonly who: Who; readonly at: Point }
  | { readonly type: 'hazard'; readonly who: Who; readonly victim: Who }
  | { readonly type: 'ended'; readonly status: 'won' | 'lost' | 'fled' }
  | EffectEvent
  | MessageEvent;
