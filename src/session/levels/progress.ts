import * as v from 'valibot';
import { InputError } from '../../content/problems.js';
import { hashText } from '../../engine/ecs/hash.js';
import type { LevelIdentity } from '../../game/level-format.js';
import type { Storage } from '../storage.js';
import { envelope, openEnvelope, readShape } from '../stored/envelope.js';

const FILE_NAME = 'levels';

const winShape = v.object({
  /** Of the level's text. */
  hash: v.string(),
  name: v.string(),
  collection: v.string(),
  moves: v.optional(v.number()),
  score: v.optional(v.number()),
});
const progressShape = v.object({ wins: v.array(winShape) });

type Win = v.InferOutput<typeof winShape>;

/** The fewest moves and the highest score with which a level has been won, as far as they are known. */
export interface Best {
  readonly moves?: number | undefined;
  readonly score?: number | undefined;
}

/**
 * The levels that a player has solved. A level is known by its text, so a win outlasts an update that moves or
 * renames the level. A level that is redrawn under the same name stays solved, but loses its best figures.
 */
export class Progress {
  /** `collection` tells one choice of level files from another, since their levels may share names. */
  constructor(
    private readonly storage: Storage,
    private readonly collection: string,
    private readonly onFailure: (message: string) => void,
  ) {}

  /** The best win of each level, or `undefined` for a level that is not solved. */
  bestOf(levels: readonly LevelIdentity[]): (Best | undefined)[] {
    const wins = this.attempt('read', () => this.read()) ?? [];
    if (wins.length === 0) return levels.map(() => undefined);
    const byHash = new Map(wins.map((win) => [win.hash, win]));
    const hashes = levels.map(({ text }) => hashText(text));
    const present = new Set(hashes);
    const redrawn = wins.filter(
      ({ hash, collection }) => collection === this.collection && !present.has(hash),
    );
    const isRedrawn = (name: string) =>
      name !== '' &&
      redrawn.some((win) => win.name === name) &&
      levels.filter((level) => level.name === name).length === 1;
    return levels.map(({ name }, index) => byHash.get(hashes[index]!) ?? (isRedrawn(name) ? {} : undefined));
  }

  /** Remembers a win, and gives the level's best figures. */
  add({ name, text }: LevelIdentity, { moves, score }: Best): Best | undefined {
    return this.attempt('stored', () => {
      // The file is read anew, since another tab or process may have added to it.
      const wins = this.read();
      const hash = hashText(text);
      const earlier = wins.find((win) => win.hash === hash);
      const best = {
        moves: better(Math.min, moves, earlier?.moves),
        score: better(Math.max, score, earlier?.score),
      };
      const all = [
        ...wins.filter((win) => win !== earlier),
        { hash, name, collection: this.collection, ...best },
      ];
      this.storage.write(FILE_NAME, `${JSON.stringify({ ...envelope('progress'), wins: all })}\n`);
      return best;
    });
  }

  private read(): Win[] {
    const text = this.storage.read(FILE_NAME);
    if (text === undefined) return [];
    const name = `progress/${FILE_NAME}.json`;
    return readShape(progressShape, openEnvelope('progress', text, name), name).wins;
  }

  /** Play goes on without progress if the storage fails. A file that cannot be read is never replaced. */
  private attempt<T>(verb: string, work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.onFailure(`The solved levels could not be ${verb}: ${error.message}`);
      return undefined;
    }
  }
}

function better(choose: (a: number, b: number) => number, a: number | undefined, b: number | undefined) {
  return a === undefined || b === undefined ? (a ?? b) : choose(a, b);
}
