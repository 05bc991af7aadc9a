import { messageOf } from '../../../content/problems.js';
import type { SourceFile } from '../../../content/source.js';
import { type Client, OfflineError } from '../client.js';
import type { DiskFile, FolderState } from '../protocol.js';
import { Drafts } from './drafts.js';
import { mergeTexts } from './merge.js';
import type { ProjectStorage } from './project-storage.js';

/** A file as the page has it. */
export interface OpenFile {
  /** A new object whenever the text changes. */
  file: SourceFile;
  /** The version on the disk that the text was edited from. A new file has none. */
  base: string | undefined;
  /** The text of that version, if it is known. */
  savedText: string | undefined;
  /** The encoding in which the text was read. */
  charset?: string | undefined;
  /** The disk's version could not be merged with `mine`. `theirs` is missing if the file was deleted. */
  conflict?: { readonly mine: string; readonly theirs: DiskFile | undefined } | undefined;
  /** Why the file could not be saved. */
  failure?: string | undefined;
  /** The text cannot be saved in the file's encoding, so the user must agree to UTF-8. */
  needsConversion?: boolean;
  /** The browser had no room for the draft. */
  isOnlyInPage?: boolean;
}

export function isUnsaved({ file, savedText }: OpenFile): boolean {
  return file.text !== savedText;
}

/** A project's files, kept in step with the disk. An edit is a draft in the browser until the disk has it. */
export class Workspace {
  readonly documents = new Map<string, OpenFile>();
  /** Why the last exchange with the server failed. */
  syncError: Error | undefined;
  /** Called after a text has changed, or a file has come or gone. */
  onText = (_path: string) => {};
  /** Called after each exchange with the server that has changed anything. */
  onSync = () => {};
  private readonly drafts: Drafts;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly client: Client,
    storage: ProjectStorage,
    public state: FolderState,
  ) {
    this.drafts = new Drafts(storage);
  }

  /** The files in order of path. */
  get files(): SourceFile[] {
    return [...this.documents.values()].map(({ file }) => file).sort((a, b) => (a.path < b.path ? -1 : 1));
  }

  get unsaved(): OpenFile[] {
    return [...this.documents.values()].filter(isUnsaved);
  }

  /** Whether edits will stay unsaved until the server is back or the user does something. */
  get isHeldUp(): boolean {
    const isBlocked = ({ conflict, failure, needsConversion }: OpenFile) =>
      conflict || failure || needsConversion;
    return this.syncError !== undefined || this.unsaved.some(isBlocked);
  }

  /** Changes a file's text. An unknown path makes a new file. */
  edit(path: string, text: string): void {
    const document = this.documents.get(path) ?? {
      file: { path, text },
      base: undefined,
      savedText: undefined,
    };
    this.documents.set(path, document);
    document.file = { ...document.file, text };
    if (!isUnsaved(document)) Object.assign(document, { failure: undefined, needsConversion: false });
    this.keepDraft(document);
    this.onText(path);
  }

  /** Ends a conflict. The losing text is first kept with the removed files; the result is its path there. */
  resolve(path: string, keep: 'mine' | 'theirs'): Promise<string | undefined> {
    return this.exchange(async () => {
      const document = this.documents.get(path);
      if (!document?.conflict) return undefined;
      const { theirs } = document.conflict;
      const text = keep === 'theirs' ? document.file.text : undefined;
      const backup =
        keep === 'theirs' || theirs ? await this.client.call('backUp', { path, text }) : undefined;
      if (keep === 'theirs') this.adopt(path, theirs);
      else this.rebase(document, theirs);
      return backup?.keptAt;
    });
  }

  /** Saves a file as UTF-8. Its old bytes are kept with the removed files. */
  convert(path: string): Promise<void> {
    return this.exchange(() => this.save(this.documents.get(path)!, true));
  }

  /** Moves a file to the removed files, with any edits that could not be saved. */
  remove(path: string): Promise<void> {
    return this.exchange(async () => {
      const document = this.documents.get(path);
      if (!document) return;
      if (isUnsaved(document)) await this.client.call('backUp', { path, text: document.file.text });
      if (path in this.state.versions) await this.client.call('remove', { path });
      this.adopt(path, undefined);
    });
  }

  /** Takes in what has changed on the disk, and saves what has changed here. It never rejects. */
  sync(): Promise<void> {
    return this.exchange(async () => {});
  }

  /** Runs an action and then a sync. Exchanges run one at a time, in order. */
  private exchange<T>(action: () => Promise<T>): Promise<T> {
    const result = this.queue.then(async () => {
      const before = this.status();
      try {
        return await action();
      } finally {
        await this.pullAndPush();
        if (this.status() !== before) this.onSync();
      }
    });
    this.queue = result.catch(() => {});
    return result;
  }

  private async pullAndPush(): Promise<void> {
    try {
      this.restoreDrafts();
      do {
        await this.pull();
        await this.push();
      } while (this.restoreDrafts());
      this.syncError = undefined;
    } catch (error) {
      this.syncError = error as Error;
    }
  }

  /** Opens the drafts that other pages have left. A file's second draft waits until its first is saved. */
  private restoreDrafts(): boolean {
    const take = () =>
      this.drafts.takeInherited((path) => !this.unsaved.some(({ file }) => file.path === path));
    let hasRestored = false;
    for (let draft = take(); draft; draft = take()) {
      const { path, text, base, baseText, charset } = draft;
      const encoding = this.documents.get(path)?.file.encoding;
      this.documents.set(path, { file: { path, text, encoding }, base, savedText: baseText, charset });
      this.onText(path);
      hasRestored = true;
    }
    return hasRestored;
  }

  /** All that the page shows of the files, apart from their texts. */
  private status(): string {
    const documents = [...this.documents.values()].map((each) => [
      each.base,
      isUnsaved(each),
      each.failure,
      each.needsConversion,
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
      const { conflict, file, base, savedText } = document;
      if (conflict) return conflict.theirs?.version !== versions.get(path) || conflict.mine !== file.text;
      return base !== versions.get(path) || (base !== undefined && savedText === undefined);
    });
    const paths = stale.filter((path) => versions.has(path));
    const read = paths.length > 0 ? await this.client.call('read', { paths }) : [];
    const byPath = new Map(read.map((file) => [file.path, file]));
    for (const path of stale) this.reconcile(path, byPath.get(path));
    this.state = state;
  }

  private async push(): Promise<void> {
    const waiting = this.unsaved.filter(({ conflict }) => !conflict);
    for (const document of waiting) await this.save(document);
    // The versions of the files, and perhaps of the code, have changed.
    if (waiting.length > 0) await this.pull();
  }

  private async save(document: OpenFile, convert = false): Promise<void> {
    const { base, charset } = document;
    const { path, text } = document.file;
    try {
      const result = await this.client.call('write', { path, text, base, charset, convert });
      Object.assign(document, { failure: undefined, needsConversion: result.needsConversion ?? false });
      if (result.needsConversion) return;
      if (result.file?.text !== text) return this.reconcile(path, result.file);
      document.charset = result.file.charset;
      this.rebase(document, result.file);
    } catch (error) {
      if (error instanceof OfflineError) throw error;
      document.failure = messageOf(error);
    }
  }

  /** Takes in the disk's version of a file. Edits on different lines are merged. */
  private reconcile(path: string, theirs: DiskFile | undefined): void {
    const document = this.documents.get(path);
    if (!document || !isUnsaved(document) || theirs?.text === document.file.text) this.adopt(path, theirs);
    else if (theirs?.version === document.base) this.rebase(document, theirs);
    else this.merge(document, theirs);
  }

  private merge(document: OpenFile, theirs: DiskFile | undefined): void {
    const { file, savedText, charset } = document;
    // Texts that were read in different encodings would garble each other.
    const canMerge = theirs && savedText !== undefined && theirs.charset === charset;
    const merged = canMerge ? mergeTexts(savedText, file.text, theirs.text) : undefined;
    if (merged === undefined) document.conflict = { mine: file.text, theirs };
    else {
      this.rebase(document, theirs);
      this.edit(file.path, merged);
    }
  }

  /** The page's text stays, and now counts as an edit of this version. */
  private rebase(document: OpenFile, disk: DiskFile | undefined): void {
    Object.assign(document, { base: disk?.version, savedText: disk?.text, conflict: undefined });
    if (disk?.encoding !== document.file.encoding)
      document.file = { ...document.file, encoding: disk?.encoding };
    this.keepDraft(document);
  }

  /** The disk's version replaces the page's. */
  private adopt(path: string, theirs: DiskFile | undefined): void {
    this.drafts.forget(path);
    if (theirs) {
      const { version, charset, ...file } = theirs;
      this.documents.set(path, { file, base: version, savedText: file.text, charset });
    } else this.documents.delete(path);
    this.onText(path);
  }

  private keepDraft(document: OpenFile): void {
    const { file, base, savedText, charset } = document;
    const draft = { path: file.path, text: file.text, base, baseText: savedText, charset };
    if (!isUnsaved(document)) this.drafts.forget(file.path);
    document.isOnlyInPage = isUnsaved(document) && !this.drafts.keep(draft);
  }
}
