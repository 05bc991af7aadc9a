import { lineAndColumnOf, messageOf } from '../../content/problems.js';
import type { ContentSchema } from '../../content/schema.js';
import { baseName, type Location, type SourceFile } from '../../content/source.js';
import { type Edits, insertion } from '../../game/levels/painter.js';
import { download } from '../player/play/download.js';
import { Balance } from './balance/balance.js';
import { Builder, type BuiltIn, type Compiled, haveSameItems, type Outline } from './build/builder.js';
import { CodeLoader, type EngineModules, type LoadedCode } from './build/code.js';
import { DiskCheck } from './build/disk-check.js';
import { findingsOfError } from './build/findings.js';
import { LiveArt } from './build/live-art.js';
import { type Client, OfflineError } from './client.js';
import { Editors } from './editor/editors.js';
import { ProjectStorage } from './files/project-storage.js';
import { Workspace } from './files/workspace.js';
import { Playtest, type RunningGame } from './play/playtest.js';
import type { Finding, FolderState } from './protocol.js';
import { Solver } from './solve/solver.js';

export type Tool = 'play' | 'inspect' | 'levels' | 'balance';

/** What the user is looking at. The layout is kept when a pane closes, and through a reload. */
export interface Layout {
  path: string;
  isPainting: boolean;
  /** Which of the file's rooms or maps is painted, from 0. By default, the map in play. */
  sheet?: number | undefined;
  tool: Tool;
  /** The inspector's entity and step. Without a step, the inspector shows the latest. */
  entity?: number | undefined;
  step?: number | undefined;
}

/** What the page is given as it starts. */
export interface Environment {
  readonly builtIn: BuiltIn;
  readonly modules: EngineModules;
  readonly nonce: string;
}

/** Keys that come faster than this are built together. */
const BUILD_DELAY_MS = 30;
const SAVE_DELAY_MS = 250;
const POLL_MS = 700;

/** One project in the page: its files, what they compile to, and the game that runs on them. */
export class WorkbenchState {
  readonly workspace: Workspace;
  readonly editors: Editors;
  readonly playtest: Playtest;
  readonly balance: Balance;
  readonly solver = new Solver(() => this.onChange());
  readonly check: DiskCheck;
  readonly layout: Layout;
  /** These three are from the last build that got so far, so they may be older than the text. */
  outline: Outline | undefined;
  schema: ContentSchema | undefined;
  compiled: Compiled | undefined;
  findings: readonly Finding[] = [];
  /** Whether the running game was built from the present text. */
  isCurrent = false;
  /** The outcome of the last action, if the user needs to know it. The next edit or action clears it. */
  notice = '';
  onChange = () => {};

  private readonly storage: ProjectStorage;
  private readonly builder: Builder;
  private readonly loader: CodeLoader;
  private readonly art: LiveArt;
  private buildFindings: readonly Finding[] = [];
  private readonly timers = { build: 0, save: 0 };
  /** The files that an edit has made, each with the layout to go back to if that edit is undone. */
  private readonly created = new Map<string, Layout>();

  constructor(
    readonly client: Client,
    state: FolderState,
    private readonly environment: Environment,
  ) {
    const storage = new ProjectStorage(state.folder);
    this.storage = storage;
    this.builder = new Builder(environment.builtIn);
    this.loader = new CodeLoader(client, storage, environment.modules, () => this.build());
    this.art = new LiveArt(client, () => this.onChange());
    this.workspace = new Workspace(client, storage, state);
    this.check = new DiskCheck(client, this.workspace, () => this.publish());
    this.playtest = new Playtest(() => this.publish(), storage.get('playtest'));
    this.balance = new Balance(client, storage, () => this.onChange());
    this.layout = { path: '', isPainting: false, tool: 'play', ...storage.get<Layout>('layout') };
    this.editors = new Editors(environment.nonce, {
      completionData: () => this.schema && { schema: this.schema, compiled: this.compiled },
      onEdit: (path, text) => this.afterEdit(path, text),
    });
  }

  get name(): string {
    return baseName(this.workspace.state.folder);
  }

  /** The levels of a campaign's game, apart from those that a file of the project hides. */
  get builtInLevels(): readonly SourceFile[] {
    const levels = this.outline?.isCampaign ? this.environment.builtIn.levelsOf(this.outline.definition) : [];
    return levels.filter(({ path }) => !this.workspace.documents.has(path));
  }

  /** The files of a campaign's game, which can be read but not changed. */
  get builtInFiles(): readonly SourceFile[] {
    return this.outline?.isCampaign
      ? [...this.outline.definition.builtIn.sources, ...this.builtInLevels]
      : [];
  }

  fileAt(path: string): SourceFile | undefined {
    return this.workspace.documents.get(path)?.file ?? this.builtInFiles.find((file) => file.path === path);
  }

  async open(): Promise<void> {
    const { workspace, layout, storage } = this;
    await workspace.sync();
    await this.loader.update(workspace.state.codeVersion);
    if (!this.fileAt(layout.path))
      layout.path = (this.outline?.yaml[0] ?? this.outline?.levels[0] ?? workspace.files[0])?.path ?? '';
    workspace.onText = (path) => this.afterText(path);
    workspace.onSync = () => {
      void this.loader.update(workspace.state.codeVersion);
      void this.check.update();
      this.publish();
    };
    storage.set('server', this.client.base);
    const keepGame = () => storage.set('playtest', this.playtest.progress);
    window.addEventListener('pagehide', keepGame);
    document.addEventListener('visibilitychange', keepGame);
    const poll = async () => {
      // A restarted server has a new token, which the page that it opened has stored.
      if (workspace.syncError) this.client.base = storage.get('server') ?? this.client.base;
      await workspace.sync();
      if (!workspace.syncError) void this.check.update();
      setTimeout(poll, POLL_MS);
    };
    void poll();
  }

  show(change: Partial<Layout>): void {
    if (change.path !== undefined && change.path !== this.layout.path) this.layout.sheet = undefined;
    this.storage.set('layout', Object.assign(this.layout, change));
    this.onChange();
  }

  /** Opens a file's text at a place. */
  reveal(place: Location | Pick<Finding, 'path' | 'line' | 'column'>): void {
    const { path, line, column } =
      'file' in place ? { path: place.file.path, ...lineAndColumnOf(place) } : place;
    const file = this.fileAt(path);
    if (!file) return;
    this.editors.reveal(file, !this.workspace.documents.has(path), line, column);
    this.show({ path, isPainting: false });
  }

  /** Edits a file as one step of its history. A missing file is made, and undoing the step removes it. */
  applyEdits(path: string, edits: Edits): void {
    const file = this.workspace.documents.get(path)?.file;
    if (!file) {
      this.editors.discard(path);
      this.created.set(path, { ...this.layout });
    }
    this.editors.apply(file ?? { path, text: '' }, edits);
  }

  /** Copies a built-in level into the project, and opens the copy. */
  copyToProject({ path, text }: SourceFile): void {
    this.applyEdits(baseName(path), [insertion(0, text)]);
    this.show({ path: baseName(path) });
  }

  /** Runs an action, and shows any failure as a notice. A server that is away has a banner of its own. */
  async attempt(action: () => unknown): Promise<void> {
    this.notice = '';
    try {
      await action();
    } catch (error) {
      if (error instanceof OfflineError) void this.workspace.sync();
      else this.notice = messageOf(error);
    }
    this.onChange();
  }

  /** Saves and builds the present text, and gives its game. */
  async saveAndBuild(): Promise<RunningGame> {
    const { workspace } = this;
    await workspace.sync();
    if (workspace.syncError) throw workspace.syncError;
    await this.loader.update(workspace.state.codeVersion);
    if (this.timers.build) this.build();
    if (!this.isCurrent) throw new Error('Mend the errors in the list of problems first.');
    return this.playtest.running!;
  }

  async export(): Promise<void> {
    await this.saveAndBuild();
    const [unsaved] = this.workspace.unsaved;
    if (unsaved) throw new Error(`${unsaved.file.path} is not saved, so the export would lack its edits.`);
    const { html } = await this.client.call('export', {});
    download(`${this.name}.html`, html);
  }

  private afterEdit(path: string, text: string): void {
    const earlier = this.created.get(path);
    if (earlier && text === '' && !this.editors.can('undo', path)) {
      this.created.delete(path);
      this.show({ path: earlier.path, sheet: earlier.sheet, isPainting: earlier.isPainting });
      void this.attempt(() => this.workspace.remove(path));
    } else this.workspace.edit(path, text);
  }

  private afterText(path: string): void {
    const { timers, workspace } = this;
    const file = workspace.documents.get(path)?.file;
    if (file) this.editors.follow(file);
    this.notice = '';
    clearTimeout(timers.build);
    clearTimeout(timers.save);
    timers.build = window.setTimeout(() => this.build(), BUILD_DELAY_MS);
    timers.save = window.setTimeout(() => workspace.sync(), SAVE_DELAY_MS);
    if (this.layout.isPainting) this.onChange();
  }

  private build(): void {
    const { code } = this.loader;
    clearTimeout(this.timers.build);
    this.timers.build = 0;
    if (!code) return;
    const restart = () => this.restart(code);
    this.buildFindings = code.scripts.length > 0 ? this.loader.guard(restart) : restart();
    this.publish();
  }

  /** Gathers the problems from the build, the running game and `check`, and redraws the page. */
  private publish(): void {
    const { failure, running } = this.playtest;
    if (running) void this.art.update(running, this.workspace.state.assetVersions);
    const thrown = failure && this.isCurrent ? findingsOfError(failure, this.loader.code?.scripts ?? []) : [];
    this.findings = this.check.combinedWith([...this.buildFindings, ...thrown]);
    this.editors.mark(this.findings);
    this.solver.follow(this.playtest.running);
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
      if (!isSame) this.playtest.load({ ...compiled, outline, proposal, codeVersion: this.loader.version });
      this.isCurrent = true;
      return findings;
    } catch (error) {
      return [...findings, ...findingsOfError(error, code.scripts)];
    }
  }
}
