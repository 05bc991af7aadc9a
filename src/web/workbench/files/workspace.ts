import { messageOf } from '../../../content/problems.js';
import type { SourceFile } from '../../../content/source.js';
import { type Client, OfflineError } from '../client.js';
import type { DiskFile, FolderState } from '../protocol.js';
import type { ProjectStorage } from './project-storage.js';

/** A file as the page has it. */
export interface OpenFile {
  /** A new object whenever the text changes. */
  file: SourceFile;
  /** The version on the disk that the text was made from. A new file has none. */
  base: string | undefined;
  /** The text of that version, if it is known. */
  savedText: string | undefined;
  /** The disk has changed under an edit. `theirs` is missing if the file was deleted. */
  conflict?: { readonly theirs: DiskFile | undefined } | undefined;
  /** Why it could not be saved. */
  failure?: string | undefined;
  /** The browser had no room for its draft. */
  isOnlyInPage?: boolean;
}

interface Draft {
  readonly text: string;
  readonly base: string | undefined;
}

const DRAFT = 'draft|';

export function isUnsaved({ file, savedText }: OpenFile): boolean {
  return file.text !== savedText;
}

/** A project's files, kept in step with the disk. An edit is a draft in the browser until the disk has it. */
export class Workspace {
  readonly documents = new Map<string, OpenFile>();
  /** Why the last exchange with the server failed. */
  syncError: Error | undefined;
  /** After a text has changed, or a file has come or gone. */
  onText = (_path: string) => {};
  /** After each exchange with the server that has changed anything. */
  onSync = () => {};
  private queue = Promise.resolve();

  constructor(
    private readonly client: Client,
    private readonly storage: ProjectStorage,
    public state: FolderState,
  ) {
    for (const name of storage.names().filter((name) => name.startsWith(DRAFT))) {
      const { text, base } = storage.get<Draft>(name) ?? {};
      const path = name.slice(DRAFT.length);
      if (text !== undefined) this.documents.set(path, { file: { path, text }, base, savedText: undefined });
    }
  }

  /** In order of path. */
  get files(): SourceFile[] {
    return [...this.documents.values()].map(({ file }) => file).sort((a, b) => (a.path < b.path ? -1 : 1));
  }

  /** A path that is not known yet makes a new file. */
  edit(path: string, text: string): void {
    const document = this.documents.get(path) ?? {
      file: { path, text },
      base: undefined,
      savedText: undefined,
    };
    this.documents.set(path, document);
    document.file = { ...document.file, text };
    this.keepDraft(document);
    this.onText(path);
  }

  /** Ends a conflict. The text that is kept gets saved, and replaces the other. */
  resolve(path: string, keep: 'mine' | 'theirs'): void {
    const document = this.documents.get(path)!;
    const { theirs } = document.conflict ?? {};
    if (keep === 'theirs') this.adopt(path, theirs);
    else this.rebase(document, theirs);
    void this.sync();
  }

  /** Takes in what has changed on the disk, and saves what has changed here. It never rejects. */
  sync(): Promise<void> {
    this.queue = this.queue.then(async () => {
      const before = this.status();
      try {
        await this.pull();
        await this.push();
        this.syncError = undefined;
      } catch (error) {
        this.syncError = error as Error;
      }
      if (this.status() !== before) this.onSync();
    });
    return this.queue;
  }

  private status(): string {
    const documents = [...this.documents.values()].map((each) => [
      each.base,
      isUnsaved(each),
      each.failure,
      each.conflict?.theirs?.version,
      !each.conflict,
    ]);
    return JSON.stringify([this.state, this.syncError?.message, documents]);
  }

  private async pull(): Promise<void> {
    const state = await this.client.call('state', {});
    const versions = new Map(Object.entries(state.versions));
    const stale = [...new Set([...versions.keys(), ...this.documents.keys()])].filter((path) => {
      const document = this.documents.get(path);
      if (!document) return true;
      if (document.conflict) return document.conflict.theirs?.version !== versions.get(path);
      const isRestored = document.base !== undefined && document.savedText === undefined;
      return isRestored || document.base !== versions.get(path);
    });
    const paths = stale.filter((path) => versions.has(path));
    const read = paths.length > 0 ? await this.client.call('read', { paths }) : [];
    for (const path of stale)
      this.reconcile(
        path,
        read.find((file) => file.path === path),
      );
    this.state = state;
  }

  private async push(): Promise<void> {
    let hasWritten = false;
    for (const [path, document] of this.documents) {
      if (!isUnsaved(document) || document.conflict) continue;
      const { text } = document.file;
      try {
        const { file } = await this.client.call('write', { path, text, base: document.base });
        if (file?.text === text) this.rebase(document, file);
        else this.reconcile(path, file);
        hasWritten = true;
      } catch (error) {
        if (error instanceof OfflineError) throw error;
        document.failure = messageOf(error);
      }
    }
    // The version of the code may have changed.
    if (hasWritten) await this.pull();
  }

  private reconcile(path: string, theirs: DiskFile | undefined): void {
    const document = this.documents.get(path);
    if (!document || !isUnsaved(document)) this.adopt(path, theirs);
    else if (theirs?.version === document.base || theirs?.text === document.file.text)
      this.rebase(document, theirs);
    else document.conflict = { theirs };
  }

  /** The page's text stays, and now counts as made from this version. */
  private rebase(document: OpenFile, disk: DiskFile | undefined): void {
    Object.assign(document, {
      base: disk?.version,
      savedText: disk?.text,
      conflict: undefined,
      failure: undefined,
    });
    if (disk?.encoding !== document.file.encoding)
      document.file = { ...document.file, encoding: disk?.encoding };
    this.keepDraft(document);
  }

  private adopt(path: string, theirs: DiskFile | undefined): void {
    const old = this.documents.get(path);
    if (old && isUnsaved(old)) this.storage.set(DRAFT + path, undefined);
    if (theirs) {
      const { version, ...file } = theirs;
      this.documents.set(path, { file, base: version, savedText: file.text });
    } else this.documents.delete(path);
    this.onText(path);
  }

  private keepDraft(document: OpenFile): void {
    const { file, base } = document;
    const draft = isUnsaved(document) ? { text: file.text, base } : undefined;
    document.isOnlyInPage = !this.storage.set(DRAFT + file.path, draft) && draft !== undefined;
  }
}
