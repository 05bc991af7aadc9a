import { InputError } from '../content/problems.js';
import { hashWorld } from '../engine/ecs/hash.js';
import type { Advice, GameDefinition } from '../game/definition.js';
import type { Game, Setup } from '../game/game.js';
import type { GameInPlay } from '../game/scene/render.js';
import { plural } from '../text/words.js';
import { copierOf, searchFrom } from './position.js';
import type { Search, SearchLimits, Solution } from './search.js';

/** A player will not wait long for a hint. */
const LIMITS: SearchLimits = { maxStates: 1_000_000, seconds: 5 };

/** Stands in for the bot of a game that has none. A solution is kept, so that following it takes no new search. */
export class Adviser<G extends Game> {
  /** By the hash of a world: what is known of the way on from there. */
  private readonly known = new Map<string, Solution>();
  private setup: Setup | undefined;
  private running: { readonly hash: string; readonly search: Search<G> } | undefined;

  /** `subject` is read anew for each question, so it may be a session. */
  constructor(
    private readonly definition: GameDefinition<G>,
    private readonly subject: GameInPlay<G>,
  ) {}

  /** Searches from the present position for about this long, and returns whether `advice` is then ready. */
  think(milliseconds: number): boolean {
    const { definition, subject, known } = this;
    if (subject.setup !== this.setup) {
      known.clear();
      this.stop();
      this.setup = subject.setup;
    }
    const hash = hashWorld(subject.game.world);
    if (subject.game.status !== 'playing' || known.has(hash)) return true;
    const search =
      this.running?.hash === hash ? this.running.search : searchFrom(definition, subject, LIMITS);
    // A search whose step has thrown cannot go on.
    this.stop();
    const solution = search.run(milliseconds);
    if (solution) this.remember(solution);
    else this.running = { hash, search };
    return solution !== undefined;
  }

  /** Drops the search that `think` has begun. */
  stop(): void {
    this.running = undefined;
  }

  /** The first command of a win, unless the game is over. Throws an `InputError` that says why no win is known. */
  advice(): Advice | undefined {
    const { game } = this.subject;
    if (game.status !== 'playing') return undefined;
    this.think(Infinity);
    const { result, commands, reason } = this.known.get(hashWorld(game.world))!;
    if (result === 'unsolvable') throw new InputError('This position is lost: no win can follow from it.');
    if (commands.length === 0) throw new InputError(`There is no hint: ${reason}.`);
    return { command: commands[0]!, reason: `${plural(commands.length, 'move')} to a win` };
  }

  /** The rest of a shortest win is a shortest win too. */
  private remember(solution: Solution): void {
    const { known } = this;
    const copy = copierOf(this.definition, this.subject)();
    known.clear();
    known.set(hashWorld(copy.world), solution);
    for (const [index, command] of solution.commands.slice(0, -1).entries()) {
      copy.step(command);
      known.set(hashWorld(copy.world), { ...solution, commands: solution.commands.slice(index + 1) });
    }
  }
}
