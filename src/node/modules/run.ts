import { createRequire, SourceMap } from 'node:module';
import { AUTHOR_FRAME, type CodePlace, placeOfError, placeText } from '../../game/plugins/plugin-error.js';
import { SpecError, type Written } from '../../game/spec-error.js';
import type { Bundle } from './bundle.js';
import { findWritten } from './find-written.js';
import type { ProvidedModules } from './sources.js';

type Exports = { readonly default?: unknown };
type BundleFunction = (
  require: (name: string) => unknown,
  deliver: (exports: Exports) => void,
) => Promise<void>;

/** The bundles that have run, by the script name that their stack frames have. */
const scripts = new Map<string, Bundle>();

/**
 * Runs a bundle afresh, and gives its default export. What its code throws, now or later, has its true
 * place in the stack, where `placeOfError` finds it.
 */
export async function runBundle(bundle: Bundle, provided: ProvidedModules): Promise<unknown> {
  const scriptName = `undercroft-bundle-${scripts.size}`;
  scripts.set(scriptName, bundle);
  Error.prepareStackTrace = formatStack;

  const nodeRequire = createRequire(bundle.absolutePath);
  const load = (name: string) => (Object.hasOwn(provided, name) ? provided[name] : nodeRequire(name));
  // biome-ignore lint/security/noGlobalEval: running the author's code is the point, and `vm` has no import()
  const run: BundleFunction = globalThis.eval(`${bundle.code}\n//# sourceURL=${scriptName}`);
  let exported: unknown;
  await run(Object.assign(load, nodeRequire), (exports) => {
    exported = exports.default;
  });
  // CommonJS that was compiled from an ES module has its default export one level down.
  return (exported as Exports | undefined)?.default ?? exported;
}

/** Where a word stands in the scripts that have run. Of a script that has run twice, the later text counts. */
export function placeOfWritten(written: Written): CodePlace | undefined {
  const files = [...scripts.values()].flatMap((bundle) => bundle.files);
  return findWritten([...new Map(files.map((file) => [file.path, file])).values()], written);
}

/** The place in an author's code that is to blame for an error, if there is one. */
export function placeOfMistake(error: unknown): CodePlace | undefined {
  return (error instanceof SpecError && placeOfWritten(error.written)) || placeOfError(error);
}

function formatStack(error: Error, frames: readonly NodeJS.CallSite[]): string {
  const lines = frames.map((frame) => `    at ${describeFrame(frame)}`);
  return [Error.prototype.toString.call(error), ...lines].join('\n');
}

function describeFrame(frame: NodeJS.CallSite): string {
  const bundle = scripts.get(frame.getScriptNameOrSourceURL() ?? '');
  if (!bundle) return String(frame);
  const payload = JSON.parse(bundle.sourceMap);
  const origin = new SourceMap(payload).findEntry(frame.getLineNumber()! - 1, frame.getColumnNumber()! - 1);
  if (!('originalSource' in origin)) return String(frame);
  const path = bundle.shownPaths[payload.sources.indexOf(origin.originalSource)];
  const [line, column] = [origin.originalLine + 1, origin.originalColumn + 1];
  const place = placeText({ path: path ?? origin.originalSource, line, column });
  return `${frame.getFunctionName() ?? '<anonymous>'} (${path ? AUTHOR_FRAME : ''}${place})`;
}
