import { CommandSet } from '../../../game/commands/command-set.js';
import type { GameDefinition } from '../../../game/definition.js';
import type { NamedPlugin, Plugin } from '../../../game/plugins/plugin-api.js';
import type { Client } from '../client.js';
import type { ProjectStorage } from '../files/project-storage.js';
import type { Finding, Script } from '../protocol.js';
import { findingsOfError, generalFinding } from './findings.js';

/** An author's code, once it has run in the page. */
export interface LoadedCode {
  readonly game?: GameDefinition | undefined;
  readonly plugins: readonly NamedPlugin[];
  readonly scripts: readonly Script[];
  readonly findings: readonly Finding[];
}

/** The page's own engine, by the names that an author imports. A second copy would have other components. */
export type EngineModules = ReadonlyMap<string, unknown>;

type Exports = { readonly default?: unknown };
type Runner = (require: (name: string) => unknown, deliver: (exports: Exports) => void) => Promise<void>;

const FROZEN =
  'This code has frozen the page, so it is not run again until it is changed. Look for an endless loop.';

/** Fetches an author's code from the server and runs it, whenever it has changed. */
export class CodeLoader {
  code: LoadedCode | undefined;
  version = '';
  private loading = Promise.resolve();

  constructor(
    private readonly client: Client,
    private readonly storage: ProjectStorage,
    private readonly modules: EngineModules,
    private readonly onLoad: () => void,
  ) {}

  /** Resolves once this version of the code has run, or the server has turned out to be away. */
  update(version: string): Promise<void> {
    if (version !== this.version) {
      this.version = version;
      this.loading = this.replaceCode(version);
    }
    return this.loading;
  }

  /** Runs work that calls the author's code. If it never returns, a mark stays, and the next page skips the code. */
  guard<T>(work: () => T): T {
    this.storage.set('running', this.version);
    try {
      return work();
    } finally {
      this.storage.set('running', undefined);
    }
  }

  private async replaceCode(version: string): Promise<void> {
    try {
      const frozen = { plugins: [], scripts: [], findings: [generalFinding(FROZEN)] };
      const code = this.storage.get('running') === version ? frozen : await this.load();
      if (version !== this.version) return;
      this.code = code;
      this.onLoad();
    } catch {
      // The code is fetched again when the server is back.
      this.version = '';
    }
  }

  private async load(): Promise<LoadedCode> {
    const { scripts, errors } = await this.client.call('code', {});
    const findings = errors.map((error): Finding => ({ ...error, severity: 'error' }));
    const plugins: NamedPlugin[] = [];
    let game: GameDefinition | undefined;
    for (const script of scripts) {
      try {
        const exported = await this.run(script);
        if (script.isGame) game = asGame(exported);
        else if (typeof exported === 'function')
          plugins.push({ path: script.path, setUp: exported as Plugin });
        else throw new Error('a plugin needs a default export that is a function');
      } catch (error) {
        findings.push(...findingsOfError(error, scripts, script.path));
      }
    }
    return { game, plugins, scripts, findings };
  }

  /** Runs a script, and gives its default export. */
  private async run({ url }: Script): Promise<unknown> {
    const load = (name: string) => {
      if (!this.modules.has(name)) throw new Error(`"${name}" needs Node, so a page cannot use it`);
      return this.modules.get(name);
    };
    const runner: Runner = (await import(this.client.base + url)).default;
    let exported: unknown;
    const deliver = (exports: Exports) => {
      exported = exports.default;
    };
    await this.guard(() => runner(load, deliver));
    // CommonJS that was compiled from an ES module has its default export one level down.
    return (exported as Exports | undefined)?.default ?? exported;
  }
}

function asGame(exported: unknown): GameDefinition {
  const game = exported as GameDefinition | undefined;
  if (game?.commands instanceof CommandSet) return game;
  throw new Error('it needs "export default defineGame({ ... })"');
}
