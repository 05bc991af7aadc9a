import { SourceMap } from 'node:module';
import type { PartialMessage, PluginBuild } from 'esbuild';
import { compileAlone } from '../modules/compile-alone.js';

const NODE_NAMES = [
  'process',
  'Buffer',
  'global',
  'setImmediate',
  '__dirname',
  '__filename',
  'import.meta.dirname',
  'import.meta.filename',
];
/** A page's content security policy allows no code that is made from text. */
const EVALUATORS = ['eval', 'Function'];
const NAMES = [...NODE_NAMES, ...EVALUATORS];

const MARK = '__undercroftGlobal';
const SUSPECT = new RegExp(`\\b(${NAMES.join('|')})\\b`);
const MARKED = new RegExp(`(typeof )?${MARK}(\\d+)(\\(?)`, 'g');

/**
 * Finds the first use of a global that a page lacks. A script that asks for the `typeof` a name is trusted with it.
 * esbuild marks the uses, since it knows which names are the script's own.
 */
export async function findNodeOnlyUse(
  esbuild: PluginBuild['esbuild'],
  script: { readonly path: string; readonly contents: string },
): Promise<PartialMessage | undefined> {
  if (!SUSPECT.test(script.contents)) return undefined;
  const define = Object.fromEntries(NAMES.map((name, index) => [name, `${MARK}${index}`]));
  const marked = await compileAlone(esbuild, script, { define, sourcemap: 'external' });
  if (!marked) return undefined;
  const uses = [...marked.code.matchAll(MARKED)].map(({ 1: guard, 2: number, 3: bracket, index }) => ({
    name: NAMES[Number(number)]!,
    isGuard: guard !== undefined,
    isCall: bracket !== '',
    index,
  }));
  const guarded = uses.filter(({ isGuard }) => isGuard).map(({ name }) => name);
  const use = uses.find(({ name, isCall }) => (EVALUATORS.includes(name) ? isCall : !guarded.includes(name)));
  if (!use) return undefined;

  const before = marked.code.slice(0, use.index).split('\n');
  const origin = new SourceMap(JSON.parse(marked.sourceMap)).findEntry(
    before.length - 1,
    before.at(-1)!.length,
  );
  const place =
    'originalLine' in origin ? { line: origin.originalLine + 1, column: origin.originalColumn } : {};
  const text = EVALUATORS.includes(use.name)
    ? `"${use.name}" makes code from text, which a page does not allow`
    : `"${use.name}" needs Node, so a page cannot use it`;
  return { text, location: { file: script.path, ...place } };
}
