import { FileError, InputError, messageOf } from '../content/problems.js';
import { LimitError } from '../engine/ecs/entity.js';
import { PluginError, placeText } from '../game/plugins/plugin-error.js';
import { SpecError } from '../game/spec-error.js';
import { AccessError } from '../node/files.js';
import { placeOfMistake } from '../node/modules/run.js';
import { ModuleError } from '../node/modules/sources.js';
import { OutputError, printToStderr } from '../node/terminal/output.js';
import { UsageError } from '../project/usage.js';

/** 130 is what a shell expects of a program that Ctrl-C has ended. */
export const EXIT = { success: 0, failure: 1, usage: 2, interrupted: 130 } as const;

/** Says what went wrong, never with a stack trace, and gives the exit code. */
export function reportFailure(error: unknown): number {
  if (error instanceof OutputError && error.isClosedPipe) return EXIT.success;
  printToStderr(failureText(error));
  return error instanceof UsageError ? EXIT.usage : EXIT.failure;
}

export function failureText(error: unknown): string {
  const startsWithPlace = [FileError, AccessError, PluginError, ModuleError].some(
    (kind) => error instanceof kind,
  );
  const isExpected = [InputError, UsageError, OutputError, LimitError].some((kind) => error instanceof kind);
  if (startsWithPlace) return `${messageOf(error)}\n`;
  if (isExpected && !(error instanceof SpecError)) return `error: ${messageOf(error)}\n`;
  // An author's timer, say, throws outside of any step.
  const place = placeOfMistake(error);
  return `${place ? `${placeText(place)}: error` : isExpected ? 'error' : 'internal error'}: ${messageOf(error)}\n`;
}
