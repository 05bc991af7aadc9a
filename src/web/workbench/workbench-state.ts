import { messageOf } from '../../content/problems.js';
import type { ContentSchema } from '../../content/schema.js';
import { type Location, positionOf, type SourceFile } from '../../content/source.js';
import { textsOf } from '../../game/define-game.js';
import { download } from '../player/play/download.js';
import { Balance } from './balance/balance.js';
import { Builder, type BuiltIn, type Compiled, haveSameItems, type Outline } from './build/builder.js';
import { type FreezeGuard, type LoadedCode, loadCode } from './build/code.js';
import { type Finding, findingsOfError, generalFinding } from './build/findings.js';
import type { Client } from './client.js';
import { Editors } from './editor/editors.js';
import { ProjectStorage } from './files/project-storage.js';
import { Workspace } from './files/workspace.js';
import { Playtest, type RunningGame } from './play/playtest.js';
import type { FolderState } from './protocol.js';

export type Tool = 'play' | 'inspect' | 'balance';

/** What the user is looking at. It outlasts the panes that show it. */
export interface Layout {
  path: string;
  isPainting: boolean;
  /** Which of the file's rooms or maps is painted, from 0. */
  sheet?: number;
  tool: Tool;
  /** The inspector's entity and step. Without a step it shows the latest. */
  entity?: number | undefined;
  step?: number | undefined;
}

/** Keys that come faster than this are checked together. */
const BUILD_DELAY_MS = 30;
const SAVE_DELAY_MS = 250;
const POLL_MS = 700;
const FROZEN =
  'This code has frozen the page, so it is not run again until it is changed. Look for an endless loop.';

/** One project in the page: its files, what they compile to, and the game that runs on them. */
export class WorkbenchState {
  readonly workspace: Workspace;
  readonly editors: Editors;
  readonly playtest = new Playtest(() => this.publish());
  readonly balance: Balance;
  readonly layout: Layout;
  /** The latest of each that could be made, which may be older than the text. */
  outline: Outline | undefined;
  schema: ContentSchema | undefined;
  compiled: Compiled | undefined;
  findings: readonly Finding[] = [];
  /** The game that runs is that of the present text. */
  isCurrent = false;
  /** Why the last thing asked for was not done. */
  notice = '';
  onChange = () => {};

  private readonly storage: ProjectStorage;
  private readonly builder: Builder;
  private code: LoadedCode | undefined;
  private buildFindings: readonly Finding[] = [];
  private codeVersion = '';
  private readonly timers = { build: 0, save: 0 };

  constructor(
    readonly client: Client,
    state: FolderState,
    builtIn: BuiltIn,
    nonce: string,
  ) {
    this.storage = new ProjectStorage(state.folder);
    this.builder = new Builder(builtIn);
    this.workspace = new Workspace(client, this.storage, state);
    this.balance = new Balance(client, this.storage, () => this.onChange());
    this.layout = { path: '', isPainting: false, tool: 'play', ...this.storage.get<Layout>('layout') };
    this.editors = new Editors(nonce, {
      completionData: () => this.schema && { schema: this.schema, compiled: this.compiled },
      onEdit: (path, text) => this.workspace.edit(path, text),
    });
  }

  get name(): string {
    return this.workspace.state.folder.split(/[/\\]/).at(-1)!;
  }

  /** A campaign's game comes with these, which can be read but not changed. */
  get builtInFiles(): readonly SourceFile[] {
    const { definition, isCampaign } = this.outline ?? {};
    return definition && isCampaign
      ? [...definition.builtIn.sources, ...textsOf(definition.level.files)]
      : [];
  }

  fileAt(path: string): SourceFile | undefined {
    return this.workspace.documents.get(path)?.file ?? this.builtInFiles.find((file) => file.path === path);
  }

  async open(): Promise<void> {
    const { workspace, layout } = this;
    await workspace.sync();
    await this.reloadCode();
    if (!this.fileAt(layout.path))
      layout.path = (this.outline?.yaml[0] ?? this.outline?.levels[0] ?? workspace.files[0])?.path ?? '';
    workspace.onText = (path) => this.afterText(path);
    workspace.onSync = () => {
      this.onChange();
      void this.reloadCode();
    };
    this.storage.set('server', this.client.base);
    const poll = async () => {
      // A server that was started again has a new token, which the page that it opened has left here.
      if (workspace.syncError) this.client.base = this.storage.get('server') ?? this.client.base;
      await workspace.sync();
      setTimeout(poll, POLL_MS);
    };
    void poll();
  }

  show(change: Partial<Layout>): void {
    const { path, isPainting, tool } = Object.assign(this.layout, change);
    this.storage.set('layout', { path, isPainting, tool });
    this.onChange();
  }

  /** Opens a file's text at a place. */
  reveal(place: Location | Pick<Finding, 'path' | 'line' | 'column'>): void {
    const { line, before } = 'file' in place ? positionOf(place) : { ...place, before: undefined };
    const file = this.fileAt('file' in place ? place.file.path : place.path);
    if (!file) return;
    this.editors.reveal(
      file,
      !this.workspace.documents.has(file.path),
      line,
      'file' in place ? before!.length + 1 : place.column,
    );
    this.show({ path: file.path, isPainting: false });
  }

  /** Shows what goes wrong as a notice. */
  async attempt(action: () => unknown): Promise<void> {
    this.notice = '';
    try {
      await action();
    } catch (error) {
      this.notice = messageOf(error);
    }
    this.onChange();
  }

  /** The game of the present text, once the disk has that text too. */
  async settled(): Promise<RunningGame> {
    await this.workspace.sync();
    await this.reloadCode();
    if (this.timers.build) this.build();
    if (!this.isCurrent) throw new Error('Mend the errors in the list of problems first.');
    return this.playtest.running!;
  }

  async export(): Promise<void> {
    const { definition, proposal, rules } = await this.settled();
    const { files, options, levelWasChosen } = proposal;
    const { name: game, title } = definition;
    const { html } = await this.client.call('export', {
      game,
      title,
      content: rules.content,
      files,
      options,
      levelWasChosen,
    });
    download(`${this.name}.html`, html);
  }

  private afterText(path: string): void {
    const { timers, workspace } = this;
    const file = workspace.documents.get(path)?.file;
    if (file) this.editors.follow(file);
    clearTimeout(timers.build);
    clearTimeout(timers.save);
    timers.build = window.setTimeout(() => this.build(), BUILD_DELAY_MS);
    timers.save = window.setTimeout(() => workspace.sync(), SAVE_DELAY_MS);
    if (this.layout.isPainting) this.onChange();
  }

  private async reloadCode(): Promise<void> {
    const version = this.workspace.state.codeVersion;
    if (version === this.codeVersion) return;
    this.codeVersion = version;
    try {
      const frozen = { plugins: [], scripts: [], findings: [generalFinding(FROZEN)] };
      const code = this.storage.get('running') === version ? frozen : await loadCode(this.client, this.watch);
      if (version !== this.codeVersion) return;
      this.code = code;
      this.build();
    } catch {
      // The server is away. The code is fetched when it is back.
      this.codeVersion = '';
    }
  }

  /** If the work never returns, the mark that it leaves lets the page open again. */
  private readonly watch: FreezeGuard = (work) => {
    this.storage.set('running', this.codeVersion);
    try {
      return work();
    } finally {
      this.storage.set('running', undefined);
    }
  };

  private build(): void {
    const { code } = this;
    clearTimeout(this.timers.build);
    this.timers.build = 0;
    if (!code) return;
    this.buildFindings = code.scripts.length > 0 ? this.watch(() => this.restart(code)) : this.restart(code);
    this.publish();
  }

  private publish(): void {
    const { failure } = this.playtest;
    const thrown = failure && this.isCurrent ? findingsOfError(failure, this.code?.scripts ?? []) : [];
    this.findings = [...this.buildFindings, ...thrown];
    this.editors.mark(this.findings);
    this.onChange();
  }

  private restart(code: LoadedCode): readonly Finding[] {
    const { findings, outline, schema, compiled, proposal } = this.builder.build(this.workspace.files, code);
    this.outline = outline ?? this.outline;
    this.schema = schema ?? this.schema;
    this.compiled = compiled ?? this.compiled;
    this.isCurrent = false;
    if (!outline || !compiled || !proposal) return findings;
    const { running } = this.playtest;
    try {
      const isSame =
        running?.rules === compiled.rules && haveSameItems(running.outline.levels, outline.levels);
      if (!isSame) this.playtest.start({ ...compiled, outline, proposal });
      this.isCurrent = true;
      return findings;
    } catch (error) {
      return [...findings, ...findingsOfError(error, code.scripts)];
    }
  }
}
