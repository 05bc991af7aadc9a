import * as v from 'valibot';
import { AutosaveSlots, type Slot } from '../../../session/autosave/slots.js';
import { type SaveStorage, type Storage, withSharedSaves } from '../../../session/storage.js';
import type { PageData } from '../../page-data.js';
import { BrowserStorage } from './storage.js';

const displayShape = v.object({
  /** The `edition` of the page on which the game began. */
  edition: v.string(),
  log: v.optional(
    v.array(
      v.object({
        text: v.string(),
        tone: v.string(),
        id: v.number(),
        turn: v.number(),
        step: v.optional(v.number()),
        isUndone: v.optional(v.boolean()),
      }),
    ),
    [],
  ),
  /** The hero whom the player had chosen. */
  actor: v.optional(v.number()),
  /** What format version 1 had recorded of the game. The journal goes on from its end. */
  earlierRecording: v.optional(v.string(), ''),
});

/** What a page keeps with an autosave, beside the game. */
export type DisplayState = v.InferOutput<typeof displayShape>;

const version1Shape = v.object({
  savedAt: v.number(),
  edition: v.string(),
  summary: v.string(),
  save: v.string(),
  recording: v.string(),
});

export function displayStateOf({ display }: Slot): DisplayState | undefined {
  const result = v.safeParse(displayShape, display);
  return result.success ? result.output : undefined;
}

/** The saves and autosaves of a page's project, in the browser. */
export class PageSaves {
  /** For the `save` and `load` commands. */
  readonly named: Storage;
  readonly autosaves: AutosaveSlots;
  /** For the levels that the player has solved. */
  readonly progress: Storage;
  private readonly own: SaveStorage;

  constructor(
    private readonly game: string,
    { storage, edition }: Pick<PageData, 'storage' | 'edition'>,
  ) {
    this.own = new BrowserStorage(`undercroft/projects/${storage.project}/saves/`);
    this.named = withSharedSaves(this.own, new BrowserStorage(`undercroft/${game}/saves/`), game);
    this.progress = new BrowserStorage(`undercroft/projects/${storage.project}/progress/`);
    this.autosaves = new AutosaveSlots(this.own, storage.autosave);
    // Version 1 keyed autosaves by the page's title. After a new title, the same levels and content still tell them.
    const pages = new BrowserStorage(`undercroft/${game}/auto/`).list().map((key) => key.split('/')[0]);
    for (const page of new Set(pages)) {
      const earlier = new BrowserStorage(`undercroft/${game}/auto/${page}/`);
      this.adoptEarlier(earlier, (old) => page === storage.earlierPage || old === edition);
    }
  }

  /** The saves that the player has named. A save of format version 1 may be another project's, and so must stay. */
  listNamed(): { readonly name: string; readonly canDiscard: boolean }[] {
    const own = this.own.list();
    const isAutosave = (name: string) => own.includes(name) && name.startsWith(`auto-${this.game}`);
    const names = this.named.list().filter((name) => !isAutosave(name));
    return names.map((name) => ({ name, canDiscard: own.includes(name) }));
  }

  discard(name: string): void {
    this.own.remove(name);
  }

  /** Moves the autosaves of format version 1 here. The old text goes first, since such texts may fill the storage. */
  private adoptEarlier(earlier: SaveStorage, isOurs: (edition: string) => boolean): void {
    for (const name of earlier.list()) {
      let text: string | undefined;
      try {
        text = earlier.read(name) ?? '';
        const { save, savedAt, summary, edition, recording } = v.parse(version1Shape, JSON.parse(text));
        if (!isOurs(edition)) continue;
        earlier.remove(name);
        this.autosaves.adopt(save, { savedAt, summary, display: { edition, earlierRecording: recording } });
      } catch {
        // An autosave that cannot be moved stays where it was.
        if (text && earlier.read(name) === undefined) earlier.write(name, text);
      }
    }
  }
}
