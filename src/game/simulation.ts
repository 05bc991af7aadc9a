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
  /** The health that an event has taken from its `who`, in a game whose event of harm is not `hurt`. */
  harmOf?(event: EventOf<G>): number | undefined;
  /** Lists what in these rules the bot cannot weigh. */
  blindSpots?(rules: Rules): readonly string[];
  /** What a report calls the game's own level. */
  readonly levelName?: string;
  /** The heroes that these options choose, for the heading of a report. */
  partyOf?(options: Setup['options']): readonly string[];
  /** Gives the same level under other rules, which may lack some of what the level places. */
  transpose?(level: Level, from: Rules, to: Rules): Transposed<Level>;
}

/** A level that has been carried over to other rules. */
export interface Transposed<Level = unknown> {
  readonly level: Level;
  /** The names of what was left out. */
  readonly dropped: readonly string[];
  readonly canBeWon: boolean;
}
