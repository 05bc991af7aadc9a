import { orThrow } from '../../src/content/problems.js';
import { textsOf } from '../../src/game/define-game.js';
import { builtInRules } from '../../src/game/rules.js';
import { flagsOf } from '../../src/game/start.js';
import { Session } from '../../src/session/session.js';
import { memoryStorage } from '../../src/session/storage.js';
import { Shell } from '../../src/ui/shell/shell.js';
import { openTerminal } from '../support/terminal.js';

/** A host that keeps everything in memory. `flags` are as typed on the command line. */
export function hostOf(definition, { flags = {}, files = undefined, seed = 1 } = {}) {
  const rules = builtInRules(definition);
  const levelOf = (texts) => ({
    files: texts,
    level: orThrow((problems) => definition.level.read(texts, rules, problems)),
  });
  const chosen = levelOf(textsOf(files ?? definition.level.files));
  const parsed = Object.entries(flagsOf(definition)).map(([name, flag]) => [
    name,
    flag.parse(flags[name], rules, chosen.level),
  ]);
  const setup = { ...chosen, rules, seed, options: Object.fromEntries(parsed) };
  const host = {
    proposal: { ...setup, given: Object.keys(flags), levelWasChosen: files !== undefined },
    resumed: undefined,
    session: undefined,
    saves: memoryStorage(),
    written: {},
    notices: [],
    begin(options, texts = undefined) {
      host.session = Session.start(
        definition,
        { ...setup, ...(texts && levelOf(texts)), options },
        host.saves,
      );
      return host.session;
    },
    writeFile(path, text) {
      if (path.startsWith('locked')) return false;
      host.written[path] = text;
      return true;
    },
    takeNotices: () => host.notices.splice(0),
  };
  return host;
}

/** The shell on a terminal emulator. No time passes but by `tick`. */
export async function openShell(definition, options = {}) {
  const host = options.host ?? hostOf(definition, options);
  const shell = new Shell(definition, host, options.offer);
  const untimed = new Proxy(shell, { get: (_, key) => (key === 'tickMs' ? undefined : shell[key]) });
  const terminal = await openTerminal(untimed, options);
  return {
    ...terminal,
    host,
    shell,

    /** Lets so many ticks pass, or fewer if the shell stops asking for them. */
    async tick(count = 1000) {
      for (let done = 0; done < count && shell.tickMs !== undefined; done++) shell.tick();
      await terminal.resize(terminal.emulator.cols, terminal.emulator.rows);
    },

    /** Where a text first stands on the screen. */
    find(text) {
      const y = terminal.lines().findIndex((line) => line.includes(text));
      return y < 0 ? undefined : { x: terminal.lines()[y].indexOf(text), y };
    },
  };
}
