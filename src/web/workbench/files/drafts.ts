import type { ProjectStorage } from './project-storage.js';

/** An edit that the disk does not have yet. */
export interface Draft {
  readonly path: string;
  readonly text: string;
  /** The version on the disk that the text was edited from. A new file has none. */
  readonly base: string | undefined;
  /** The text of that version, for merging. It is left out if the browser has no room for it. */
  readonly baseText?: string | undefined;
  readonly charset?: string | undefined;
}

const PREFIX = 'draft|';

/** Unsaved edits in the browser's storage. Each page writes under its own name, so no tab replaces another's. */
export class Drafts {
  private readonly pageId = crypto.randomUUID();
  /** The names of the drafts that other pages had stored when this page opened. */
  private readonly inherited: Set<string>;

  constructor(private readonly storage: ProjectStorage) {
    this.inherited = new Set(storage.names().filter((name) => name.startsWith(PREFIX)));
  }

  /** Returns false if the browser has no room. */
  keep(draft: Draft): boolean {
    const name = this.nameFor(draft.path);
    return this.storage.set(name, draft) || this.storage.set(name, { ...draft, baseText: undefined });
  }

  forget(path: string): void {
    this.storage.set(this.nameFor(path), undefined);
  }

  /** Takes over another page's draft, of any file that `isReady` accepts. */
  takeInherited(isReady: (path: string) => boolean): Draft | undefined {
    for (const name of this.inherited) {
      const stored = this.storage.get<Draft>(name);
      // The first release stored a draft under its path alone.
      const draft = stored && { ...stored, path: stored.path ?? name.slice(PREFIX.length) };
      if (!draft || !isReady(draft.path)) continue;
      this.inherited.delete(name);
      // The old copy goes first, since there may be no room for two.
      this.storage.set(name, undefined);
      this.keep(draft);
      return draft;
    }
    return undefined;
  }

  private nameFor(path: string): string {
    return `${PREFIX}${this.pageId}|${path}`;
  }
}
