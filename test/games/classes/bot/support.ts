import { orThrow } from '../../../../src/content/problems.js';
import { advise } from '../../../../src/games/classes/bot/bot.js';
import { classes } from '../../../../src/games/classes/definition.js';
import { levelFiles } from '../../../../src/games/classes/level/built-in.js';
import { partyOf } from '../../../../src/games/classes/rules/party.js';
import { rulesFor } from '../../../../src/session/library.js';
import { playOut } from '../../../../src/session/simulation/play-out.js';

export const PARTIES = ['WBR', 'WB', 'WR', 'BR', 'W', 'B', 'R'];

export const rulesWith = (mods = [], plugins = []) => rulesFor(classes, { mods, plugins });

/** `rooms` is a dungeon file, with or without its first line; the built-in adventure if there is none. */
export function setupOf(rooms, { party = 'WBR', seed = 1, mods = [], rules = rulesWith(mods) } = {}) {
  const text = rooms?.replace(/^(DUNGEON\n)?/, 'DUNGEON\n');
  const files = levelFiles(text && { path: 'dungeon', text });
  const level = orThrow((problems) => classes.level.read(files, rules, problems));
  return { rules, files, level, seed, options: { party: partyOf(rules, [...party]) } };
}

export const startGame = (rooms, options) => classes.start(setupOf(rooms, options));

/** Lets the bot play to the end, and gives all that happened. */
export function botPlays(rooms, options) {
  const setup = setupOf(rooms, options);
  const game = classes.start(setup);
  const commands = [];
  const events = [];
  const ending = playOut(classes, { game, setup }, (command) => {
    const result = game.step(command);
    commands.push(command);
    events.push(...result.events);
    return result;
  });
  const route = events.filter(({ type }) => type === 'roomEntered').map(({ room }) => room);
  return { game, ending, commands, events, route };
}

export const hintFor = (game) => advise(game)?.command;
