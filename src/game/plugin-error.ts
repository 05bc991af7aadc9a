import { InputError, messageOf } from '../content/problems.js';
import { baseName } from '../content/source.js';

/** A plugin has thrown. The message names it, and the line if the stack shows one. */
export class PluginError extends InputError {
  override readonly name = 'PluginError';
  readonly line: number;
  readonly column: number;
  /** The message without its place. */
  readonly detail: string;

  /** @internal */
  constructor(
    readonly path: string,
    doing: string,
    cause: unknown,
    place = placeInStack(path, cause),
  ) {
    const detail = `the plugin failed ${doing}: ${messageOf(cause)}`;
    super(`${[path, ...(place ?? [])].join(':')}: error: ${detail}`, { cause });
    [this.line, this.column] = place ?? [1, 1];
    this.detail = detail;
  }
}

function placeInStack(path: string, error: unknown): [number, number] | undefined {
  const names = [baseName(path), encodeURI(baseName(path))];
  const stack = error instanceof Error ? (error.stack ?? '') : '';
  for (const frame of stack.split('\n')) {
    const [, file, line, column] = frame.match(/^\s+at (.*?)(?:\?[^:]*)?:(\d+):(\d+)\)?$/) ?? [];
    if (names.some((name) => file?.endsWith(`/${name}`))) return [Number(line), Number(column)];
  }
  return undefined;
}

/** Runs a plugin's code, so that whatever it throws comes out under the plugin's name. */
export function blaming<T>(path: string, doing: string, run: () => T): T {
  try {
    const result = run();
    if (!(result instanceof Promise)) return result;
    result.catch(() => {});
    throw new Error('it returned a promise, but a step cannot wait; leave out "async"');
  } catch (error) {
    throw error instanceof PluginError ? error : new PluginError(path, doing, error);
  }
}
