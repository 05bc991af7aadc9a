import * as v from 'valibot';
import { InputError } from '../../../content/problems.js';
import { checkpointOf } from '../../../session/checkpoint.js';
import { writeLoadableSave } from '../../../session/save.js';
import type { Session } from '../../../session/session.js';
import type { Storage } from '../../../session/storage.js';

export type Slots = Storage & { remove(name: string): void };

const entryShape = v.object({
  /** New at each write, so that a tab can tell whether another has written since. */
  stamp: v.string(),
  savedAt: v.number(),
  edition: v.string(),
  summary: v.string(),
  save: v.string(),
  /** The game so far, unless that has grown too long to keep. */
  recording: v.string(),
});

/** A game in progress, as it was last autosaved. */
export type Unfinished = v.InferOutput<typeof entryShape> & { readonly slot: string };

/** What an autosave holds beside the game's state. */
export type Description = Pick<Unfinished, 'edition' | 'summary' | 'recording'>;

/** A large game takes several frames to save, so that waits for a lull in play, but not for long. */
const LULL_MS = 700;
const LONGEST_WAIT_MS = 5000;
const MOST_GAMES_KEPT = 8;
/** In characters. A browser gives all pages together about five million. */
const LONGEST_RECORDING_KEPT = 200_000;

/** The latest first. A slot that cannot be read, say a newer release's, is left alone. */
export function unfinishedGames(slots: Slots): Unfinished[] {
  const games = slots.list().flatMap((slot) => readSlot(slots, slot) ?? []);
  return games.sort((a, b) => b.savedAt - a.savedAt);
}

function readSlot(slots: Slots, slot: string): Unfinished | undefined {
  try {
    return { ...v.parse(entryShape, JSON.parse(slots.read(slot) ?? '')), slot };
  } catch {
    return undefined;
  }
}

function randomName(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0]!.toString(36);
}

/** Keeps one game in a slot of its own. If another tab writes to that slot, this game moves to a new one. */
export class Autosave {
  private held: Pick<Unfinished, 'slot' | 'stamp'> | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private dueAt = 0;
  private isFailing = false;

  constructor(
    private readonly slots: Slots,
    private readonly session: Session,
    private readonly describe: () => Description,
    private readonly notify: (notice: string) => void,
    resumed?: Unfinished,
  ) {
    this.held = resumed;
    session.listen(() => {
      if (this.timer === undefined) this.dueAt = Date.now() + LONGEST_WAIT_MS;
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.flush(), Math.min(LULL_MS, this.dueAt - Date.now()));
    });
  }

  /** Writes what is waiting to be written. */
  flush(): void {
    if (this.timer === undefined) return;
    clearTimeout(this.timer);
    this.timer = undefined;
    try {
      this.store();
      this.isFailing = false;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (!this.isFailing)
        this.notify(`Not autosaved: ${error.message} “Download save” keeps the game as a file.`);
      this.isFailing = true;
    }
  }

  private store(): void {
    const { slots, held } = this;
    const { definition, setup, game } = this.session;
    const own = held && readSlot(slots, held.slot)?.stamp === held.stamp ? held.slot : undefined;
    if (game.status !== 'playing') {
      if (own) slots.remove(own);
      return;
    }
    const slot = own ?? randomName();
    const save = writeLoadableSave(definition, setup, checkpointOf(game));
    const entry = { ...this.describe(), stamp: randomName(), savedAt: Date.now(), save };
    const write = (recording: string) => slots.write(slot, JSON.stringify({ ...entry, recording }));
    try {
      write(entry.recording.length <= LONGEST_RECORDING_KEPT ? entry.recording : '');
    } catch {
      // There may be room for the game alone.
      write('');
    }
    this.held = { slot, stamp: entry.stamp };
    if (!own) for (const old of unfinishedGames(slots).slice(MOST_GAMES_KEPT)) slots.remove(old.slot);
  }
}
