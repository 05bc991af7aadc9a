import { InputError, Problems } from '../../../content/problems.js';
import type { SourceFile } from '../../../content/source.js';
import type { Rules } from '../../../game/rules.js';
import type { InvalidLevel, Level } from '../level/level.js';
import { readLevel } from '../level/read-level.js';
import { readResult, readSteps } from '../level/recordings/read-recording.js';
import { writeResult, writeSteps } from '../level/recordings/recording.js';
import type { LevelRecording } from './recording/recorder.js';

/** The folder that `dkong` runs in. What cannot be done throws an `InputError`. */
export interface Folder {
  names(): string[];
  read(name: string): SourceFile;
  isLink(name: string): boolean;
  write(name: string, text: string): void;
  remove(name: string): void;
  rename(name: string, newName: string): void;
}

const READERS = { steps: readSteps, result: readResult } as const;

/** The `dkong_NAME` of each file that has one of the endings, in the order of play. */
export function stemsIn(folder: Folder, ...endings: ('screen' | keyof typeof READERS)[]): string[] {
  const pattern = new RegExp(`^(dkong_.*)\\.(${endings.join('|')})$`, 's');
  const stems = new Set(folder.names().flatMap((name) => name.match(pattern)?.[1] ?? []));
  return [...stems].sort((a, b) => (`${a}.screen` < `${b}.screen` ? -1 : 1));
}

/** A file that cannot be read is an invalid level. */
export function levelsIn(folder: Folder, rules: Rules): (Level | InvalidLevel)[] {
  return stemsIn(folder, 'screen').map((stem) => {
    const name = `${stem}.screen`;
    try {
      return readLevel(folder.read(name), rules, new Problems());
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { name, flaw: 'detail' in error ? String(error.detail) : error.message };
    }
  });
}

export function writeRecording(folder: Folder, recording: LevelRecording): void {
  const stem = recording.level.replace(/\.screen$/, '');
  folder.write(`${stem}.steps`, writeSteps(recording));
  folder.write(`${stem}.result`, writeResult(recording));
}

/**
 * Clears the way for a new game, and says what it had to move. Only a sound recording of a level in the
 * folder is deleted. What else would be overwritten, or replayed as a part of the new game, is renamed.
 */
export function clearRecordings(folder: Folder): string[] {
  const levels = new Set(stemsIn(folder, 'screen'));
  const notices: string[] = [];
  for (const ending of ['steps', 'result'] as const) {
    for (const stem of stemsIn(folder, ending)) {
      const name = `${stem}.${ending}`;
      const isSound = isRecording(folder, name, ending);
      if (isSound && levels.has(stem)) folder.remove(name);
      else if (isSound || levels.has(stem)) {
        notices.push(`${name} was in the way, and is now ${setAside(folder, name)}`);
      }
    }
  }
  return notices;
}

function isRecording(folder: Folder, name: string, ending: keyof typeof READERS): boolean {
  try {
    return !folder.isLink(name) && READERS[ending](folder.read(name), new Problems()) !== undefined;
  } catch {
    return false;
  }
}

function setAside(folder: Folder, name: string): string {
  // Some file systems do not tell names apart by case.
  const taken = new Set(folder.names().map((other) => other.toLowerCase()));
  let kept = `${name}.kept`;
  for (let number = 2; taken.has(kept.toLowerCase()); number++) kept = `${name}.kept${number}`;
  folder.rename(name, kept);
  return kept;
}
