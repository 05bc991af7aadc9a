import { realpathSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { isAbsolute, join, relative, sep } from 'node:path';
import { messageOf } from '../../content/problems.js';
import { hashText } from '../../engine/ecs/hash.js';
import { type CodePlace, placeText } from '../../game/plugins/plugin-error.js';
import { type Bundle, bundleModule } from '../../node/modules/bundle.js';
import { isScriptPath, ModuleError } from '../../node/modules/sources.js';
import type { ProjectFolder, StoredFile } from '../../node/workbench/project-folder.js';
import type { Code, Script } from '../../web/workbench/protocol.js';
import { GAME_FILES, isPluginPath } from '../folder.js';

/** A folder's game or its plugins, compiled. Only the page and the simulation's workers run these bundles. */
export interface Compiled {
  readonly game: Bundle | undefined;
  readonly plugins: readonly Bundle[];
  readonly errors: Code['errors'];
}

/** Compiles a folder's code, and again when it has changed. */
export class CodeCache {
  /** The files that the code has imported, which need not be scripts. */
  private readonly imported = new Set<string>();
  private latest: { readonly version: string; readonly compiled: Promise<Compiled> } | undefined;

  constructor(private readonly folder: ProjectFolder) {}

  versionOf(files: readonly StoredFile[]): string {
    const code = files.filter(({ path }) => isScriptPath(path) || this.imported.has(path));
    return hashText(JSON.stringify(code.map(({ path, version }) => [path, version])));
  }

  compiled(): Promise<Compiled> {
    const { files } = this.folder.list();
    const version = this.versionOf(files);
    if (this.latest?.version !== version) this.latest = { version, compiled: this.compile(files) };
    return this.latest.compiled;
  }

  async forPage(): Promise<Code> {
    const { game, plugins, errors } = await this.compiled();
    const scripts = (game ? [game] : plugins).map((bundle): Script => {
      return {
        path: this.shown(bundle.path),
        isGame: bundle === game,
        url: `code/${hashText(bundle.code)}.js`,
        lines: this.originsOf(bundle),
      };
    });
    return { scripts, errors };
  }

  /** The module at a script's `url`. Its lines are the bundle's own. */
  async moduleAt(url: string): Promise<string | undefined> {
    const { game, plugins } = await this.compiled();
    const bundle = (game ? [game] : plugins).find(({ code }) => url === `code/${hashText(code)}.js`);
    return bundle && `export default ${bundle.code.replace(/^"use strict";/, '')}`;
  }

  private async compile(files: readonly StoredFile[]): Promise<Compiled> {
    const { ENGINE_MODULES } = await import('../engine-modules.js');
    const game = GAME_FILES.map((name) => files.find(({ path }) => path === name)).find(Boolean);
    const entries = game ? [game] : files.filter(({ path }) => !path.includes('/') && isPluginPath(path));
    /** A script that another imports is a part of that plugin, and no plugin itself. */
    const parts = new Set<string>();
    const bundles: Bundle[] = [];
    const errors = new Map<string, Code['errors'][number]>();
    for (const { path, text } of entries) {
      const absolute = join(this.folder.root, path);
      const dependsOn = (other: string) => {
        this.folder.requireInside(other);
        this.imported.add(this.shown(other));
        if (other !== realpathSync(absolute)) parts.add(other);
      };
      try {
        bundles.push(await bundleModule({ path: absolute, text }, ENGINE_MODULES, dependsOn));
      } catch (error) {
        const place = error instanceof ModuleError ? error.place : undefined;
        const detail = error instanceof ModuleError ? error.detail : messageOf(error);
        const isOwn = place && files.some((file) => file.path === this.shown(place.path));
        const at = isOwn ? { ...place, path: this.shown(place.path) } : { path, line: 1, column: 1 };
        // A mistake in a part is met again in the plugin that imports it.
        errors.set(placeText(at), { ...at, message: detail });
      }
    }
    const plugins = game ? [] : bundles.filter(({ absolutePath }) => !parts.has(absolutePath));
    return { game: game && bundles[0], plugins, errors: [...errors.values()] };
  }

  private originsOf({ code, sourceMap, shownPaths }: Bundle): (CodePlace | null)[] {
    const payload = JSON.parse(sourceMap);
    const map = new SourceMap(payload);
    return code.split('\n').map((text, line) => {
      const origin = map.findEntry(line, Math.max(0, text.search(/\S/)));
      if (!('originalSource' in origin)) return null;
      const path = shownPaths[payload.sources.indexOf(origin.originalSource)];
      if (path === undefined) return null;
      return { path: this.shown(path), line: origin.originalLine + 1, column: origin.originalColumn + 1 };
    });
  }

  private shown(path: string): string {
    return (isAbsolute(path) ? relative(this.folder.root, path) : path).replaceAll(sep, '/');
  }
}
