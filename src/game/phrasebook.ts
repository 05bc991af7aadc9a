import type { GameEvent } from './game.js';

/** How each type of event is told. One that is left out is a type error, unless the book is `Partial`. */
export type Phrasebook<Event extends GameEvent, Result, Extra extends unknown[] = []> = {
  readonly [Type in Event['type']]: (event: Event & { readonly type: Type }, ...extra: Extra) => Result;
};

/** What a book says of an event, if it has an entry for its type. */
export function phraseFor<Event extends GameEvent, Result, Extra extends unknown[]>(
  book: Partial<Phrasebook<Event, Result | undefined, Extra>>,
  event: Event,
  ...extra: Extra
): Result | undefined {
  return book[event.type as Event['type']]?.(event, ...extra);
}
