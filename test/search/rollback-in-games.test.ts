import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import roguelike from '../../examples/roguelike/game.js';
import sokoban from '../../examples/sokoban/game.js';
import { startGame, takeSnapshot } from '../../src/index.js';
import { BUILT_IN_GAMES, findGame } from '../../src/project/games.js';
import { withOwnFiles } from '../examples/support.js';
import { ROOT, read } from '../support/programs.js';

const campaignFiles = (...names) =>
  names.map((path) => ({ path, text: read(ROOT, 'examples/campaign', path) }));
const campaign = {
  mods: campaignFiles('items.yaml', 'monsters.yaml', 'statuses.yaml'),
  level: campaignFiles('dungeon.txt', 'story.txt'),
};

const GAMES = [
  ...BUILT_IN_GAMES.map((definition) => [definition.name, definition, {}]),
  ['the campaign template', findGame('classes'), campaign],
  ['the Sokoban template', withOwnFiles(sokoban, 'sokoban'), {}],
  ['the roguelike template', withOwnFiles(roguelike, 'roguelike'), {}],
];

/** Mostly follows the bot, if there is one, so that play reaches other rooms and floors. Gives all the events. */
function play(game, picks) {
  return picks.map((pick) => {
    const actions = game.actions();
    const command = (pick % 5 > 0 && game.advice()) || actions[pick % actions.length];
    return command === undefined ? [] : game.step(command).events;
  });
}

const anyPicks = fc.array(fc.noBias(fc.nat(999)), { maxLength: 50, size: 'max' });
const stateOf = (game) => ({ world: takeSnapshot(game.world), save: game.save(), hash: game.hash() });

describe.each(GAMES)('a trial in %s', (_, definition, files) => {
  it('restores the game exactly, which then plays on as if nothing had been tried', () => {
    const property = fc.property(fc.nat(), anyPicks, anyPicks, anyPicks, (seed, before, tried, after) => {
      const [game, twin] = [0, 1].map(() => startGame(definition, { ...files, seed }));
      play(game, before);
      play(twin, before);
      // The handle lists actions and gives advice for the world as the trial has it.
      game.tryOut((trial) => play({ ...game, step: (command) => trial.step(command) }, tried));
      expect(stateOf(game)).toEqual(stateOf(twin));
      expect(play(game, after)).toEqual(play(twin, after));
      expect(stateOf(game)).toEqual(stateOf(twin));
      expect([game.undo(), game.hash()]).toEqual([twin.undo(), twin.hash()]);
    });
    fc.assert(property, { numRuns: 4 });
  });
});
