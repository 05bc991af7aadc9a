import { basename, join, resolve } from 'node:path';
import * as v from 'valibot';
import { InputError } from '../../content/problems.js';
import type { Content } from '../../content/schema.js';
import { OTHER_ENCODINGS } from '../../content/source.js';
import { placeText } from '../../game/plugins/plugin-error.js';
import { ProjectFolder } from '../../node/workbench/project-folder.js';
import { HttpError, type HttpRequest, type HttpResponse } from '../../node/workbench/server.js';
import {
  type Calls,
  type Export,
  type FolderState,
  MOST_GAMES,
  type Progress,
} from '../../web/workbench/protocol.js';
import { filesIn, isFolder } from '../folder.js';
import { findGame, unknownGame } from '../games.js';
import { pageOf } from '../page.js';
import { playInWorkers } from '../simulation/pool.js';
import { createProject, templateNames } from '../templates.js';
import { CodeCache, type Compiled } from './code.js';
import { asset, workbenchPage } from './page.js';

export interface WorkbenchOptions {
  /** Without one, the page offers to make a project in the working folder. */
  readonly folder: string | undefined;
  /** The installed package's folder. */
  readonly root: string;
}

const PROJECT_FILE = /\.(ya?ml|[cm]?[jt]s|txt|json|screen)$/i;
const FOLDER_NAME = /^[\p{L}\p{N}_][\p{L}\p{N}_ .-]{0,79}$/u;

const sources = v.array(
  v.object({ path: v.string(), text: v.string(), encoding: v.optional(v.picklist(OTHER_ENCODINGS)) }),
);
const playable = { game: v.string(), files: sources, options: v.record(v.string(), v.unknown()) };
const SHAPES = {
  read: v.object({ paths: v.array(v.string()) }),
  write: v.object({ path: v.string(), text: v.string(), base: v.optional(v.string()) }),
  remove: v.object({ path: v.string() }),
  create: v.object({ template: v.string(), name: v.string() }),
  simulate: v.object({
    ...playable,
    yaml: sources,
    referenced: v.record(v.string(), sources),
    games: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MOST_GAMES)),
  }),
  export: v.object({
    ...playable,
    title: v.string(),
    levelWasChosen: v.boolean(),
    content: v.custom<Content>((content) => typeof content === 'object' && content !== null),
  }),
};

function parseBody<T>(shape: v.GenericSchema<unknown, T>, body: unknown): T {
  const result = v.safeParse(shape, body);
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new HttpError(400, `${v.getDotPath(issue) ?? 'The body'}: ${issue.message}`);
}

function json<Name extends keyof Calls>(value: ReturnType<Calls[Name]>): HttpResponse {
  return { type: 'application/json', body: JSON.stringify(value) };
}

/** What the workbench's server does for its page: files, code, simulations and exports. */
export class WorkbenchApi {
  private path: string | undefined;
  private opened: { readonly folder: ProjectFolder; readonly code: CodeCache } | undefined;
  private simulation = new AbortController();

  constructor(private readonly options: WorkbenchOptions) {
    this.path = options.folder;
  }

  async answer({ route, base, body, signal }: HttpRequest): Promise<HttpResponse> {
    if (route.startsWith('GET assets/')) {
      return asset(join(this.options.root, 'dist', 'web'), route.slice('GET assets/'.length));
    }
    if (route.startsWith('GET code/')) {
      const module = await this.project.code.moduleAt(route.slice('GET '.length));
      if (module !== undefined) return { type: 'text/javascript', body: module };
    }
    switch (route) {
      case 'GET ':
        return workbenchPage(base);
      case 'POST state':
        return json<'state'>(this.state());
      case 'POST read':
        return json<'read'>(
          parseBody(SHAPES.read, body).paths.flatMap((path) => this.project.folder.read(path) ?? []),
        );
      case 'POST write': {
        const { path, text, base: version } = parseBody(SHAPES.write, body);
        return json<'write'>({ file: this.project.folder.write(path, text, version) });
      }
      case 'POST remove':
        this.project.folder.remove(parseBody(SHAPES.remove, body).path);
        return json<'remove'>({});
      case 'POST code':
        return json<'code'>(await this.project.code.forPage());
      case 'POST create':
        await this.create(parseBody(SHAPES.create, body));
        return json<'create'>({});
      case 'POST export':
        return json<'export'>({ html: await this.export(parseBody(SHAPES.export, body)) });
      case 'POST simulate':
        return this.simulate(parseBody(SHAPES.simulate, body), signal);
      default:
        throw new HttpError(404, 'There is no such page.');
    }
  }

  private get project() {
    if (!this.isOpen()) throw new HttpError(409, 'There is no project yet.');
    return this.opened!;
  }

  /** A folder is a project from the time when it first has a file that could be part of one. */
  private isOpen(): boolean {
    const { path } = this;
    if (
      !this.opened &&
      path !== undefined &&
      isFolder(path) &&
      filesIn(path).some((file) => PROJECT_FILE.test(file))
    ) {
      const folder = new ProjectFolder(path);
      this.opened = { folder, code: new CodeCache(folder) };
    }
    return this.opened !== undefined;
  }

  private state(): FolderState {
    if (!this.isOpen()) {
      const offer = { templates: templateNames(this.options.root), needsName: this.path === undefined };
      return { folder: resolve(this.path ?? '.'), offer, versions: {}, omissions: [], codeVersion: '' };
    }
    const { folder, code } = this.project;
    const { files, omissions } = folder.list();
    const versions = Object.fromEntries(files.map(({ path, version }) => [path, version]));
    return { folder: folder.root, versions, omissions, codeVersion: code.versionOf(files) };
  }

  private async create({ template, name }: { template: string; name: string }): Promise<void> {
    if (this.isOpen()) throw new HttpError(409, 'There is a project already.');
    if (!templateNames(this.options.root).includes(template))
      throw new InputError('There is no such template.');
    if (this.path === undefined) {
      if (!FOLDER_NAME.test(name))
        throw new InputError("A folder's name is letters, digits, spaces, - and _.");
      new ProjectFolder('.').requireInside(resolve(name));
    }
    const path = this.path ?? name;
    await createProject(path, template, this.options.root);
    this.path = path;
  }

  private async compiledCode(builtIn: string): Promise<Compiled> {
    const compiled = await this.project.code.compiled();
    const [error] = compiled.errors;
    if (error) throw new InputError(`${placeText(error)}: ${error.message}`);
    if (!compiled.game && !findGame(builtIn)) throw new InputError(unknownGame(builtIn));
    return compiled;
  }

  private async export(request: Export): Promise<string> {
    const { game, plugins } = await this.compiledCode(request.game);
    const { title, content, files, options, levelWasChosen } = request;
    const source = {
      title,
      game: game ? { path: game.path } : { name: request.game },
      pluginPaths: plugins.map(({ path }) => path),
      proposal: { rules: { content }, files, options, given: [], levelWasChosen },
      named: [basename(this.project.folder.root)],
      seed: undefined,
    };
    return pageOf(source, join(this.options.root, 'dist', 'web'));
  }

  /** One at a time. It ends early when the page stops listening, which is how it is cancelled. */
  private async simulate(
    request: v.InferOutput<typeof SHAPES.simulate>,
    gone: AbortSignal,
  ): Promise<HttpResponse> {
    const { game: bundle, plugins } = await this.compiledCode(request.game);
    const { files, options, yaml, referenced, games } = request;
    const game = bundle
      ? { entry: { path: bundle.path, text: '' }, bundle, files: referenced }
      : request.game;
    const job = { game, files, options, texts: {}, mods: { yaml, plugins }, baseMods: undefined };
    this.simulation.abort();
    const simulation = new AbortController();
    this.simulation = simulation;
    if (gone.aborted) simulation.abort();
    gone.addEventListener('abort', () => simulation.abort());
    const body = async (send: (piece: string) => void) => {
      const tell = (progress: Progress) => send(`${JSON.stringify(progress)}\n`);
      const run = await playInWorkers(
        job,
        { first: 1, last: games },
        {
          workerPath: join(this.options.root, 'dist', 'simulate-worker.mjs'),
          signal: simulation.signal,
          onProgress: (results) => tell({ results }),
        },
      );
      tell(run);
    };
    return { type: 'application/x-ndjson', body };
  }
}
