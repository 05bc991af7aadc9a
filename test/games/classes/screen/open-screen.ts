import { orThrow } from '../../../../src/content/problems.js';
import { classes } from '../../../../src/games/classes/definition.js';
import { levelFiles } from '../../../../src/games/classes/level/built-in.js';
import { partyOf } from '../../../../src/games/classes/party.js';
import { ClassesScreen } from '../../../../src/games/classes/screen/classes-screen.js';
import { rulesFor } from '../../../../src/session/library.js';
import { Session } from '../../../../src/session/session.js';
import { memoryStorage } from '../../../../src/session/storage.js';
import { openTerminal } from '../../../support/terminal.js';

/** Full-screen Dungeons & Classes on the emulator, with its files kept in memory. */
export async function openScreen({ dungeon, story, party, mods, seed = 1, ...terminal } = {}) {
  const rules = rulesFor(classes, { mods });
  const files = levelFiles(
    dungeon && { path: 'dungeon', text: dungeon },
    story && { path: 'story', text: story },
  );
  const level = orThrow((problems) => classes.readLevel(files, rules, problems));
  const written = new Map();
  const host = {
    rules,
    level,
    options: party ? { party: partyOf(rules, [...party]) } : {},
    saves: memoryStorage(),
    begin: (options) => Session.start(classes, { rules, files, level, seed, options }),
    writeFile: (path, text) => path !== '' && Boolean(written.set(path, text)),
    takeNotices: () => [],
  };
  return { written, ...(await openTerminal(new ClassesScreen(host), terminal)) };
}
