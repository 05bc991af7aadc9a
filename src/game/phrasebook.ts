import type { GameEvent } from './game.js';

/** How each type of event is told. One that is left out is a type error, unless the book is `Partial`. */
export type Phrasebook<Event extends GameEvent, Result, Context = void> = {
  readonly [Type in Event['type']]: (event: Event & { readonly type: Type }, context: Context) => Result;
};

/** What a book says of an event, if it has an entry for its type. */
export function phraseFor<Event extends GameEvent, Result, Context>(
  book: Partial<Phrasebook<Event, Result, Context>>,
  event: Event,
  context: Context,
): Result | undefined {
  return book[event.type as Event['type']]?.(event, context);
}
