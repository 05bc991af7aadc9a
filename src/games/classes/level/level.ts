import { InputError, type Problems, type Rules, type SourceFile } from 'undercroft';
import type { Dungeon } from './dungeon.js';
import { readDungeon } from './read-dungeon.js';
import { readStory, type Story } from './story.js';

/** A dungeon with its story. */
export interface Level {
  readonly dungeon: Dungeon;
  readonly story: Story;
}

export function readLevel(files: readonly SourceFile[], rules: Rules, problems: Problems): Level | undefined {
  const [dungeonFile, storyFile] = files;
  if (!dungeonFile || !storyFile) throw new InputError('a level is a dungeon file and a story file');
  const dungeon = readDungeon(dungeonFile, rules, problems);
  const story = readStory(storyFile, rules, problems);
  return dungeon && story && { dungeon, story };
}
