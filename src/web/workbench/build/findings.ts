import { FileError, messageOf, type Problem, type Problems } from '../../../content/problems.js';
import { PluginError } from '../../../game/plugins/plugin-error.js';
import type { Script } from '../protocol.js';

/** A problem with its file. One that belongs to no file has the path `''`. */
export interface Finding extends Problem {
  readonly path: string;
}

export function findingsIn(problems: Problems): Finding[] {
  return problems.files.flatMap((file) =>
    problems.report(file).problems.map((problem) => ({ ...problem, path: file.path })),
  );
}

export function generalFinding(message: string, severity: Finding['severity'] = 'error'): Finding {
  return { severity, path: '', line: 1, column: 1, message };
}

/** What was thrown, at the innermost line of the author's code that it has come through. */
export function findingsOfError(error: unknown, scripts: readonly Script[], suspect = ''): Finding[] {
  if (error instanceof FileError)
    return error.problems.map(({ file, ...problem }) => ({ ...problem, path: file }));
  const isPlugins = error instanceof PluginError;
  const cause = isPlugins ? error.cause : error;
  const frames = (cause instanceof Error ? (cause.stack ?? '') : '').matchAll(/(code\/\w+\.js):(\d+):/g);
  const places = Array.from(
    frames,
    ([, url, line]) => scripts.find((script) => script.url === url)?.lines[Number(line) - 1],
  );
  const finding = generalFinding(isPlugins ? error.detail : messageOf(error));
  return [{ ...finding, path: isPlugins ? error.path : suspect, ...places.find(Boolean) }];
}
