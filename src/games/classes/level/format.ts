import type { LevelFormat, SourceFile } from 'undercroft';
import { baseName, described, plural } from 'undercroft/kit';
import { drawRooms, startingEntities } from '../view/text/preview.js';
import { levelFiles } from './built-in.js';
import { type Level, readLevel } from './level.js';
import { readDungeon } from './read-dungeon.js';
import { readStory } from './story.js';

const startOf = ({ text }: SourceFile) => text.slice(0, 200);
const isDungeon = (file: SourceFile) => /^\s*DUNGEON\s*$/m.test(startOf(file));
const isStory = (file: SourceFile) => /^\s*(STORY\s*$|[NE]_\w+:)/m.test(startOf(file)) && !isDungeon(file);

/** The file of that name, or else the first file that begins like such a file. */
function fileIn(folder: readonly SourceFile[], name: string, looksRight: (file: SourceFile) => boolean) {
  return folder.find(({ path }) => baseName(path).toLowerCase() === name) ?? folder.find(looksRight);
}

export const levelFormat: LevelFormat<Level> = {
  pathNames: ['DUNGEON', 'STORY'],
  files: levelFiles(),
  recognises: (file) => /^\s*(DUNGEON|STORY)\s*(\n|$)/.test(startOf(file)) || /\.txt$/i.test(file.path),
  claims: (file) => /^(dungeon|story)\.txt$/i.test(baseName(file.path)) || isDungeon(file) || isStory(file),
  claimed: 'dungeon.txt',
  read: readLevel,

  select(given, source) {
    if (source === 'named') return levelFiles(given[0], given[1]);
    return levelFiles(fileIn(given, 'dungeon.txt', isDungeon), fileIn(given, 'story.txt', isStory));
  },

  inspect(file, rules, problems) {
    if (isStory(file)) return readStory(file, rules, problems) && described('a story');
    const dungeon = readDungeon(file, rules, problems);
    if (!dungeon) return undefined;
    return {
      summary: `a dungeon of ${plural(dungeon.rooms.size, 'room')}`,
      entities: () => startingEntities(dungeon, rules),
      drawing: () => drawRooms(dungeon, rules),
    };
  },
};
