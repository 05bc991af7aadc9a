import type { GameDefinition } from '../game/definition.js';
import type { Mods } from '../game/mods.js';
import { BUILT_IN_GAMES, DEFAULT_GAME, gameOfMods } from './games.js';
import { compileMods, runMods } from './mods.js';
import { projectNamed } from './project.js';

export interface GameAndModFlags {
  readonly game?: string | undefined;
  readonly mod?: readonly string[] | undefined;
}

/** Where to look for a name: in the game that `--game` or the mods mean, or else in every game. */
export async function gamesAndMods(
  flags: GameAndModFlags,
): Promise<{ games: readonly GameDefinition[]; mods: Mods }> {
  const project = flags.game === undefined ? undefined : await projectNamed(flags.game);
  const mods = await runMods(await compileMods([...(project?.modPaths ?? []), ...(flags.mod ?? [])]));
  const meant =
    project?.definition ?? gameOfMods(mods.yaml) ?? (mods.plugins.length > 0 ? DEFAULT_GAME : undefined);
  return { games: meant ? [meant] : BUILT_IN_GAMES, mods };
}
