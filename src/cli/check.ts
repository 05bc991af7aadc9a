import type { Problems } from '../content/problems.js';
import { print, printJson, printToStderr } from '../node/terminal/output.js';
import { Watcher } from '../node/watcher.js';
import { Checker } from '../project/checking/checker.js';
import type { Verdict } from '../project/checking/findings.js';
import { UsageError } from '../project/usage.js';
import { plural } from '../text/words.js';
import { EXIT } from './failure.js';

export interface CheckFlags {
  readonly mod?: readonly string[];
  readonly game?: string;
  readonly json?: boolean;
  readonly draw?: boolean;
  readonly watch?: boolean;
}

export async function check(paths: readonly string[], flags: CheckFlags): Promise<number> {
  const watched = [...paths, ...(flags.mod ?? [])];
  if (watched.length === 0) throw new UsageError('name at least one file or folder to check');
  if (!flags.watch) return checkOnce(paths, flags);

  const watcher = new Watcher(watched);
  for (;;) {
    const changed = watcher.nextChange();
    await checkOnce(paths, flags, watcher.add);
    printToStderr(`[${new Date().toLocaleTimeString()}] Watching for changes; Ctrl-C stops.\n\n`);
    await changed;
  }
}

async function checkOnce(
  paths: readonly string[],
  flags: CheckFlags,
  watch?: (path: string) => void,
): Promise<number> {
  const checker = new Checker(watch);
  const verdicts = await checker.run({ paths, mods: flags.mod, game: flags.game });
  if (flags.json) printJson(verdicts.map((verdict) => toJson(verdict, checker.problems)));
  else for (const verdict of verdicts) printVerdict(verdict, checker.problems, flags.draw ?? false);
  const likelier = checker.likelierGame();
  if (likelier) {
    printToStderr(`note: this would suit ${likelier.title}; add --game ${likelier.name}\n`);
  }
  return verdicts.every((verdict) => verdict.inspection) ? EXIT.success : EXIT.failure;
}

function toJson({ file, inspection }: Verdict, found: Problems): object {
  const { problems, omitted } = found.report(file);
  const valid = inspection !== undefined;
  return {
    file: file.path,
    valid,
    problems,
    ...(omitted > 0 && { omitted }),
    entities: inspection?.entities() ?? [],
  };
}

function printVerdict({ file, inspection }: Verdict, problems: Problems, draws: boolean): void {
  printToStderr(problems.format([file]));
  const counts = (['error', 'warning'] as const)
    .filter((severity) => problems.count(file, severity) > 0)
    .map((severity) => plural(problems.count(file, severity), severity));
  const verdict = inspection ? [`ok, ${inspection.summary}`, ...counts] : ['not valid', ...counts];
  print(`${file.path}: ${verdict.join(', ')}\n${(draws && inspection?.drawing()) || ''}`);
}
