import { lstatSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Problems } from '../../content/problems.js';
import { readResult, readSteps } from '../../games/kong/recording/read-recording.js';
import type { LevelRecording } from '../../games/kong/recording/recorder.js';
import { writeResult, writeSteps } from '../../games/kong/recording/recording.js';
import { AccessError } from '../../node/files.js';
import { writeAtomically } from '../../node/saves/atomic-write.js';
import { readFound, stemOf, stemsIn } from './folder.js';

const READERS = { steps: readSteps, result: readResult } as const;

/**
 * Clears the way for a new game, and says what it had to move. Only a sound recording of a level in the
 * folder is deleted. What else would be overwritten, or replayed as a part of the new game, is renamed.
 */
export function clearRecordings(folder: string): string[] {
  const levels = new Set(stemsIn(folder, 'screen'));
  const notices: string[] = [];
  for (const ending of ['steps', 'result'] as const) {
    for (const stem of stemsIn(folder, ending)) {
      const path = join(folder, `${stem}.${ending}`);
      const isSound = isRecording(path, ending);
      try {
        if (isSound && levels.has(stem)) rmSync(path);
        else if (isSound || levels.has(stem)) {
          notices.push(`${path} was in the way, and is now ${setAside(path)}`);
        }
      } catch (error) {
        throw new AccessError(path, 'write', error);
      }
    }
  }
  return notices;
}

export function writeRecording(folder: string, recording: LevelRecording): void {
  const stem = join(folder, stemOf(recording.level));
  writeAtomically(`${stem}.steps`, writeSteps(recording));
  writeAtomically(`${stem}.result`, writeResult(recording));
}

function isRecording(path: string, ending: keyof typeof READERS): boolean {
  try {
    return lstatSync(path).isFile() && READERS[ending](readFound(path), new Problems()) !== undefined;
  } catch {
    return false;
  }
}

function setAside(path: string): string {
  let kept = `${path}.kept`;
  for (let number = 2; lstatSync(kept, { throwIfNoEntry: false }); number++) kept = `${path}.kept${number}`;
  renameSync(path, kept);
  return kept;
}
