import type { Card } from '../systems/card.js';
import type { Chain } from '../systems/effects/events.js';
import type { StandardEvent } from '../systems/events.js';
import { nearestName } from '../text/words.js';
import type { GameEvent } from './game.js';

/** The part of a step that lists what has happened, in order. */
export class EventLog<Event extends GameEvent> {
  /** The events of this step so far. */
  readonly events: Event[] = [];
  /** The effect that is going off, if any. Each event that is emitted meanwhile names that effect as its `why`. */
  chain: Chain | undefined;
  private renderedCount = 0;

  constructor(private readonly messages: ReadonlyMap<string, string>) {}

  /** Adds an event to those of this step. The view, `play --json` and the caller of `step` all receive it. */
  emit(event: Event | StandardEvent): void {
    this.events.push((this.chain ? { ...event, why: this.chain.cause } : event) as Event);
  }

  /** @internal Whether any event has been emitted since Render last ran. */
  get hasNewEvents(): boolean {
    return this.renderedCount < this.events.length;
  }

  /** @internal The events that have been emitted since the last call. */
  takeNewEvents(): Event[] {
    const fresh = this.events.slice(this.renderedCount);
    this.renderedCount = this.events.length;
    return fresh;
  }

  /** Shows a card over the board, such as a briefing. The game does not wait for the player to close the card. */
  showCard({ title, text, choices }: Card): void {
    if (typeof title !== 'string' || typeof text !== 'string')
      throw new Error('a card needs a title and a text');
    this.emit({ type: 'cardShown', title, text, ...(choices && { choices }) });
  }

  /** Shows a text of the YAML's `messages` section or of a plugin, with each `{name}` in it filled in from `values`. */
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
    this.emit({ type: 'message', key, text });
  }
}
