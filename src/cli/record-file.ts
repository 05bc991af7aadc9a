import { appendFileSync, openSync, statSync } from 'node:fs';
import { InputError } from '../content/problems.js';
import { readIfPresent } from '../node/file-storage.js';
import { AccessError } from '../node/files.js';
import { firstLineOf } from '../session/replay.js';
import { openEnvelope } from '../session/stored-file.js';

/**
 * Gives the way to add lines to a recording. It refuses to replace anything but an older recording,
 * and does not do even that before the first line comes.
 */
export function recordingTo(path: string): (line: string) => void {
  const writing = <T>(write: () => T): T => {
    try {
      return write();
    } catch (error) {
      throw new AccessError(path, 'write', error);
    }
  };
  if (writing(() => statSync(path, { throwIfNoEntry: false })?.isFile())) requireRecording(path);
  // Opened now as well, so that a path that will not do is refused before the game and not in it.
  writing(() => appendFileSync(path, ''));
  let descriptor: number | undefined;
  return (line) => {
    writing(() => {
      descriptor ??= openSync(path, 'w');
      appendFileSync(descriptor, line);
    });
  };
}

function requireRecording(path: string): void {
  const text = readIfPresent(path);
  try {
    if (text) openEnvelope('recording', firstLineOf(text), path);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${error.message}, so it is left as it is; record to another file`);
  }
}
