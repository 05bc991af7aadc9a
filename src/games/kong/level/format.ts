import { baseName, type SourceFile } from '../../../content/index.js';
import { described, type LevelFormat } from '../../../game/index.js';
import { levels } from '../../../generated/kong.js';
import { readResult, readSteps } from '../dkong/recording/read-recording.js';
import { KongGame } from '../rules/game.js';
import { boardText } from '../view/board.js';
import { isPlayable, type Levels } from './level.js';
import { readLevel } from './read-level.js';

const isLevelOfFolder = ({ path }: SourceFile) => /^dkong_.*\.screen$/s.test(baseName(path));

export const levelFormat: Omit<LevelFormat<Levels>, 'read'> = {
  pathNames: ['FOLDER'],
  files: levels,
  recognises: ({ path }) => /\.(screen|steps|result)$/i.test(path),
  claims: isLevelOfFolder,
  claimed: 'dkong_*.screen',

  select(given, source) {
    if (source === 'named') return given;
    return given.filter(isLevelOfFolder).sort((a, b) => (baseName(a.path) < baseName(b.path) ? -1 : 1));
  },

  inspect(file, rules, problems) {
    if (/\.steps$/i.test(file.path)) return readSteps(file, problems) && described('the steps of a level');
    if (/\.result$/i.test(file.path)) return readResult(file, problems) && described('the result of a level');
    const level = readLevel(file, rules, problems);
    if (!isPlayable(level)) return undefined;
    const start = () => KongGame.start({ rules, files: [file], level: [level], seed: 0, options: {} });
    return {
      summary: 'a Donkey Kong level',
      entities: () => [...start().state().entities],
      drawing: () => boardText(start()),
    };
  },
};
