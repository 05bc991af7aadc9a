import { resolve } from 'node:path';
import { InputError } from '../../content/problems.js';
import { hashText } from '../../engine/ecs/hash.js';
import type { GameCore } from '../../game/core.js';
import type { Game, Setup } from '../../game/game.js';
import type { Mechanics } from '../../game/rules.js';
import { type Checkpoint, checkpointOf } from '../../session/checkpoint.js';
import { readSave, writeLoadableSave } from '../../session/save.js';
import type { Loaded, Session } from '../../session/session.js';
import { AutosaveSlots, type Slot } from './autosave-slots.js';
import { savesFolder } from './user-saves.js';

/** Steps that come faster than this, as in a real-time game, are not each written. */
const SHORTEST_INTERVAL_MS = 1000;

export interface AutosaveOptions {
  /** The level and mods named on the command line: each such choice has its own slots. */
  readonly paths: readonly string[];
  /** The line prompt blocks while it waits, so nothing can be left for later there. */
  readonly canDefer: boolean;
  notify(notice: string): void;
}

/** Keeps an interactive game in a slot of its own, so that the same command can go on with it. */
export class Autosave {
  /** The latest game that an earlier run left unfinished, if any. */
  unfinished: (Loaded<Game> & { readonly savedAt: Date }) | undefined;
  /** The slot that holds the last step written, unless that ended the game or could not be written. */
  savedAs: string | undefined;
  private readonly slots: AutosaveSlots;
  private slot: Slot | undefined;
  /** Taken after each step, since the next one may throw and leave the world half changed. */
  private unsaved: { setup: Setup; checkpoint: Checkpoint; isOver: boolean } | undefined;
  private lastWrite = Number.NEGATIVE_INFINITY;
  private timer: NodeJS.Timeout | undefined;
  private holdsAnotherGame = false;
  private isFailing = false;

  constructor(
    private readonly definition: GameCore,
    mechanics: Mechanics,
    private readonly options: AutosaveOptions,
  ) {
    const { paths } = options;
    const choice = paths.length > 0 ? `-${hashText(paths.map((path) => resolve(path)).join('\n'))}` : '';
    this.slots = new AutosaveSlots(savesFolder(), `auto-${definition.schema.game}${choice}`);
    this.chooseSlot(mechanics);
  }

  /** `isResumed` says that the session is the unfinished game itself. */
  watch(session: Session, isResumed: boolean): void {
    this.flush();
    this.holdsAnotherGame = !isResumed;
    let hasLoaded = false;
    session.listen(({ kind }) => {
      if (kind === 'failure') return;
      // Only the first load sets a game aside, or dying and reloading would push the earlier ones out.
      if (kind === 'load' && !hasLoaded) {
        this.flush();
        this.holdsAnotherGame = true;
        hasLoaded = true;
      }
      const { setup, game } = session;
      this.unsaved = { setup, checkpoint: checkpointOf(game), isOver: game.status !== 'playing' };
      const wait = this.lastWrite + SHORTEST_INTERVAL_MS - performance.now();
      if (wait <= 0 || !this.options.canDefer) this.flush();
      else this.timer ??= setTimeout(() => this.flush(), wait);
    });
  }

  flush(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (!this.unsaved) return;
    const { setup, checkpoint, isOver } = this.unsaved;
    this.lastWrite = performance.now();
    this.savedAs = undefined;
    try {
      const text = writeLoadableSave(this.definition, setup, checkpoint);
      this.slot = this.slots.write(this.slot, text, this.holdsAnotherGame);
      if (!isOver) this.savedAs = this.slot.name;
      this.unsaved = undefined;
      this.holdsAnotherGame = false;
      this.isFailing = false;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (!this.isFailing) this.options.notify(`The game could not be autosaved. ${error.message}`);
      this.isFailing = true;
    }
  }

  /** That of the latest unfinished game, or else of a finished one. Without either, an empty one is used. */
  private chooseSlot(mechanics: Mechanics): void {
    const taken = this.slots.all().filter(({ version }) => version !== undefined);
    for (const slot of taken.sort((a, b) => b.savedAt.getTime() - a.savedAt.getTime())) {
      try {
        const loaded = readSave(this.slots.read(slot), slot.path, this.definition, mechanics);
        this.slot = slot;
        if (loaded.game.status !== 'playing') continue;
        this.unfinished = { ...loaded, savedAt: slot.savedAt };
        return;
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        // It may be a newer release's.
        this.options.notify(`The autosave is left as it is: ${error.message}`);
      }
    }
  }
}
