import type { System } from '../engine/ecs/schedule.js';
import type { World } from '../engine/ecs/world.js';
import type { GameEvent, Sink } from './game.js';

/** A line of text from a plugin. */
export interface MessageEvent {
  readonly type: 'message';
  readonly key: string;
  readonly text: string;
}

/** What systems share during one step. Each game extends it with what its own systems need. */
export class Step<Event extends GameEvent = GameEvent> {
  readonly events: (Event | MessageEvent)[] = [];
  private renderedCount = 0;

  /** @internal */
  constructor(
    private readonly messages: ReadonlyMap<string, string>,
    private readonly sink: Sink<Event | MessageEvent> | undefined,
  ) {}

  emit(event: Event): void {
    this.events.push(event);
  }

  /** Shows a message that a plugin has added, with each `{name}` in it filled in from `values`. */
  say(key: string, values: Readonly<Record<string, string | number>> = {}): void {
    const template = this.messages.get(key);
    if (template === undefined) throw new Error(`there is no message "${key}"; add it with addMessage`);
    const stray = Object.keys(values).find((name) => typeof values[name] === 'object');
    if (stray) throw new Error(`{${stray}} in the message "${key}" needs a text or a number, such as a name`);
    const text = template.replace(/\{(\w+)\}/g, (written, name: string) => String(values[name] ?? written));
    this.events.push({ type: 'message', key, text });
  }

  /** @internal */
  render(world: World): void {
    const fresh = this.renderedCount;
    this.renderedCount = this.events.length;
    this.sink?.render(this.events.slice(fresh), world);
  }
}

/** Hands the new events and the world to the sink, if there is one. */
export const render: System<Step> = {
  name: 'Render',
  run: (world, step) => step.render(world),
};
