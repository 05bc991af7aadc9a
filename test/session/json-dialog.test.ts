import { expect, it } from 'vitest';
import { jsonDialog } from '../../src/session/json-dialog.js';
import { Session } from '../../src/session/session.js';
import { memoryStorage } from '../../src/session/storage.js';
import { hallGame, setupOf } from './support.js';

it("takes the session's commands after a win, and refuses the game's", () => {
  const game = hallGame();
  const answers = [];
  const session = Session.start(game, setupOf(game), memoryStorage());
  const dialog = jsonDialog(session, (line) => answers.push(JSON.parse(line)));
  for (const line of [undefined, 'finish', 'move right', 'save end', 'undo', 'undo', 'load end'])
    dialog.next(line);
  expect(answers.map(({ status, error }) => error?.kind ?? status)).toEqual([
    ...['playing', 'won', 'GameOver', 'won'],
    ...['playing', 'SessionError', 'won'],
  ]);
});
