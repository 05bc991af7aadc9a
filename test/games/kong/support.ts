import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { orThrow, Problems } from '../../../src/content/problems.js';
import { mersenneTwister, pick } from '../../../src/engine/random.js';
import { kong } from '../../../src/games/kong/definition.js';
import { readLevel } from '../../../src/games/kong/level/read-level.js';
import { boardText } from '../../../src/games/kong/view/board.js';
import { decodeFile } from '../../../src/node/decode.js';
import { rulesFor } from '../../../src/session/library.js';
import { Session } from '../../../src/session/session.js';
import { ROOT, read } from '../../support/programs.js';

/** Ghosts that never turn by chance, so that a test can say where they are. */
export const STEADY_GHOSTS = 'entities: { ghost: { components: { Patrol: { turnPercent: 0 } } } }';
/** Climbers that stay where they are. */
export const IDLE_CLIMBERS = 'entities: { climber: { components: { Climber: { every: 9999 } } } }';

export const LEVELS_FOLDER = join(ROOT, 'configs/kong/levels');
export const shippedLevels = () =>
  Object.fromEntries(readdirSync(LEVELS_FOLDER).map((name) => [name, read(LEVELS_FOLDER, name)]));

/** A level with the rows at its top left. The markers that they lack are shut away at the bottom right. */
export function screenOf(rows) {
  const lacks = (marker) => !rows.join('').includes(marker);
  const spare = ['@', '$', '&'].map((marker) => (lacks(marker) ? marker : 'W')).join('W');
  const board = Array.from({ length: 25 }, (_, y) => rows[y] ?? '');
  if (lacks('L')) board[18] = `${board[18].padEnd(60)}L`;
  board[23] = `${board[23].padEnd(60)}WWWWWWW`;
  board[24] = `${board[24].padEnd(60)}W${spare}W`;
  return `${board.join('\n')}\n`;
}

export function setupOf(screens, { mods = [], plugins = [], seed = 1, options = {} } = {}) {
  const rules = rulesFor(kong, { mods, plugins });
  const files = Object.entries(screens).map(([name, text]) => decodeFile(name, Buffer.from(text)));
  return {
    rules,
    files,
    seed,
    options,
    level: orThrow((problems) => kong.level.read(files, rules, problems)),
  };
}

export function inspect(content, mods = []) {
  const file = decodeFile('dkong_a.screen', Buffer.from(content));
  const problems = new Problems();
  const level = readLevel(file, rulesFor(kong, { mods }), problems);
  const places = (type) =>
    level.placements.filter(({ prefab }) => prefab.name === type).map(({ x, y }) => [x, y]);
  return { level, places, problems: problems.report(file).problems };
}

export function playScreens(screens, choices) {
  const session = Session.start(kong, setupOf(screens, choices));
  const events = [];
  const places = (type) =>
    session.game
      .state()
      .entities.filter((entity) => entity.type === type)
      .map(({ position }) => [position.x, position.y]);
  /** Ticks are parted by spaces, and `.` is one with no keys. Gives where `type` is after each. */
  const trace = (ticks, type = 'mario') =>
    ticks.split(' ').map((keys) => {
      const result = session.step(keys.replace('.', ''));
      if (result.error) throw new Error(result.error.message);
      events.push(...result.events);
      return places(type).join(' ');
    });
  return {
    session,
    places,
    trace,
    wait: (count, type = 'mario') => trace(Array(count).fill('.').join(' '), type),
    state: () => session.game.state(),
    eventsOf: (type) => events.filter((event) => event.type === type),
    deaths: () =>
      events.filter(({ type }) => type === 'lifeLost').map(({ cause, tick }) => `${cause} at ${tick}`),
    picture: () => boardText(session.game).split('\n'),
  };
}

export const play = (rows, choices) => playScreens({ 'dkong_a.screen': screenOf(rows) }, choices);

/** An endless supply of ticks' keys, most of them empty, as a restless player would type. */
export function randomKeys(seed) {
  const random = mersenneTwister.seeded(seed);
  const key = () => (random.draw(5) === 1 ? pick(random, [...'aaddwwwxsp']) : '');
  return () => key() + key();
}
