import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { SourceFile } from '../content/source.js';
import type { NamedPlugin, Plugin } from '../game/plugin-api.js';
import { PluginError } from '../game/plugin-error.js';

const HAS_IMPORTS = /^\s*import\b|\bimport(\s*\(|\.meta\b)|\bfrom\s*['"]\./m;
const IS_COMMONJS = /^\s*module\.exports\b/m;

// Node keeps a module for good, so `check --watch` has to ask for each edit under a new address.
let importCount = 0;

export function isPluginPath(path: string): boolean {
  return /\.[cm]?[jt]s$/i.test(path);
}

/**
 * Node reads a `.js` file as the nearest package.json says, which may rule out `export default`. A
 * plugin that imports nothing is loaded from its text instead, and so works in any folder.
 */
function addressOf({ path, text }: SourceFile): string {
  const fileUrl = pathToFileURL(resolve(path)).href;
  if (HAS_IMPORTS.test(text) || IS_COMMONJS.test(text)) return `${fileUrl}?load=${importCount++}`;
  return `data:text/javascript,${encodeURIComponent(`${text}\n//# sourceURL=${fileUrl}`)}`;
}

/** Runs a plugin's module. Only ever called for a file that `--mod` names. */
export async function importPlugin(file: SourceFile): Promise<NamedPlugin> {
  if (/ts$/i.test(file.path)) {
    throw new PluginError(file.path, 'to load', 'it must be JavaScript; compile it first');
  }
  let setUp: unknown;
  try {
    setUp = ((await import(addressOf(file))) as { default?: unknown }).default;
  } catch (error) {
    throw new PluginError(
      file.path,
      'to load',
      error,
      error instanceof SyntaxError ? findSyntaxError(file) : undefined,
    );
  }
  if (typeof setUp === 'function') return { path: file.path, setUp: setUp as Plugin };
  throw new PluginError(file.path, 'to load', 'it needs a default export that is a function');
}

/** A failed import does not say where its syntax error is, but `node --check` does. */
function findSyntaxError({ text }: SourceFile): [number, number] | undefined {
  const { stderr } = spawnSync(process.execPath, ['--input-type=module', '--check'], {
    input: text,
    encoding: 'utf8',
  });
  const [, line, indent = ''] = stderr.match(/^\[stdin\]:(\d+)\n.*\n([ \t]*)/) ?? [];
  return line ? [Number(line), indent.length + 1] : undefined;
}
