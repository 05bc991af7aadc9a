import type { BuildOptions, Loader, PluginBuild } from 'esbuild';

/** The loader for a script, by the ending of its name. */
export function loaderOf(path: string): Loader {
  return /ts$/i.test(path) ? 'ts' : 'js';
}

/**
 * Compiles one script and leaves its imports as they are. Unlike esbuild's `transform`, this follows the
 * tsconfig.json that applies to the script. It gives nothing if the script has a mistake.
 */
export async function compileAlone(
  esbuild: PluginBuild['esbuild'],
  { path, contents }: { readonly path: string; readonly contents: string },
  options: Pick<BuildOptions, 'define' | 'keepNames' | 'sourcemap'>,
): Promise<{ code: string; sourceMap: string } | undefined> {
  const supply = (hooks: PluginBuild) =>
    hooks.onLoad({ filter: /./ }, () => ({ contents, loader: loaderOf(path) }));
  try {
    const { outputFiles = [] } = await esbuild.build({
      ...options,
      entryPoints: [path],
      // Beside the script, so that the paths in its source map are right.
      outfile: `${path}.js`,
      write: false,
      platform: 'neutral',
      logLevel: 'silent',
      plugins: [{ name: 'contents', setup: supply }],
    });
    const output = (ending: string) => outputFiles.find((file) => file.path.endsWith(ending))?.text ?? '';
    return { code: output('.js'), sourceMap: output('.map') };
  } catch {
    return undefined;
  }
}
