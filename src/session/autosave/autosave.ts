import { InputError } from '../../content/problems.js';
import { hashWorld } from '../../engine/ecs/hash.js';
import type { GameDefinition } from '../../game/definition.js';
import { excerptOf, presentOptions } from '../../game/levels/sequence.js';
import type { GameInPlay } from '../../game/scene/render.js';
import { type Checkpoint, checkpointOf, type Loaded } from '../checkpoint.js';
import { checkedSave, readSave, saveText } from '../save.js';
import type { Change, Session } from '../session.js';
import { storeGame } from '../stored/game.js';
import { storeState } from '../stored/shape.js';
import { Journal } from './journal.js';
import { type AutosaveDetails, type AutosaveSlots, levelKey, type Resumable, type Slot } from './slots.js';

/** A longer journal is left out of the autosave, so that the cost of a write has a bound. */
export const MOST_JOURNAL_ENTRIES = 20_000;

export interface AutosaveOptions {
  /** A write waits for a pause in play of `lullMs`, but for `longestMs` at most. Without this, each step is written. */
  readonly delay?: { readonly lullMs: number; readonly longestMs: number } | undefined;
  /** Takes a checkpoint after each step, so that `flush` is safe even in the middle of the next step. */
  readonly flushesInMidStep?: boolean;
  /** JSON that the display wants back when the game is resumed. */
  display?(): unknown;
  /** Reports the first of a run of failed writes. */
  onFailure(message: string): void;
}

/** A new game, a game from a save, or a game from an autosave. */
export type Origin = 'new' | 'save' | Resumable;

/** What is known of the one game that is being autosaved. A `load` starts another. */
interface Tracked {
  readonly journal: Journal;
  readonly startKey: string;
  isPlayed: boolean;
  /** True for a new game until it has replaced the last try at its level. */
  replacesLastTry: boolean;
  /** What was last read from the game's slot or written to it. */
  held: { readonly name: string; readonly text: string; readonly display?: unknown } | undefined;
}

/** A game in a line, for the offer to go on with it. */
export function summaryOf({ view, level, title }: GameDefinition, { game, setup }: GameInPlay): string {
  const options = presentOptions(game, setup);
  return view.summary?.(game) || view.title?.(game) || level.titleOf?.(setup.level, options) || title;
}

/**
 * The autosave policy of the terminal and the page. Each game has a slot of its own until the game ends. The only
 * other slot that is ever removed is the last try at the same level, once a new try has been played and stored.
 */
export class Autosave {
  /** The slot that holds the game, unless the game has ended or the last write failed. */
  savedAs: string | undefined;
  private tracked: Tracked;
  /** The journals of the levels from which `next` has led to this one, since the session began. */
  private earlierLevels: Journal[] = [];
  private unwritten: { readonly frozen?: Frozen | undefined } | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private dueAt = 0;
  private isFailing = false;

  constructor(
    private readonly slots: AutosaveSlots,
    private readonly session: Session,
    origin: Origin,
    private readonly options: AutosaveOptions,
  ) {
    this.tracked = this.track(origin);
    this.savedAs = this.tracked.held?.name;
    session.listen((change) => this.follow(change));
  }

  get journal(): Journal {
    return this.tracked.journal;
  }

  /** The text of a recording of the game so far. */
  recording(): string {
    return [...this.earlierLevels, this.journal].map((journal) => journal.recording()).join('');
  }

  /** Has the game written soon, even if no step has been taken. */
  keep(): void {
    const { delay, flushesInMidStep } = this.options;
    this.unwritten = { frozen: flushesInMidStep ? this.freeze(this.session) : undefined };
    if (!delay) {
      this.flush();
      return;
    }
    if (this.timer === undefined) this.dueAt = Date.now() + delay.longestMs;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.flush(), Math.min(delay.lullMs, this.dueAt - Date.now()));
  }

  /** Writes now what is waiting to be written. */
  flush(): void {
    this.flushGame(this.session);
  }

  private follow(change: Change): void {
    if (change.kind === 'load') {
      this.flushGame(change.previous);
      this.journal.close(change.previous);
      this.earlierLevels = change.next ? [...this.earlierLevels, this.journal] : [];
      this.tracked = this.track(change.next ? 'next' : 'save');
    } else {
      this.journal.add(change);
      if (change.kind === 'failure') return;
      this.tracked.isPlayed = true;
    }
    this.keep();
  }

  private track(origin: Origin | 'next'): Tracked {
    const { session } = this;
    if (typeof origin === 'object') {
      const { slot, past } = origin;
      const { startKey, isPlayed } = slot;
      return { journal: new Journal(session, past), startKey, isPlayed, replacesLastTry: false, held: slot };
    }
    const isNew = origin !== 'save';
    return {
      journal: new Journal(session, isNew ? { start: undefined, entries: [] } : undefined),
      startKey: levelKey(session.definition, session.setup) + (isNew ? '' : hashWorld(session.game.world)),
      isPlayed: false,
      // A player who goes on to the next level has not chosen to give up an unfinished try at that level.
      replacesLastTry: origin === 'new',
      held: undefined,
    };
  }

  private freeze(loaded: Loaded): Frozen {
    const { setup, game, attempt } = loaded;
    const isOver = game.status !== 'playing';
    return {
      setup,
      isOver,
      checkpoint: checkpointOf(game, attempt),
      summary: summaryOf(this.session.definition, loaded),
    };
  }

  private flushGame(loaded: Loaded): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const { held } = this.tracked;
    const display = this.options.display?.();
    const hasNewDisplay = held && this.savedAs && JSON.stringify(display) !== JSON.stringify(held.display);
    try {
      if (!this.unwritten && !hasNewDisplay && !this.hasLostSlot()) return;
      this.savedAs = undefined;
      this.write(this.unwritten?.frozen ?? this.freeze(loaded), display);
      this.unwritten = undefined;
      this.isFailing = false;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (!this.isFailing) this.options.onFailure(error.message);
      this.isFailing = true;
    }
  }

  /** Whether another tab or process has removed the game's slot while this game was still open. */
  private hasLostSlot(): boolean {
    const { held, startKey } = this.tracked;
    if (!held || this.ownSlotName()) return false;
    return !this.slots.list().some((slot) => slot.name === held.name && slot.startKey === startKey);
  }

  /** The game's slot, unless another tab or process has changed or removed that slot. */
  private ownSlotName(): string | undefined {
    const { held } = this.tracked;
    return held && this.slots.storage.read(held.name) === held.text ? held.name : undefined;
  }

  private write(frozen: Frozen, display: unknown): void {
    const { tracked, slots } = this;
    const { storage } = slots;
    const own = this.ownSlotName();
    const name = own ?? slots.freeName();
    if (frozen.isOver) {
      if (own) storage.remove(own);
      tracked.held = undefined;
    } else {
      const text = this.store(name, frozen, display);
      tracked.held = { name, text, display };
      this.savedAs = name;
    }
    const replacesLastTry = tracked.replacesLastTry && tracked.isPlayed;
    if (own && !replacesLastTry) return;
    for (const other of slots.list()) {
      // A game with no step taken is only a copy of the start that both games share.
      const isSuperseded = other.startKey === tracked.startKey && (replacesLastTry || !other.isPlayed);
      if (isSuperseded && other.name !== name && this.opens(other, frozen)) storage.remove(other.name);
    }
    if (replacesLastTry) tracked.replacesLastTry = false;
  }

  /** The player could not have resumed a slot that does not open, and a migration may yet rescue that slot. */
  private opens({ text, name }: Slot, { setup }: Frozen): boolean {
    try {
      readSave(text, name, this.session.definition, setup);
      return true;
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  }

  /** Writes the autosave and gives its text. If the storage has no room for the journal, the game goes alone. */
  private store(name: string, { setup, checkpoint, summary }: Frozen, display: unknown): string {
    const { definition } = this.session;
    const { startKey, isPlayed } = this.tracked;
    const excerpt = excerptOf(definition, setup);
    const write = (journal: AutosaveDetails['journal']) => {
      const autosave = { savedAt: Date.now(), summary, startKey, isPlayed, journal, display };
      const text = checkedSave(definition, setup, () =>
        saveText({ ...storeGame(definition, excerpt, checkpoint), autosave }),
      );
      this.slots.storage.write(name, text);
      return text;
    };
    const { start, entries } = this.journal;
    if (entries.length > MOST_JOURNAL_ENTRIES) return write(undefined);
    try {
      return write({ start: start && storeState(start), entries });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return write(undefined);
    }
  }
}

/** All that a write needs of a game at one moment. */
interface Frozen {
  readonly setup: GameInPlay['setup'];
  readonly checkpoint: Checkpoint;
  readonly summary: string;
  readonly isOver: boolean;
}
