import { FileError, messageOf, type Problems } from '../../../content/problems.js';
import { PluginError } from '../../../game/plugins/plugin-error.js';
import type { Finding, Script } from '../protocol.js';

export function findingsIn(problems: Problems): Finding[] {
  return problems.files.flatMap((file) =>
    problems.report(file).problems.map((problem) => ({ ...problem, path: file.path })),
  );
}

export function generalFinding(message: string, severity: Finding['severity'] = 'error'): Finding {
  return { severity, path: '', line: 1, column: 1, message };
}

/** Findings for a thrown error, at the innermost line of the author's code in its stack. */
export function findingsOfError(error: unknown, scripts: readonly Script[], suspect = ''): Finding[] {
  if (error instanceof FileError)
    return error.problems.map(({ file, ...problem }) => ({ ...problem, path: file }));
  const isFromPlugin = error instanceof PluginError;
  const cause = isFromPlugin ? error.cause : error;
  const frames = (cause instanceof Error ? (cause.stack ?? '') : '').matchAll(/(code\/\w+\.js):(\d+):/g);
  const places = Array.from(
    frames,
    ([, url, line]) => scripts.find((script) => script.url === url)?.lines[Number(line) - 1],
  );
  const finding = generalFinding(isFromPlugin ? error.detail : messageOf(error));
  return [{ ...finding, path: isFromPlugin ? error.path : suspect, ...places.find(Boolean) }];
}
