import { onTestFinished } from 'vitest';
import { stringify } from 'yaml';
import { orThrow } from '../../../src/content/problems.js';
import { sceneOf } from '../../../src/game/scene/render.js';
import { mania } from '../../../src/games/mania/definition.js';
import { rulesFor } from '../../../src/session/library.js';
import { Session } from '../../../src/session/session.js';
import { hostOf, openShell } from '../../ui/support.js';
import { carrying, dungeonOf, NO_CHANCE } from './support.js';

/** The set-up of a game on a drawn map, with the options of `play` in support.ts. */
export function setupOf(drawing, options = {}) {
  const { has = [], mods = [], mode = 'standard', seed = 1, plugins } = options;
  const layers = [NO_CHANCE, carrying('player', ...has), ...mods];
  const rules = rulesFor(mania, {
    mods: layers.map((layer) => stringify({ game: 'mania', ...layer })),
    plugins,
  });
  const files = [{ path: 'test.json', text: dungeonOf(drawing, options) }];
  const level = orThrow((problems) => mania.level.read(files, rules, problems));
  return { rules, files, level, seed, options: { mode } };
}

export function sceneAt(session, cursor = undefined, events = []) {
  const [actor] = mania.view.actors(session.game);
  return sceneOf(mania, session, { actor, cursor, mode: '' }, events);
}

/** That game on a terminal emulator. `after` presses keys, lets any walk finish, and gives the screen. */
export async function open(drawing, options = {}) {
  const setup = setupOf(drawing, options);
  const host = hostOf(mania);
  host.proposal = { ...setup, given: [], levelWasChosen: options.isChosen ?? true };
  host.begin = (chosen, files = setup.files) => {
    const level = orThrow((problems) => mania.level.read(files, setup.rules, problems));
    host.session = Session.start(mania, { ...setup, files, level, options: chosen }, host.saves);
    return host.session;
  };
  const terminal = await openShell(mania, { host, ...options.size });
  onTestFinished(() => terminal.close());
  const state = () => host.session.game.state();
  return {
    ...terminal,
    state,
    async after(...keys) {
      await terminal.press(...keys);
      await terminal.tick();
      return terminal.text();
    },
    place() {
      const { x, y } = state().entities.find(({ type }) => type === 'player').position;
      return [x, y];
    },
  };
}
