import type { EventOf, Game, Setup } from './game.js';
import type { Rules } from './rules.js';

/** What `simulate` can learn from a game beyond who wins. Every part may be left out. */
export interface Simulation<G extends Game = Game, Level = unknown> {
  /** The number of the room or floor in play. Harm is then counted by place. */
  placeOf?(game: G): number;
  /** A game has stalled when so many actions have made no headway. */
  patience?(level: Level): number;
  /** Headway is a new `stage`, or a new low of what is `left` in it. By default it is a new place. */
  headway?(game: G): { readonly stage: number; readonly left: number };
  /** @internal The health that an event has taken from its `who`, if the game words that in its own way. */
  harmOf?(event: EventOf<G>): number | undefined;
  /** @internal What in these rules the bot cannot weigh. */
  blindSpots?(rules: Rules): readonly string[];
  /** @internal What a report calls the game's own level. */
  readonly levelName?: string;
  /** @internal */
  partyOf?(options: Setup['options']): readonly string[];
  /** @internal The same level under other rules, which may lack some of what it places. */
  transpose?(level: Level, from: Rules, to: Rules): Transposed<Level>;
}

/** @internal */
export interface Transposed<Level = unknown> {
  readonly level: Level;
  /** The names of what was left out. */
  readonly dropped: readonly string[];
  readonly canBeWon: boolean;
}
