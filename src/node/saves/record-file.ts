import { constants, ftruncateSync, openSync, statSync } from 'node:fs';
import { InputError } from '../../content/problems.js';
import { firstLineOf } from '../../session/replay.js';
import { openEnvelope } from '../../session/stored/envelope.js';
import { accessing } from '../files.js';
import { errorCode, sleep, writeAll } from '../terminal/blocking-io.js';
import { readIfPresent } from './file-storage.js';

const WAIT_FOR_READER_MS = 2000;
const RETRY_MS = 20;

/**
 * Gives a function that adds lines to a recording. It refuses to replace anything but an older recording,
 * and does not do even that before the first line comes.
 */
export function recordingTo(path: string): (line: string) => void {
  let holdsOldText = accessing(path, 'write', () => statSync(path, { throwIfNoEntry: false })?.isFile());
  if (holdsOldText) requireRecording(path);
  // The file is opened now, so that a bad path is refused before the game starts. It is opened only
  // once, since the reader of a named pipe stops when it is closed.
  const descriptor = accessing(path, 'write', () => openForWriting(path));
  return (line) => {
    accessing(path, 'write', () => {
      if (holdsOldText) ftruncateSync(descriptor);
      holdsOldText = false;
      writeAll(descriptor, Buffer.from(line));
    });
  };
}

/** An ordinary open would wait for ever on a named pipe that nobody reads. */
function openForWriting(path: string): number {
  for (let waited = 0; waited < WAIT_FOR_READER_MS; waited += RETRY_MS) {
    try {
      return openSync(path, constants.O_WRONLY | constants.O_CREAT | constants.O_NONBLOCK);
    } catch (error) {
      if (errorCode(error) !== 'ENXIO' || !statSync(path).isFIFO()) throw error;
      sleep(RETRY_MS);
    }
  }
  throw new Error('it is a pipe that nothing reads; start its reader first');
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
