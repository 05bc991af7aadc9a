import type { GameEvent } from './game.js';

/** A function for each type of event that puts the event into words. Use `Partial` to leave some types out. */
export type Phrasebook<Event extends GameEvent, Result, Extra extends unknown[] = []> = {
  readonly [Type in Event['type']]: (event: Event & { readonly type: Type }, ...extra: Extra) => Result;
};

/** Puts an event into words, if the phrasebook has an entry for its type. */
export function phraseFor<Event extends GameEvent, Result, Extra extends unknown[]>(
  book: Partial<Phrasebook<Event, Result | undefined, Extra>>,
  event: Event,
  ...extra: Extra
): Result | undefined {
  return book[event.type as Event['type']]?.(event, ...extra);
}

/** Goes through a step's events, for a narrator who tells several in one sentence. */
export class EventReader<Event extends GameEvent> {
  private position = 0;

  constructor(private readonly events: readonly Event[]) {}

  /** Each event that has not been taken by the time that its turn comes. */
  *[Symbol.iterator](): Generator<Event> {
    while (this.position < this.events.length) yield this.events[this.position++]!;
  }

  /** The events that are still to come. Looking at them takes none. */
  *ahead(): Generator<Event> {
    for (let index = this.position; index < this.events.length; index++) yield this.events[index]!;
  }

  /** The next event, if it is of this type and fits. */
  take<Type extends Event['type']>(
    type: Type,
    fits: (event: Event & { readonly type: Type }) => boolean = () => true,
  ): (Event & { readonly type: Type }) | undefined {
    const event = this.events[this.position] as (Event & { readonly type: Type }) | undefined;
    if (event?.type !== type || !fits(event)) return undefined;
    this.position++;
    return event;
  }
}
