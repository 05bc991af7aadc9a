import { readdirSync, type Stats, statSync } from 'node:fs';
import type { SourceFile } from '../../content/source.js';
import { AccessError, readSource } from '../../node/files.js';

export type Ending = 'screen' | 'steps' | 'result';

/** The `dkong_NAME` of each file in a folder that has one of the endings, in the order of play. */
export function stemsIn(folder: string, ...endings: Ending[]): string[] {
  const pattern = new RegExp(`^(dkong_.*)\\.(${endings.join('|')})$`, 's');
  try {
    const stems = new Set(readdirSync(folder).flatMap((name) => name.match(pattern)?.[1] ?? []));
    return [...stems].sort((a, b) => (`${a}.screen` < `${b}.screen` ? -1 : 1));
  } catch (error) {
    throw new AccessError(folder, 'read', error);
  }
}

export function stemOf(screenName: string): string {
  return screenName.replace(/\.screen$/, '');
}

/** For a file that was found in a folder, and not named by the user: a pipe there would be waited on for ever. */
export function readFound(path: string): SourceFile {
  let entry: Stats;
  try {
    entry = statSync(path);
  } catch (error) {
    throw new AccessError(path, 'read', error);
  }
  if (!entry.isFile()) throw new AccessError(path, 'read', new Error('it is not a regular file'));
  return readSource(path);
}
