import type { Ending } from '../components/contest.js';
import type { Point } from '../engine/grid/geometry.js';
import type { MessageEvent, Who } from '../systems/context.js';
import type { Chain, EffectEvent } from '../systems/effects/events.js';
import { nearestName } from '../text/words.js';
import type { GameEvent } from './game.js';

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

/** What has happened in one step, in order. */
export class EventLog<Event extends GameEvent> {
  readonly events: (Event | MessageEvent)[] = [];
  /** @internal The effect that is going off, which every event names as its `why`. */
  chain: Chain | undefined;
  private renderedCount = 0;

  constructor(private readonly messages: ReadonlyMap<string, string>) {}

  emit(event: Event): void {
    this.events.push(this.chain ? { ...event, why: this.chain.cause } : event);
  }

  /** @internal Emits one of the engine's events. A game that overrides the method behind one may lack it. */
  tell(event: StandardEvent): void {
    this.emit(event as GameEvent as Event);
  }

  get hasNewEvents(): boolean {
    return this.renderedCount < this.events.length;
  }

  /** The events since the last call. */
  takeNewEvents(): (Event | MessageEvent)[] {
    const fresh = this.events.slice(this.renderedCount);
    this.renderedCount = this.events.length;
    return fresh;
  }

  /** Shows a message that a plugin has added, with each `{name}` in it filled in from `values`. */
  say(key: string, values: Readonly<Record<string, string | number>> = {}): void {
    const template = this.messages.get(key);
    if (template === undefined) {
      const near = nearestName(String(key), this.messages.keys());
      const advice = near
        ? `did you mean "${near}"?`
        : "add it with addMessage in a plugin, or under messages in a game's YAML";
      throw new Error(`there is no message "${key}"; ${advice}`);
    }
    const stray = Object.keys(values).find((name) => typeof values[name] === 'object');
    if (stray) throw new Error(`{${stray}} in the message "${key}" needs a text or a number, such as a name`);
    const text = template.replace(/\{(\w+)\}/g, (written, name: string) => String(values[name] ?? written));
    this.tell({ type: 'message', key, text });
  }
}
