import { existsSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join, relative, resolve } from 'node:path';
import type { BuildFailure, Message, Plugin } from 'esbuild';
import { InputError } from '../../content/problems.js';
import { baseName } from '../../content/source.js';
import { readSource } from '../files.js';
import { compileAlone, loaderOf } from '../modules/compile-alone.js';
import { isScriptPath, ModuleError } from '../modules/sources.js';
import { findNodeOnlyUse } from './node-only.js';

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
  // As in the terminal, only `iife` allows old CommonJS, and only `esm` a top-level await.
  const buildAs = (format: 'iife' | 'esm', keepsNames: boolean) =>
    build({
      stdin: { contents: entry.join('\n'), resolveDir: assets },
      absWorkingDir: process.cwd(),
      write: false,
      bundle: true,
      minify: true,
      format,
      target: 'es2023',
      // The script is no module, and so cannot have `import.meta`.
      define: { 'import.meta.url': 'document.URL', UNDERCROFT_PREBUILT: 'true' },
      supported: { 'import-meta': false },
      legalComments: 'eof',
      metafile: true,
      logLevel: 'silent',
      plugins: [engineIn(assets), authorsFiles(assets, keepsNames, ownTexts)],
    });
  const { outputFiles, metafile } = await buildAs('iife', true)
    .catch(() => buildAs('esm', true))
    // Keeping names moves lines, so a mistake is located in the files as they are written.
    .catch(() => buildAs('esm', false))
    .catch((failure: Partial<BuildFailure>) => {
      throw failure.errors?.[0] ? errorOf(failure.errors[0]) : failure;
    });
  // ES modules are strict, but CommonJS may count on not being so.
  const hasCommonJs = Object.values(metafile.inputs).some(({ format }) => format === 'cjs');
  const inputs = Object.values(metafile.outputs).flatMap((output) => Object.keys(output.inputs));
  return {
    text: `${hasCommonJs ? '' : '"use strict";'}(async()=>{${outputFiles[0]!.text}})()`,
    ownTexts,
    assetsUsed: inputs.map((path) => relative(assets, path).replaceAll('\\', '/')),
  };
}

/** Gives an author's code the page's own engine. */
function engineIn(assets: string): Plugin {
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
    },
  };
}

/**
 * Reads an author's files as the programs do, and refuses what a page lacks. Their classes and functions keep their
 * names. The engine's do not, since that would slow every function that it makes.
 */
function authorsFiles(assets: string, keepsNames: boolean, ownTexts: string[]): Plugin {
  return {
    name: 'author',
    setup(hooks) {
      hooks.onLoad({ filter: /./, namespace: 'file' }, async ({ path }) => {
        if (!isScriptPath(path) || path.startsWith(assets)) return undefined;
        const script = { path, contents: readSource(path).text };
        ownTexts.push(script.contents);
        // A package often has code for Node that a browser never reaches.
        const isPackage = /(^|[\\/])node_modules[\\/]/.test(relative('.', path));
        const refusal = isPackage ? undefined : await findNodeOnlyUse(hooks.esbuild, script);
        if (refusal) return { errors: [refusal] };
        const named = keepsNames ? await compileAlone(hooks.esbuild, script, { keepNames: true }) : undefined;
        return { contents: named?.code ?? script.contents, loader: loaderOf(path) };
      });
    },
  };
}

function errorOf({ text, location }: Message): InputError {
  if (!location || location.file.endsWith('<stdin>')) return new InputError(text);
  const path = relative('.', location.file);
  return new ModuleError(path, text, { path, line: location.line, column: location.column + 1 });
}
