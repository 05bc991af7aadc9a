import { existsSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { dirname, isAbsolute, relative, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Message, OnLoadResult, PluginBuild } from 'esbuild';
import { InputError } from '../../content/problems.js';
import type { SourceFile } from '../../content/source.js';
import { type CodePlace, placeText } from '../../game/plugins/plugin-error.js';
import { readSource, realPathOf } from '../files.js';
import { compileAlone, loaderOf } from './compile-alone.js';

/** What an author's code gets for a name such as `undercroft`, whatever is installed beside it. */
export type ProvidedModules = Readonly<Record<string, object>>;

/** An author's module cannot be compiled. */
export class ModuleError extends InputError {
  constructor(
    path: string,
    readonly detail: string,
    readonly place: CodePlace | undefined,
  ) {
    super(`${place ? placeText(place) : path}: error: ${detail}`);
  }
}

const SCRIPT = /\.[cm]?[jt]s$/i;
const ASKS_FOR_ITS_PLACE = /import\.meta|__dirname|__filename/;
const ENTRY = 'undercroft:entry';
export const PROVIDED = 'provided';

export function isScriptPath(path: string): boolean {
  return SCRIPT.test(path);
}

/** Finds and reads the files of one bundle. */
export class Sources {
  readonly entryPath: string;
  /** The author's own scripts, by absolute path. Packages are not among them. */
  private readonly own = new Map<string, SourceFile>();
  private readonly searchedFolders = new Set<string>();

  constructor(
    private readonly entry: SourceFile,
    private readonly provided: ProvidedModules,
    private readonly dependsOn: (path: string) => void,
  ) {
    // Imports start from where a linked file really is.
    this.entryPath = realPathOf(entry.path);
    this.own.set(this.entryPath, entry);
  }

  /**
   * What to import the entry as. esbuild applies tsconfig.json only to a file that it has found by its path. Any other
   * entry goes by a name, so that its syntax decides what kind of module it is, and not a package.json nearby.
   */
  get entryName(): string {
    return loaderOf(this.entryPath) === 'ts' && existsSync(this.entryPath) ? this.entryPath : ENTRY;
  }

  setUp(hooks: PluginBuild): void {
    hooks.onResolve({ filter: /./ }, ({ path, resolveDir, namespace }) => {
      if (path === ENTRY) return { path: this.entryPath };
      if (namespace === PROVIDED) return { path, external: true };
      if (Object.hasOwn(this.provided, path) || isBuiltin(path)) return { path, namespace: PROVIDED };
      if (path.startsWith('.')) this.searchedFolders.add(dirname(resolve(resolveDir, path)));
      return undefined;
    });
    hooks.onLoad({ filter: /./, namespace: PROVIDED }, ({ path }) => ({ contents: this.standIn(path) }));
    hooks.onLoad({ filter: /./, namespace: 'file' }, ({ path }) => this.load(path, hooks));
  }

  shownPathOfUrl(url: string): string | undefined {
    const href = decodeURI(new URL(url, pathToFileURL('bundle.js')).href);
    return [...this.own].find(([path]) => decodeURI(pathToFileURL(path).href) === href)?.[1].path;
  }

  get files(): SourceFile[] {
    return [...this.own.values()];
  }

  explain({ text, location }: Message): ModuleError {
    // The mistake may be mended by making a file, so the searched folders are watched.
    for (const folder of this.searchedFolders) this.dependsOn(folder);
    const detail = text.replace(`"${PROVIDED}:`, '"');
    if (!location || location.file === '<stdin>') return new ModuleError(this.entry.path, detail, undefined);
    // esbuild counts a column in bytes.
    const column = Buffer.from(location.lineText).toString('utf8', 0, location.column).length + 1;
    const path = this.own.get(resolve(location.file))?.path ?? location.file;
    return new ModuleError(this.entry.path, detail, { path, line: location.line, column });
  }

  /** The engine's exports are listed, so that a misspelt one is an error at its import. */
  private standIn(name: string): string {
    const module = `require(${JSON.stringify(name)})`;
    if (isBuiltin(name)) return `module.exports = ${module};`;
    return `export const { ${Object.keys(this.provided[name]!).join(', ')} } = ${module};`;
  }

  private async load(path: string, { esbuild }: PluginBuild): Promise<OnLoadResult | undefined> {
    const isOwn = path === this.entryPath || !/[\\/]node_modules[\\/]/.test(path);
    if (isOwn) this.dependsOn(path);
    if (!isScriptPath(path) && path !== this.entryPath) return undefined;
    const contents = isOwn ? this.readOwn(path).text : readFileSync(path, 'utf8');
    const loader = loaderOf(path);
    if (!ASKS_FOR_ITS_PLACE.test(contents)) return { contents, loader };
    // In a bundle a file no longer knows where it is, so that is written into it.
    const placed = await compileAlone(
      esbuild,
      { path, contents },
      { define: placeOfFile(path), sourcemap: 'inline' },
    );
    // If the file has a mistake, the build meets it too, and reports it.
    return { contents: placed?.code ?? contents, loader };
  }

  private readOwn(path: string): SourceFile {
    const file = this.own.get(path) ?? readSource(isAbsolute(this.entry.path) ? path : relative('.', path));
    this.own.set(path, file);
    return file;
  }
}

function placeOfFile(path: string): Record<string, string> {
  const [filename, folder] = [JSON.stringify(path), JSON.stringify(dirname(path))];
  const url = JSON.stringify(pathToFileURL(path).href);
  return {
    'import.meta': `{ "url": ${url}, "filename": ${filename}, "dirname": ${folder} }`,
    __filename: filename,
    __dirname: folder,
  };
}
