import * as v from 'valibot';
import { AutosaveSlots, type Slot } from '../../../session/autosave/slots.js';
import { type SaveStorage, type Storage, withSharedSaves } from '../../../session/storage.js';
import type { PageData } from '../../page-data.js';
import { BrowserStorage } from './storage.js';
import { adoptVersion1Autosaves } from './version-1-autosaves.js';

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
    data: PageData,
  ) {
    const { storage } = data;
    this.own = new BrowserStorage(`undercroft/projects/${storage.project}/saves/`);
    this.named = withSharedSaves(this.own, new BrowserStorage(`undercroft/${game}/saves/`), game);
    this.progress = new BrowserStorage(`undercroft/projects/${storage.project}/progress/`);
    this.autosaves = new AutosaveSlots(this.own, storage.autosave);
    adoptVersion1Autosaves(game, data, this.autosaves);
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
}
