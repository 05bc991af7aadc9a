import * as v from 'valibot';
import { hashWorld } from '../../engine/ecs/hash.js';
import type { GameDefinition } from '../../game/definition.js';
import { type Checkpoint, checkpointOf, type Loaded, resumeAt } from '../checkpoint.js';
import { failureLine, record } from '../recorder.js';
import { Session } from '../session.js';

export const entryShape = v.union([
  v.object({
    kind: v.picklist(['step', 'failure']),
    command: v.string(),
    joinsLast: v.optional(v.boolean()),
  }),
  v.object({ kind: v.picklist(['undo', 'restart']) }),
]);

export type JournalEntry = v.InferOutput<typeof entryShape>;

/** The way to a state: where the game began, and all that the player has done since. */
export interface Past {
  /** The state that was loaded. A game that began from its seed has none. */
  readonly start: Checkpoint | undefined;
  readonly entries: readonly JournalEntry[];
}

/**
 * The commands of one game, across reloads. They are a small part of a recording's size, and playing them again
 * gives both the recording and the history for undo. That is done only when the player asks for either.
 */
export class Journal implements Past {
  start: Checkpoint | undefined;
  entries: JournalEntry[];
  /** The state with which this run took the game up, and how many entries led to that state. */
  private readonly resumption: { readonly state: Checkpoint | undefined; count: number };

  private readonly definition: GameDefinition;
  /** The game that the journal leads to. */
  private subject: Loaded;

  /** Follows the session's present game. Without `past`, the journal starts at the present state. */
  constructor(session: Session, past?: Past) {
    this.definition = session.definition;
    this.subject = session;
    const isFresh = past !== undefined && !past.start && past.entries.length === 0;
    const state = isFresh ? undefined : checkpointOf(session.game, session.attempt);
    this.start = past ? past.start : state;
    this.entries = [...(past?.entries ?? [])];
    this.resumption = { state, count: this.entries.length };
    if (this.entries.length > 0) session.replayFromStart = () => this.replay().session;
  }

  add(entry: JournalEntry): void {
    this.entries.push(entry);
  }

  /** For when the session goes on with another game: the journal stays with the game that it has followed. */
  close(previous: Loaded): void {
    this.subject = previous;
  }

  /** The text of a recording of the game so far. */
  recording(): string {
    return this.replay({ isRecorded: true }).lines.join('');
  }

  /** After an update of the game, the earlier entries may lead elsewhere. The journal then drops them. */
  private replay({ isRecorded = false } = {}): { session: Session; lines: string[] } {
    const { resumption } = this;
    if (resumption.count > 0) {
      try {
        const replayed = this.playEntries(isRecorded);
        if (hashWorld(replayed.session.game.world) === hashWorld(this.subject.game.world)) return replayed;
      } catch {
        // The updated game fails on an old command, which is one more way of leading elsewhere.
      }
      this.start = resumption.state;
      this.entries = this.entries.slice(resumption.count);
      resumption.count = 0;
    }
    return this.playEntries(isRecorded);
  }

  private playEntries(isRecorded: boolean): { session: Session; lines: string[] } {
    const { definition } = this;
    const { setup } = this.subject;
    const game = this.start ? resumeAt(definition, setup, this.start) : definition.start(setup);
    const session = new Session(definition, { setup, game, attempt: this.start?.attempt });
    const lines: string[] = [];
    if (isRecorded) record(session, !this.start, (line) => lines.push(line));
    for (const entry of this.entries) {
      if (entry.kind === 'undo') session.undoStep();
      else if (entry.kind === 'restart') session.restart();
      else if (entry.kind === 'step') session.step(entry.command, undefined, entry.joinsLast);
      else if (entry.kind === 'failure') lines.push(failureLine(entry.command));
    }
    return { session, lines };
  }
}
