import { InputError, messageOf } from '../../content/problems.js';

/** @internal A place in an author's code. */
export interface CodePlace {
  readonly path: string;
  readonly line: number;
  readonly column: number;
}

/** @internal The loader puts this before the path in each stack frame of an author's own code. */
export const AUTHOR_FRAME = 'author:';
const FRAME_PLACE = new RegExp(`^ +at .*? \\(${AUTHOR_FRAME}(.+):(\\d+):(\\d+)\\)$`, 'm');

/** @internal The innermost line of an author's code that an error has come through. */
export function placeOfError(error: unknown): CodePlace | undefined {
  const [, path, line, column] = (error instanceof Error && error.stack?.match(FRAME_PLACE)) || [];
  return path === undefined ? undefined : { path, line: Number(line), column: Number(column) };
}

/** @internal */
export function placeText({ path, line, column }: CodePlace): string {
  return `${path}:${line}:${column}`;
}

/** A plugin has thrown. The message names the plugin, and also the line if the stack shows a line. */
export class PluginError extends InputError {
  override readonly name = 'PluginError';
  /** @internal The file that `line` is in: the plugin's own file, or a file that the plugin imports. */
  readonly sourcePath: string;
  readonly line: number;
  readonly column: number;
  /** The message without its place. */
  readonly detail: string;

  /** @internal */
  constructor(
    readonly path: string,
    doing: string,
    cause: unknown,
    place = placeOfError(cause),
  ) {
    const sourcePath = place?.path ?? path;
    const detail = `the plugin ${sourcePath === path ? '' : `${path} `}failed ${doing}: ${messageOf(cause)}`;
    super(`${place ? placeText(place) : path}: error: ${detail}`, { cause });
    this.sourcePath = sourcePath;
    this.line = place?.line ?? 1;
    this.column = place?.column ?? 1;
    this.detail = detail;
  }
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
