import { existsSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join, relative, resolve } from 'node:path';
import type { BuildFailure, Message, Plugin } from 'esbuild';
import { InputError } from '../../content/problems.js';
import { baseName } from '../../content/source.js';
import { readSource } from '../files.js';
import { isScriptPath } from '../modules/sources.js';

/** The code of a game. */
export interface GameCode {
  /** A built-in game by its name, or the path of an author's `game.ts`. */
  readonly game: { readonly name: string } | { readonly path: string };
  readonly pluginPaths: readonly string[];
}

export interface PageScript {
  readonly text: string;
  /** The sources of the author's own code. */
  readonly ownTexts: readonly string[];
  /** The files of the assets' folder that went into it. */
  readonly assetsUsed: readonly string[];
}

/** The player with one game and its plugins, and nothing that they do not use. `assets` is dist/web/. */
export async function bundlePage({ game, pluginPaths }: GameCode, assets: string): Promise<PageScript> {
  const { build } = await import('esbuild');
  const from = (...path: string[]) => `from ${JSON.stringify(resolve(...path))};`;
  const plugins = pluginPaths.map(
    (path, index) => `{ path: ${JSON.stringify(baseName(path))}, setUp: plugin${index} }`,
  );
  const entry = [
    `import { startPage } ${from(assets, 'page.js')}`,
    'path' in game
      ? `import game ${from(game.path)}`
      : `import { ${game.name} as game } ${from(assets, 'games', `${game.name}.js`)}`,
    ...pluginPaths.map((path, index) => `import plugin${index} ${from(path)}`),
    `startPage(game, [${plugins.join(', ')}]);`,
  ];
  const ownTexts: string[] = [];
  const { outputFiles, metafile } = await build({
    stdin: { contents: entry.join('\n'), resolveDir: assets },
    absWorkingDir: process.cwd(),
    write: false,
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'es2023',
    legalComments: 'eof',
    metafile: true,
    logLevel: 'silent',
    plugins: [engineIn(assets, ownTexts)],
  }).catch((failure: Partial<BuildFailure>) => {
    throw failure.errors?.[0] ? new InputError(describe(failure.errors[0])) : failure;
  });
  const inputs = Object.keys(metafile.inputs);
  return {
    text: outputFiles[0]!.text,
    ownTexts,
    assetsUsed: inputs.map((path) => relative(assets, path).replaceAll('\\', '/')),
  };
}

/** Gives an author's code the page's own engine, and reads its files as the programs do. */
function engineIn(assets: string, ownTexts: string[]): Plugin {
  return {
    name: 'undercroft',
    setup(hooks) {
      hooks.onResolve({ filter: /^[^./]/ }, ({ path }) => {
        const isEngine = /^undercroft(\/\w+)?$/.test(path);
        const entry = join(assets, `${path}.js`);
        if (isEngine && existsSync(entry)) return { path: entry };
        if (!isEngine && !isBuiltin(path)) return undefined;
        return { errors: [{ text: `"${path}" needs Node, so a page cannot use it` }] };
      });
      hooks.onLoad({ filter: /./, namespace: 'file' }, ({ path }) => {
        if (!isScriptPath(path) || path.startsWith(assets)) return undefined;
        const contents = readSource(path).text;
        ownTexts.push(contents);
        return { contents, loader: /ts$/i.test(path) ? 'ts' : 'js' };
      });
    },
  };
}

function describe({ text, location }: Message): string {
  if (!location || location.file.endsWith('<stdin>')) return text;
  return `${location.file}:${location.line}:${location.column + 1}: error: ${text}`;
}
