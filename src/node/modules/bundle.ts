import type { BuildFailure, BuildOptions } from 'esbuild';
import type { SourceFile } from '../../content/source.js';
import { PROVIDED, type ProvidedModules, Sources } from './sources.js';

/** An author's module with all that it imports. It is plain data, so it can be sent to a worker. */
export interface Bundle {
  /** The entry's path as the user gave it. */
  readonly path: string;
  readonly absolutePath: string;
  /** A JavaScript expression: an async function of `require` and of a callback that takes the exports. */
  readonly code: string;
  readonly sourceMap: string;
  /** For each source in the map, the path to show, if that source is the author's own. */
  readonly shownPaths: readonly (string | undefined)[];
  /** The author's own scripts, the entry first. */
  readonly files: readonly SourceFile[];
}

/**
 * Compiles an ES module, CommonJS or TypeScript, and runs none of it. `dependsOn` is told each path whose
 * change could change the outcome, even if that is a `ModuleError`.
 */
export async function bundleModule(
  entry: SourceFile,
  provided: ProvidedModules,
  dependsOn: (path: string) => void = () => {},
): Promise<Bundle> {
  const { build } = await import('esbuild');
  const sources = new Sources(entry, provided, dependsOn);
  const options = {
    stdin: {
      contents: `import * as all from ${JSON.stringify(sources.entryName)}; __undercroftExport(all);`,
      resolveDir: process.cwd(),
    },
    absWorkingDir: process.cwd(),
    outfile: 'bundle.js',
    write: false,
    bundle: true,
    platform: 'node',
    // A class keeps its name even where bundling has to rename its variable.
    keepNames: true,
    target: `node${process.versions.node}`,
    banner: { js: '(async function (require, __undercroftExport) {' },
    footer: { js: '})' },
    sourcemap: 'external',
    sourcesContent: false,
    metafile: true,
    logLevel: 'silent',
    plugins: [{ name: 'undercroft', setup: (hooks) => sources.setUp(hooks) }],
  } satisfies BuildOptions;
  // Only `iife` allows old CommonJS, as with octal numbers, and only `esm` a top-level await. Either way
  // nothing is left to import or export.
  const { outputFiles, metafile } = await build({ ...options, format: 'iife' })
    .catch(() => build({ ...options, format: 'esm' }))
    .catch((failure: Partial<BuildFailure>) => {
      throw failure.errors?.[0] ? sources.explain(failure.errors[0]) : failure;
    });

  const output = (ending: string) => outputFiles.find(({ path }) => path.endsWith(ending))!.text;
  const hasCommonJs = Object.entries(metafile.inputs).some(([path, { format }]) => {
    return format === 'cjs' && !path.startsWith(`${PROVIDED}:`);
  });
  const sourceMap = output('.map');
  const mapped = (JSON.parse(sourceMap) as { sources: string[] }).sources;
  return {
    path: entry.path,
    absolutePath: sources.entryPath,
    // ES modules are strict, but CommonJS may count on not being so.
    code: `${hasCommonJs ? '' : '"use strict";'}${output('.js')}`,
    sourceMap,
    shownPaths: mapped.map((url) => sources.shownPathOfUrl(url)),
    files: sources.files,
  };
}
