// The package entry `undercroft/testing`: playing a game in a test.

import { InputError } from '../../content/problems.js';
import type { GameDefinition } from '../../game/definition.js';
import type { EventOf, Game } from '../../game/game.js';
import type { Plugin } from '../../game/plugins/plugin-api.js';
import { FLOOR_TILE } from '../../game/scene/tiles.js';
import { type HeadlessGame, type StartOptions, startGame } from '../../session/headless.js';
import { quote } from '../../text/words.js';
import { boardAsText } from '../../ui/lines/scene-text.js';
import { compileMods, runMods } from '../mods.js';
import { projectIn, readFilesOf } from '../project.js';
import { RiggedRandom } from './rigged-random.js';

/** A game under test. It has all that `startGame` gives, and three methods more. */
export interface TestGame<G extends Game = Game> extends HeadlessGame<G> {
  /** Carries out commands in order, and gives all their events. Throws if a command is refused. */
  play(...commands: string[]): EventOf<G>[];
  /** Fixes what the next dice show, and any other draws such as those of `pick`. Later draws follow the seed. */
  rigDice(...results: number[]): void;
  /** The board as a player would see it, with one character for each cell and one line for each row. Bare floor is `.`. */
  board(): string;
}

/**
 * Starts a game for a test, from a project's folder or from a definition. The options are those of `startGame`.
 *
 * @example
 * const game = await testGame('.', { level: ['#@$.#'] });
 * game.play('move right');
 * assert.equal(game.status, 'won');
 */
export async function testGame<G extends Game = Game, Context = unknown>(
  source: string | GameDefinition<G, unknown, Context>,
  options: StartOptions<Context> = {},
): Promise<TestGame<G>> {
  const game =
    typeof source === 'string'
      ? await startProject(source, options)
      : startGame(readFilesOf(source, '.').definition, options);
  const tools: Pick<TestGame, 'play' | 'rigDice' | 'board'> = {
    play: (...commands) => commands.flatMap((command) => eventsOf(game, command)),
    rigDice(...results) {
      const stray = results.find((result) => !Number.isInteger(result) || result < 1);
      if (stray !== undefined) throw new InputError(`a die shows a whole number from 1 up, not ${stray}`);
      const { world } = game;
      const honest = world.random instanceof RiggedRandom ? world.random.honest : world.random;
      world.random = new RiggedRandom(honest, results);
    },
    board() {
      const { board } = game.scene();
      return boardAsText({ ...board, perspective: 'side', hasRulers: false })
        .replaceAll(FLOOR_TILE.char, '.')
        .trimEnd();
    },
  };
  return Object.assign(game, tools) as TestGame<G>;
}

/** A campaign brings its levels, mods and plugins. The mods and plugins of `options` come after the campaign's. */
async function startProject<Context>(folder: string, options: StartOptions<Context>): Promise<HeadlessGame> {
  const { definition, levels, modPaths } = await projectIn(folder);
  const { yaml, plugins } = await runMods(await compileMods(modPaths));
  const ownLevel = levels.length > 0 ? (definition.level.select?.(levels, 'folder') ?? levels) : undefined;
  return startGame(definition, {
    ...(ownLevel && { level: ownLevel }),
    ...options,
    mods: [...yaml, ...(options.mods ?? [])],
    plugins: [...plugins.map(({ setUp }) => setUp), ...((options.plugins ?? []) as Plugin[])],
  });
}

function eventsOf(game: HeadlessGame, command: string) {
  const { events, error } = game.step(command);
  if (error) throw new InputError(`${quote(command)} was refused: ${error.message}`);
  return events;
}
