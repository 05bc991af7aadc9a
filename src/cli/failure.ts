import { FileError, InputError, messageOf } from '../content/problems.js';
import { LimitError } from '../engine/ecs/entity.js';
import { PluginError, placeText } from '../game/plugins/plugin-error.js';
import { SpecError } from '../game/spec-error.js';
import { AccessError } from '../node/files.js';
import { placeOfMistake } from '../node/modules/run.js';
import { ModuleError } from '../node/modules/sources.js';
import { OutputError, printToStderr } from '../node/terminal/output.js';
import { UsageError, WorkerError } from '../project/usage.js';

/** 130 is what a shell expects of a program that Ctrl-C has ended. */
export const EXIT = { success: 0, failure: 1, usage: 2, interrupted: 130 } as const;

/** Says what went wrong, never with a stack trace, and gives the exit code. */
export function reportFailure(error: unknown): number {
  if (error instanceof OutputError && error.isClosedPipe) return EXIT.success;
  printToStderr(`${failureText(error)}\n`);
  return error instanceof UsageError ? EXIT.usage : EXIT.failure;
}

export function failureText(error: unknown): string {
  const message = messageOf(error);
  const isComplete = [FileError, AccessError, PluginError, ModuleError, WorkerError].some(
    (kind) => error instanceof kind,
  );
  if (isComplete) return message;
  const isExpected = [InputError, UsageError, OutputError, LimitError].some((kind) => error instanceof kind);
  // An author's timer, say, throws outside of any step.
  const place = isExpected && !(error instanceof SpecError) ? undefined : placeOfMistake(error);
  if (place) return `${placeText(place)}: error: ${message}`;
  return `${isExpected ? 'error' : 'internal error'}: ${message}`;
}
