import { join, resolve } from 'node:path';
import * as v from 'valibot';
import { InputError } from '../../content/problems.js';
import { OTHER_ENCODINGS } from '../../content/source.js';
import { placeText } from '../../game/plugins/plugin-error.js';
import { AccessError } from '../../node/files.js';
import { EncodingError, ProjectFolder } from '../../node/workbench/project-folder.js';
import { HttpError, type HttpRequest, type HttpResponse } from '../../node/workbench/server.js';
import { sumOfResults } from '../../session/simulation/results.js';
import {
  type Calls,
  type Finding,
  type FolderState,
  MOST_GAMES,
  type Offer,
  type Progress,
  type WriteResult,
} from '../../web/workbench/protocol.js';
import { findGame, unknownGame } from '../games.js';
import { playInWorkers } from '../simulation/pool.js';
import { createProject, templateNames } from '../templates.js';
import { WorkerError } from '../usage.js';
import { CodeCache, type Compiled } from './code.js';
import { ProjectCommands } from './commands.js';
import { isProject, opensAsProject, projectsIn } from './find-projects.js';
import { asset, workbenchPage } from './page.js';

interface OpenProject {
  readonly folder: ProjectFolder;
  readonly code: CodeCache;
  readonly commands: ProjectCommands;
}

const FOLDER_NAME = /^[\p{L}\p{N}_][\p{L}\p{N}_ .-]{0,79}$/u;

const sources = v.array(
  v.object({
    path: v.string(),
    text: v.string(),
    encoding: v.optional(v.picklist(OTHER_ENCODINGS)),
    projectPath: v.optional(v.string()),
  }),
);
const SHAPES = {
  read: v.object({ paths: v.array(v.string()) }),
  write: v.object({
    path: v.string(),
    text: v.string(),
    base: v.optional(v.string()),
    charset: v.optional(v.string()),
    convert: v.optional(v.boolean()),
  }),
  asset: v.object({ path: v.string(), kind: v.picklist(['picture', 'sound', 'font']) }),
  remove: v.object({ path: v.string() }),
  backUp: v.object({ path: v.string(), text: v.optional(v.string()) }),
  open: v.object({ name: v.string() }),
  create: v.object({ template: v.string(), name: v.string() }),
  simulate: v.object({
    game: v.string(),
    files: sources,
    options: v.record(v.string(), v.unknown()),
    yaml: sources,
    referenced: v.record(v.string(), sources),
    games: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MOST_GAMES)),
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

/** What the workbench's server does for its page: files, code, checks, simulations and exports. */
export class WorkbenchApi {
  private opened: OpenProject | undefined;
  private simulation = new AbortController();

  constructor(
    /** The project's folder. Without a folder, the page offers to open or make a project in the working folder. */
    private path: string | undefined,
    /** The installed package's folder. */
    private readonly root: string,
  ) {}

  async answer(request: HttpRequest): Promise<HttpResponse> {
    try {
      return await this.route(request);
    } catch (error) {
      // The system's own messages, such as "ENOTDIR: ...", are put into words.
      const { syscall, path } = error as NodeJS.ErrnoException;
      throw syscall && path ? new AccessError(path, 'read', error) : error;
    }
  }

  private async route({ route, base, port, body, signal }: HttpRequest): Promise<HttpResponse> {
    const assets = join(this.root, 'dist', 'web');
    if (route.startsWith('GET assets/')) return asset(assets, route.slice('GET assets/'.length));
    if (route.startsWith('GET code/')) {
      const module = await this.project.code.moduleAt(route.slice('GET '.length));
      if (module !== undefined) return { type: 'text/javascript', body: module };
    }
    switch (route) {
      case 'GET ':
        return workbenchPage(base, assets);
      case 'POST state':
        return json<'state'>(this.state(port));
      case 'POST read':
        return json<'read'>(
          parseBody(SHAPES.read, body).paths.flatMap((path) => this.project.folder.read(path) ?? []),
        );
      case 'POST asset': {
        const { path, kind } = parseBody(SHAPES.asset, body);
        return json<'asset'>({ url: this.project.folder.assetUrl(path, kind) });
      }
      case 'POST write':
        return json<'write'>(this.write(parseBody(SHAPES.write, body)));
      case 'POST remove':
        this.project.folder.remove(parseBody(SHAPES.remove, body).path);
        return json<'remove'>({});
      case 'POST backUp': {
        const { path, text } = parseBody(SHAPES.backUp, body);
        return json<'backUp'>({ keptAt: this.project.folder.backUp(path, text) });
      }
      case 'POST code':
        return json<'code'>(await this.project.code.forPage());
      case 'POST check':
        return json<'check'>(await this.check(signal));
      case 'POST open':
        this.openOffered(parseBody(SHAPES.open, body).name);
        return json<'open'>({});
      case 'POST create':
        await this.create(parseBody(SHAPES.create, body));
        return json<'create'>({});
      case 'POST export':
        return json<'export'>({ html: await this.export(signal) });
      case 'POST simulate':
        return this.simulate(parseBody(SHAPES.simulate, body), signal);
      default:
        throw new HttpError(404, 'There is no such page.');
    }
  }

  private get project(): OpenProject {
    if (!this.isOpen()) throw new HttpError(409, 'There is no project yet.');
    return this.opened!;
  }

  /** A folder opens as soon as it has a project's file, and then stays open. */
  private isOpen(): boolean {
    const { path } = this;
    if (!this.opened && path !== undefined && opensAsProject(path)) {
      const folder = new ProjectFolder(path);
      const commands = new ProjectCommands(this.root, folder.root);
      this.opened = { folder, code: new CodeCache(folder), commands };
    }
    return this.opened !== undefined;
  }

  private state(port: number): FolderState {
    if (!this.isOpen()) {
      const folder = resolve(this.path ?? '.');
      return {
        folder,
        port,
        offer: this.offer(),
        versions: {},
        assetVersions: {},
        omissions: [],
        codeVersion: '',
      };
    }
    const { folder, code } = this.project;
    const { files, assetVersions, omissions } = folder.list();
    const versions = Object.fromEntries(files.map(({ path, version }) => [path, version]));
    return {
      folder: folder.root,
      port,
      versions,
      assetVersions,
      omissions,
      codeVersion: code.versionOf(files),
    };
  }

  private offer(): Offer {
    if (this.isOpen()) throw new HttpError(409, 'There is a project already.');
    const folder = this.path ?? '.';
    const projects = [...(isProject(folder) ? ['.'] : []), ...projectsIn(folder)];
    const needsName = this.path === undefined || projects.length > 0;
    return { templates: templateNames(this.root), projects, needsName };
  }

  private openOffered(name: string): void {
    if (!this.offer().projects.includes(name)) throw new InputError('There is no such project.');
    this.path = join(this.path ?? '.', name);
  }

  private async create({ template, name }: v.InferOutput<typeof SHAPES.create>): Promise<void> {
    const { templates, needsName } = this.offer();
    if (!templates.includes(template)) throw new InputError('There is no such template.');
    let path = this.path ?? '.';
    if (needsName) {
      if (!FOLDER_NAME.test(name))
        throw new InputError("A folder's name is letters, digits, spaces, - and _.");
      const parent = new ProjectFolder(path);
      parent.requireInside(join(parent.root, name));
      path = join(path, name);
    }
    await createProject(path, template, this.root);
    this.path = path;
  }

  private write({ path, text, ...options }: v.InferOutput<typeof SHAPES.write>): WriteResult {
    try {
      return { file: this.project.folder.write(path, text, options) };
    } catch (error) {
      if (error instanceof EncodingError) return { needsConversion: true };
      throw error;
    }
  }

  /** Code that does not compile, or that imports a file from outside the folder, is never run. */
  private async check(signal: AbortSignal): Promise<Finding[]> {
    const { errors } = await this.project.code.compiled();
    if (errors.length > 0) return errors.map((error) => ({ ...error, severity: 'error' }));
    return this.project.commands.check(signal);
  }

  private async export(signal: AbortSignal): Promise<string> {
    const error = (await this.check(signal)).find(({ severity }) => severity === 'error');
    if (!error) return this.project.commands.export(signal);
    const place = error.path ? `${placeText(error)}: ` : '';
    throw new InputError(`The game is not exported while it has errors. ${place}${error.message}`);
  }

  private async compiledCode(builtIn: string): Promise<Compiled> {
    const compiled = await this.project.code.compiled();
    const [error] = compiled.errors;
    if (error) throw new InputError(`${placeText(error)}: ${error.message}`);
    if (!compiled.game && !findGame(builtIn)) throw new InputError(unknownGame(builtIn));
    return compiled;
  }

  /** Only one simulation runs at a time. The page cancels it by closing the connection. */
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
    this.simulation = new AbortController();
    const signal = AbortSignal.any([gone, this.simulation.signal]);
    const pool = { workerPath: join(this.root, 'dist', 'worker.mjs'), signal };
    const body = async (send: (piece: string) => void) => {
      const tell = (progress: Progress) => send(`${JSON.stringify(progress)}\n`);
      try {
        await playInWorkers(job, { first: 1, last: games }, pool, (results) => tell({ results }));
      } catch (error) {
        if (!(error instanceof WorkerError)) throw error;
        tell({ results: sumOfResults([]), failure: error.message });
      }
    };
    return { type: 'application/x-ndjson', body };
  }
}
