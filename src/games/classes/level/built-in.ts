import type { SourceFile } from 'undercroft';
import { levels } from '../generated/content.js';

export const [BUILT_IN_DUNGEON, BUILT_IN_STORY] = levels as [SourceFile, SourceFile];

/** The files of a game. Another dungeon gets the built-in story without the texts of its rooms. */
export function levelFiles(dungeon = BUILT_IN_DUNGEON, story?: SourceFile): SourceFile[] {
  if (story || dungeon.text === BUILT_IN_DUNGEON.text) return [dungeon, story ?? BUILT_IN_STORY];
  return [dungeon, { ...BUILT_IN_STORY, text: BUILT_IN_STORY.text.replace(/^N_ROOM_.*\n/gm, '') }];
}
