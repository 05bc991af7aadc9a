import { existsSync, renameSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { InputError } from '../content/problems.js';
import { hashText } from '../engine/ecs/hash.js';
import type { Game, GameDefinition } from '../game/game.js';
import type { Mechanics } from '../game/rules.js';
import { fileStorage, pathIn } from '../node/file-storage.js';
import { readSave, writeSave } from '../session/save.js';
import type { Loaded, Session } from '../session/session.js';
import { savesFolder } from './saves.js';

/** Steps that come faster than this, as in a real-time game, are not each written. */
const SHORTEST_INTERVAL_MS = 1000;
const MOST_SLOTS_TRIED = 20;
const EARLIER_GAMES_KEPT = 9;

/** Keeps an interactive game in a slot of its own, so that the same command can go on with it. */
export class Autosave {
  /** The game that the last run left unfinished, if any. */
  readonly unfinished: (Loaded<Game> & { readonly savedAt: Date }) | undefined;
  readonly slot: string;
  hasSaved = false;
  private readonly folder = savesFolder();
  private readonly slots = fileStorage(this.folder);
  private unsaved: Session | undefined;
  private lastWrite = Number.NEGATIVE_INFINITY;
  private timer: NodeJS.Timeout | undefined;
  private holdsAnotherGame = false;
  private isFailing = false;

  /** `paths` are the level and mods named on the command line: each such choice has its own slot. */
  constructor(
    definition: GameDefinition,
    mechanics: Mechanics,
    paths: readonly string[],
    private readonly notify: (notice: string) => void,
    /** The line prompt blocks while it waits, so nothing can be left for later there. */
    private readonly canDefer: boolean,
  ) {
    const choice = paths.length > 0 ? `-${hashText(paths.map((path) => resolve(path)).join('\n'))}` : '';
    const name = `auto-${definition.schema.game}${choice}`;
    this.slot = name;
    // A file that cannot be opened, say a newer release's, is left alone, and the next slot is tried.
    for (let attempt = 2; attempt <= MOST_SLOTS_TRIED; attempt++) {
      try {
        this.unfinished = this.open(definition, mechanics);
        return;
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        if (this.slot === name) notify(`The autosave is left as it is: ${error.message}`);
        this.slot = `${name}-${attempt}`;
      }
    }
  }

  /** `isResumed` says that the session is the unfinished game itself. */
  watch(session: Session, isResumed: boolean): void {
    this.flush();
    this.holdsAnotherGame = !isResumed;
    let hasLoaded = false;
    session.listen(({ kind }) => {
      // Only the first load sets a game aside, or dying and reloading would push the earlier ones out.
      if (kind === 'load' && !hasLoaded) this.holdsAnotherGame = true;
      hasLoaded ||= kind === 'load';
      // After a failure the world may be half changed, and must not replace a sound save.
      this.unsaved = kind === 'failure' ? undefined : session;
      const wait = this.lastWrite + SHORTEST_INTERVAL_MS - performance.now();
      if (wait <= 0 || !this.canDefer) this.flush();
      else this.timer ??= setTimeout(() => this.flush(), wait);
    });
  }

  flush(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const session = this.unsaved;
    if (!session) return;
    this.unsaved = undefined;
    this.lastWrite = performance.now();
    try {
      if (this.holdsAnotherGame) this.keepPrevious();
      this.slots.write(this.slot, writeSave(session));
      this.hasSaved = session.game.status === 'playing';
      this.isFailing = false;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (!this.isFailing) this.notify(`The game could not be autosaved. ${error.message}`);
      this.hasSaved = false;
      this.isFailing = true;
    }
  }

  private open(definition: GameDefinition, mechanics: Mechanics): Autosave['unfinished'] {
    const text = this.slots.read(this.slot);
    if (text === undefined) return undefined;
    const path = pathIn(this.folder, this.slot);
    const loaded = readSave(text, path, definition, mechanics);
    return loaded.game.status === 'playing' ? { ...loaded, savedAt: statSync(path).mtime } : undefined;
  }

  /** Starting anew by mistake should not cost the game before, so that becomes `-previous-1`, and so on. */
  private keepPrevious(): void {
    this.holdsAnotherGame = false;
    const pathOf = (age: number) =>
      pathIn(this.folder, age === 0 ? this.slot : `${this.slot}-previous-${age}`);
    let firstFree = 0;
    while (firstFree < EARLIER_GAMES_KEPT && existsSync(pathOf(firstFree))) firstFree++;
    try {
      for (let age = firstFree; age > 0; age--) renameSync(pathOf(age - 1), pathOf(age));
    } catch {
      // The folder cannot be written, which the write that follows will report.
    }
  }
}
