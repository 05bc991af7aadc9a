import { FileError, InputError } from '../content/problems.js';

/** The command line is wrong. */
export class UsageError extends Error {}

/** A game has thrown in a worker thread. The worker has worded the message in full. */
export class WorkerError extends Error {}

/** Runs a reader of the command line, whose `InputError` is a mistake in usage. */
export function asUsage<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError && !(error instanceof FileError)
      ? new UsageError(error.message)
      : error;
  }
}
