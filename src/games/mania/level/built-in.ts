import type { SourceFile } from '../../../content/source.js';
import { levels } from '../../../generated/mania.js';
import { MAZE_NAME } from './maze.js';
import { dungeonNameOf } from './read-dungeon.js';

/** The embedded dungeons by name, easiest first. The numbers in their files' names only give that order. */
export const BUILT_IN_DUNGEONS: ReadonlyMap<string, SourceFile> = new Map(
  levels.map(({ path, text }) => {
    const name = dungeonNameOf(path).replace(/^\d+-/, '');
    return [name, { path: `${name}.json`, text }];
  }),
);

/** What can be played without a file. */
export const DUNGEON_NAMES: readonly string[] = [...BUILT_IN_DUNGEONS.keys(), MAZE_NAME];
