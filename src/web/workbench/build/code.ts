import { CommandSet } from '../../../game/commands/command-set.js';
import type { GameDefinition } from '../../../game/definition.js';
import type { NamedPlugin, Plugin } from '../../../game/plugins/plugin-api.js';
import type { Client } from '../client.js';
import type { Script } from '../protocol.js';
import { type Finding, findingsOfError } from './findings.js';

/** An author's code, once it has run in the page. */
export interface LoadedCode {
  readonly game?: GameDefinition | undefined;
  readonly plugins: readonly NamedPlugin[];
  readonly scripts: readonly Script[];
  readonly findings: readonly Finding[];
}

/** Runs what may never return. */
export type FreezeGuard = <T>(work: () => T) => T;

type Exports = { readonly default?: unknown };
type Runner = (require: (name: string) => unknown, deliver: (exports: Exports) => void) => Promise<void>;

export async function loadCode(client: Client, watch: FreezeGuard): Promise<LoadedCode> {
  const { scripts, errors } = await client.call('code', {});
  const findings = errors.map((error): Finding => ({ ...error, severity: 'error' }));
  const plugins: NamedPlugin[] = [];
  let game: GameDefinition | undefined;
  for (const script of scripts) {
    try {
      const exported = await run(script, client.base, watch);
      if (script.isGame) game = asGame(exported);
      else if (typeof exported === 'function') plugins.push({ path: script.path, setUp: exported as Plugin });
      else throw new Error('a plugin needs a default export that is a function');
    } catch (error) {
      findings.push(...findingsOfError(error, scripts, script.path));
    }
  }
  return { game, plugins, scripts, findings };
}

function asGame(exported: unknown): GameDefinition {
  const game = exported as GameDefinition | undefined;
  if (game?.commands instanceof CommandSet) return game;
  throw new Error('it needs "export default defineGame({ ... })"');
}

/** The script gets the page's own engine, so that its `Position` is the game's. */
async function run({ url, imports }: Script, base: string, watch: FreezeGuard): Promise<unknown> {
  const provided = new Map<string, unknown>();
  for (const name of imports.filter((name) => /^undercroft(?!\/node)(\/\w+)?$/.test(name))) {
    provided.set(name, await import(`${base}assets/${name}.js`));
  }
  const load = (name: string) => {
    if (!provided.has(name)) throw new Error(`"${name}" needs Node, so a page cannot use it`);
    return provided.get(name);
  };
  const runner: Runner = (await import(base + url)).default;
  let exported: unknown;
  await watch(() =>
    runner(load, (exports) => {
      exported = exports.default;
    }),
  );
  // CommonJS that was compiled from an ES module has its default export one level down.
  return (exported as Exports | undefined)?.default ?? exported;
}
