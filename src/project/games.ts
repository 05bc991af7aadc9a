import { InputError, Problems } from '../content/problems.js';
import type { SourceFile } from '../content/source.js';
import { parseYaml } from '../content/trees/yaml-tree.js';
import type { GameDefinition } from '../game/definition.js';
import { classes } from '../games/classes/definition.js';
import { kong } from '../games/kong/definition.js';
import { mania } from '../games/mania/definition.js';
import { openEnvelope, type StoredKind } from '../session/stored/envelope.js';
import { nearestName, quote, suggestion } from '../text/words.js';

export const DEFAULT_GAME: GameDefinition = classes;
export const BUILT_IN_GAMES: readonly GameDefinition[] = [classes, mania, kong];

export function findGame(name: unknown, games = BUILT_IN_GAMES): GameDefinition | undefined {
  return games.find((game) => game.name === name);
}

export function unknownGame(name: string, games = BUILT_IN_GAMES, advice?: string): string {
  const names = games.map((game) => game.name);
  if (advice && !nearestName(name, names)) return `unknown game ${quote(name)}; ${advice}`;
  return `unknown game ${quote(name)}${suggestion(name, names)}`;
}

/** The game that a mod says it is for, and where it says so. */
export function declaredGame(file: SourceFile): { name: string; offset: number } | undefined {
  const tree = parseYaml(file, new Problems());
  const game = tree?.kind === 'mapping' ? tree.entries.get('game')?.value : undefined;
  return game?.kind === 'scalar' ? { name: String(game.value), offset: game.at.offset } : undefined;
}

/** The built-in game of the first mod that says which game it is for. */
export function gameOfMods(yaml: readonly SourceFile[]): GameDefinition | undefined {
  for (const file of yaml) {
    const game = findGame(declaredGame(file)?.name);
    if (game) return game;
  }
  return undefined;
}

/** The game that a save, or a recording's first line, belongs to. It never leads to code being run. */
export function gameOfStored(
  kind: StoredKind,
  text: string,
  name: string,
  games = BUILT_IN_GAMES,
): GameDefinition {
  const { game } = openEnvelope(kind, text, name);
  const found = findGame(game, games);
  if (found) return found;
  throw new InputError(
    `${name} is for an unknown game ${quote(String(game))}; if that is a project, name its folder: after play, or else with --game`,
  );
}
