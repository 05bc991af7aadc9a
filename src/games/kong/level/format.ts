import type { LevelFormat, SourceFile } from 'undercroft';
import { baseName, described } from 'undercroft/kit';
import { levels } from '../generated/content.js';
import type { KongGame } from '../rules/game.js';
import { boardText } from '../view/board.js';
import { isPlayable, type Levels } from './level.js';
import { readLevel, readLevels } from './read-level.js';
import { readResult, readSteps } from './recordings/read-recording.js';

const isLevelOfFolder = ({ path }: SourceFile) => /^dkong_.*\.screen$/s.test(baseName(path));

export const levelFormat: LevelFormat<Levels> = {
  pathNames: ['FOLDER'],
  files: levels,
  recognises: ({ path }) => /\.(screen|steps|result)$/i.test(path),
  claims: isLevelOfFolder,
  claimed: 'dkong_*.screen',
  read: readLevels,

  select(given, source) {
    if (source === 'named') return given;
    return given.filter(isLevelOfFolder).sort((a, b) => (baseName(a.path) < baseName(b.path) ? -1 : 1));
  },

  inspect(file, rules, problems, start) {
    if (/\.steps$/i.test(file.path)) return readSteps(file, problems) && described('the steps of a level');
    if (/\.result$/i.test(file.path)) return readResult(file, problems) && described('the result of a level');
    const level = readLevel(file, rules, problems);
    if (!isPlayable(level)) return undefined;
    const started = () => start({ rules, files: [file], level: [level], seed: 0, options: {} }) as KongGame;
    return {
      summary: 'a Donkey Kong level',
      entities: () => [...started().state().entities],
      drawing: () => boardText(started()),
    };
  },
};
