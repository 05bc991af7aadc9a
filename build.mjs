// grammar/ and configs/ -> the generated/ folders in src/; src/ -> dist/. `--programs` stops before the library.
import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import peggy from 'peggy';
import { bundleWeb, ICON_NOTICE, writeIconNames } from './scripts/build-web.mjs';
import { runTypeScript } from './scripts/run-typescript.mjs';

process.chdir(fileURLToPath(new URL('.', import.meta.url)));
const manifest = JSON.parse(readFileSync('package.json', 'utf8'));

const bundling = {
  bundle: true,
  target: 'node20',
  mainFields: ['module', 'main'],
  external: Object.keys(manifest.dependencies),
  // The browser build of yaml is the same parser as ES modules, without its `require('process')`.
  alias: { yaml: './node_modules/yaml/browser/index.js' },
  define: { UNDERCROFT_VERSION: JSON.stringify(manifest.version) },
  // As a literal, string-width's emoji pattern is compiled at every start, used or not.
  supported: { 'regexp-set-notation': false },
  metafile: true,
  logLevel: 'warning',
};
const NOTICE = '// Undercroft, MIT licence. It bundles bitecs (MPL-2.0) and others: see dist/NOTICES.md.';

const CLASSES_GRAMMARS = ['dungeon', 'story'];

function compileGrammars() {
  for (const file of readdirSync('grammar')) {
    const options = { output: 'source', format: 'es', grammarSource: file };
    const source = peggy.generate(readFileSync(`grammar/${file}`, 'utf8'), options);
    const name = basename(file, '.peggy');
    const folder = CLASSES_GRAMMARS.includes(name) ? 'src/games/classes/generated' : 'src/generated';
    writeFileSync(`${folder}/${name}.js`, source);
    writeFileSync(`${folder}/${name}.d.ts`, readFileSync('scripts/parser.d.ts'));
  }
}

const DECODERS = [
  'chardet',
  '@exodus/bytes/encoding.js',
  '@exodus/bytes/single-byte.js',
  '@exodus/bytes/multi-byte.js',
];

/** The decoders are larger than all the rest of `a2`, and few files need them, so they get a file of their own. */
const decodersApart = {
  name: 'decoders apart',
  setup(hooks) {
    const apart = { path: './decoders.cjs', external: true };
    hooks.onResolve({ filter: /^(chardet|@exodus)/ }, ({ path }) =>
      DECODERS.includes(path) ? apart : undefined,
    );
  },
};

function bundleDecoders() {
  const contents = DECODERS.map((name) => `export * from '${name}';`).join('\n');
  return build({
    ...bundling,
    stdin: { contents, resolveDir: '.' },
    outfile: 'dist/decoders.cjs',
    platform: 'node',
  });
}

const MAP_LIBRARIES = 'src/game/levels/tiled/libraries.ts';

/** Few games read Tiled's files, so a program gets stand-ins that load those libraries on the first call. */
const mapLibrariesApart = {
  name: 'map libraries apart',
  setup(hooks) {
    hooks.onResolve({ filter: /^\.\/map-libraries\.cjs$/ }, () => ({ external: true }));
    hooks.onLoad({ filter: /tiled[\\/]libraries\.ts$/ }, ({ path }) => {
      const standIns = [...readFileSync(path, 'utf8').matchAll(/^export function (\w+)/gm)].map(
        ([, name]) => `export const ${name} = (...args) => require('./map-libraries.cjs').${name}(...args);`,
      );
      return { contents: standIns.join('\n') };
    });
  },
};

function bundleMapLibraries() {
  return build({
    ...bundling,
    entryPoints: [MAP_LIBRARIES],
    outfile: 'dist/map-libraries.cjs',
    platform: 'node',
  });
}

/** CommonJS, because Node starts it sooner than an ES module. */
function bundlePrograms(names, options = {}) {
  return build({
    ...bundling,
    ...options,
    entryPoints: names.map((name) => `src/cli/${name}.ts`),
    plugins: [decodersApart, mapLibrariesApart],
    outdir: 'dist',
    outExtension: { '.js': '.cjs' },
    platform: 'node',
    format: 'cjs',
    banner: { js: `#!/usr/bin/env node\n${NOTICE}` },
  });
}

/** The pool imports its worker, and Node would first scan a whole CommonJS bundle for its exports. */
function writeWorkerEntry() {
  const lines = [
    "import { createRequire } from 'node:module';",
    "export const { play, solve } = createRequire(import.meta.url)('./worker.cjs');",
  ];
  writeFileSync('dist/worker.mjs', `${lines.join('\n')}\n`);
}

/** The entries share their chunks, so that a component is the same object whichever exports it. */
function bundleLibrary() {
  const entries = Object.values(manifest.exports).filter((entry) => entry.types);
  return build({
    ...bundling,
    entryPoints: entries.map(({ types }) => types.replace('./dist/types/', 'src/').replace('.d.ts', '.ts')),
    outbase: 'src',
    outdir: 'dist/lib',
    platform: 'neutral',
    // chardet names `fs` without its prefix, in a function that is never called.
    external: [...bundling.external, 'node:*', 'fs'],
    format: 'esm',
    splitting: true,
    banner: { js: NOTICE },
  });
}

function writeDeclarations() {
  const compiler = JSON.parse(readFileSync('node_modules/typescript/package.json', 'utf8')).bin.tsc;
  execFileSync(process.execPath, [`node_modules/typescript/${compiler}`, '-p', 'tsconfig.build.json'], {
    stdio: 'inherit',
  });
}

/** The licence of every package that has ended up in a bundle. */
function writeNotices(bundles) {
  const inputs = bundles.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  const folders = new Set(
    inputs.flatMap((path) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []),
  );
  const notices = [...folders].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
    const file = readdirSync(folder).find((candidate) => /^licen[cs]e/i.test(candidate));
    const source = `Its source is the npm package \`${name}@${version}\`, bundled unchanged.`;
    return `## ${name} ${version} (${license})\n\n${source}\n\n${readFileSync(`${folder}/${file}`, 'utf8').trim()}\n`;
  });
  writeFileSync('dist/NOTICES.md', ['# Bundled software\n', ...notices, ICON_NOTICE].join('\n'));
}

try {
  if (existsSync('dist')) rmSync('dist', { recursive: true });
  for (const folder of ['src', ...readdirSync('src/games').map((game) => `src/games/${game}`)]) {
    rmSync(`${folder}/generated`, { recursive: true, force: true });
    mkdirSync(`${folder}/generated`);
  }
  compileGrammars();
  writeIconNames();
  await runTypeScript('scripts/embed-files.ts');
  await runTypeScript('scripts/embed-content.ts');
  const programs = await bundlePrograms(['undercroft', 'dkong', 'worker']);
  // Most of a short game of a2 is spent on reading the program, so a2 is made as small as it can be.
  await bundlePrograms(['a2'], {
    minify: true,
    define: { ...bundling.define, UNDERCROFT_PREBUILT: 'true', UNDERCROFT_NO_EFFECTS: 'true' },
  });
  writeWorkerEntry();
  await bundleDecoders();
  await bundleMapLibraries();
  const web = await bundleWeb(bundling, manifest);
  // npm sets this only when it links a program, and a clone may be rebuilt after that.
  for (const path of Object.values(manifest.bin)) chmodSync(path, 0o755);
  if (!process.argv.includes('--programs')) {
    writeNotices([programs, web, await bundleLibrary()]);
    writeDeclarations();
    await runTypeScript('scripts/write-mod-schema.ts');
  }
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
