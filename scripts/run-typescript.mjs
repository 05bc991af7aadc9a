// Runs a TypeScript file on Node 20, which cannot do so itself: `node scripts/run-typescript.mjs FILE ARGS...`.
import { mkdirSync, rmSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'esbuild';

/** Bundles the file, and calls its default export with `args`. */
export async function runTypeScript(path, args = []) {
  // Inside node_modules, so that the bundle finds the packages that it leaves out.
  const folder = resolve('node_modules/.cache/undercroft');
  const outfile = `${folder}/${basename(path, '.ts')}-${process.pid}.mjs`;
  mkdirSync(folder, { recursive: true });
  await build({
    entryPoints: [path],
    outfile,
    bundle: true,
    platform: 'node',
    format: 'esm',
    packages: 'external',
    // The templates import the engine by the package's name.
    alias: { undercroft: './src/index.ts', 'undercroft/kit': './src/kit.ts' },
    // For the packages that are loaded only when they are needed.
    banner: { js: "const require = (await import('node:module')).createRequire(import.meta.url);" },
  });
  try {
    const script = await import(pathToFileURL(outfile).href);
    await script.default(args);
  } finally {
    rmSync(outfile);
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  await runTypeScript(process.argv[2], process.argv.slice(3));
}
