import { CurrentLevel } from '../components/current-level.js';
import type { Game } from '../game/game.js';
import type { SearchHints } from '../game/search-hints.js';

/** What a search looks for. As in a player's progress, a level is solved by a win or by entering a later level. */
export class Goal<G extends Game> {
  /** The level of the first state, in a game that changes level in mid-play. */
  private readonly level: number | undefined;

  constructor(
    { world }: G,
    private readonly hints: SearchHints<G> | undefined,
  ) {
    this.level = world.values(world.root, CurrentLevel)?.number;
  }

  isReached({ world, status }: G): boolean {
    if (status === 'won') return true;
    return this.level !== undefined && world.get(world.root, CurrentLevel.number) > this.level;
  }

  /** Whether the goal may still be reached from the game's present state. */
  isOpen(game: G): boolean {
    return game.status === 'playing' && !this.hints?.isLost?.(game);
  }
}
