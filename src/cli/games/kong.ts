import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../content/problems.js';
import type { SourceFile } from '../../content/source.js';
import { kong } from '../../games/kong/definition.js';
import type { KongGame } from '../../games/kong/game.js';
import { isPlayable, type Levels } from '../../games/kong/level/level.js';
import { readLevel } from '../../games/kong/level/read-level.js';
import { boardAsText, lineDialog, narrate } from '../../games/kong/line-dialog.js';
import { readResult, readSteps } from '../../games/kong/recording/read-recording.js';
import { Film, framesOf, type Reel } from '../../games/kong/screen/film.js';
import { KongScreen } from '../../games/kong/screen/kong-screen.js';
import { pictureAsText, pictureOf } from '../../games/kong/screen/picture.js';
import { levels } from '../../generated/kong.js';
import { readSource } from '../../node/files.js';
import { type Output, printToStderr } from '../../node/terminal/output.js';
import { endBySignal, hasTerminal, runScreen } from '../../node/terminal/screen-driver.js';
import type { Replay } from '../../session/replay.js';
import { plural } from '../../text/words.js';
import { readFound, stemsIn } from '../dkong/folder.js';
import { described, type FrontEnd } from './front-end.js';

const BY_LINES =
  'note: real-time play needs a terminal and no --plain. ' +
  'Here each line is one tick: up to two of the keys a, d, w, x, s and p, or none.\n';

/** The levels of a folder, or the one in a file. */
function readPath(path: string): SourceFile[] {
  if (!existsSync(path) || !statSync(path).isDirectory()) return [readSource(path)];
  const files = stemsIn(path, 'screen').map((stem) => readFound(join(path, `${stem}.screen`)));
  if (files.length === 0) throw new InputError(`there is no level (dkong_*.screen) in the folder ${path}`);
  return files;
}

/** On a terminal it is played as a film. Elsewhere what happened is told, with the board at the end. */
async function showReplay(replay: Replay<KongGame>, output: Output): Promise<void> {
  const { session } = replay;
  const story = [narrate(session.game.openingEvents)];
  const reel: Reel = {
    get game() {
      return session.game;
    },
    get isDone() {
      return replay.peek() === undefined;
    },
    advance: (sink) =>
      replay.advance({
        render(events, world) {
          story.push(narrate(events));
          sink?.render(events, world);
        },
      }),
  };
  if (hasTerminal()) endBySignal(await runScreen(new Film(framesOf(reel), session.game.rules)));
  try {
    while (!reel.isDone) reel.advance();
  } finally {
    output.write(story.join('') + boardAsText(session.game));
  }
}

export const kongFrontEnd: FrontEnd<KongGame, Levels> = {
  definition: kong,
  pathNames: ['FOLDER'],
  flags: [],
  readFiles: ([path]) => (path === undefined ? [...levels] : readPath(path)),
  optionsFrom: () => ({}),

  dialog(host, write) {
    printToStderr(BY_LINES);
    return lineDialog(host, write);
  },
  screen: (host) => new KongScreen(host),
  summaryOf(game) {
    const { level, score } = game.state();
    return `${level}, ${plural(score, 'point')}`;
  },
  showReplay,

  recognises: ({ path }) => /\.(screen|steps|result)$/i.test(path),

  inspect(file, rules, problems) {
    if (/\.steps$/i.test(file.path)) return readSteps(file, problems) && described('the steps of a level');
    if (/\.result$/i.test(file.path)) return readResult(file, problems) && described('the result of a level');
    const level = readLevel(file, rules, problems);
    if (!isPlayable(level)) return undefined;
    const start = () => kong.start({ rules, files: [file], level: [level], seed: 0, options: {} });
    return {
      summary: 'a Donkey Kong level',
      entities: () => [...start().state().entities],
      drawing: () => pictureAsText(pictureOf(start())),
    };
  },
};
