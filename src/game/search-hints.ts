import type { AnyComponent } from '../engine/ecs/component.js';
import type { Game } from './game.js';

/** What an author knows about a game that makes a search of it smaller. The search takes these on trust. */
export interface SearchHints<G extends Game = Game> {
  /**
   * Among the entities with any of these components, it does not matter which is the older. Two states that
   * differ only in which crate stands where then count as the same state.
   */
  readonly interchangeable?: readonly AnyComponent[];
  /** True if no win can follow from this state, so that the search need not go on from it. It must only read. */
  isLost?(game: G): boolean;
}
