import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, isAbsolute, join } from 'node:path';
import { InputError } from '../content/problems.js';
import type { SourceFile } from '../content/source.js';
import type { GameDefinition } from '../game/definition.js';
import type { Game } from '../game/game.js';
import { SpecError } from '../game/spec-error.js';
import { readSource } from '../node/files.js';
import type { Bundle } from '../node/modules/bundle.js';
import { nearestName, quote } from '../text/words.js';
import { compileGame, type DependsOn, importGame } from './author-code.js';
import {
  adviceForGameFile,
  filesIn,
  gameFileIn,
  isFile,
  isFolder,
  isYamlPath,
  levelsIn,
  modsIn,
} from './folder.js';
import { BUILT_IN_GAMES, DEFAULT_GAME, findGame, gameOfMods, unknownGame } from './games.js';
import { withoutImported } from './mods.js';
import { UsageError } from './usage.js';

/** An author's game as plain data, from which a worker or a page can make it again. */
export interface OwnGame {
  readonly entry: SourceFile;
  readonly bundle: Bundle;
  /** The game's files, by the paths that its `defineGame` and its level files name. */
  readonly files: Readonly<Record<string, readonly SourceFile[]>>;
}

/** What a game's name or a folder stands for: a built-in game, a campaign for one, or a game of its own. */
export interface Project {
  readonly definition: GameDefinition;
  readonly folder?: string;
  readonly own?: OwnGame;
  /** The level files of a campaign. */
  readonly levels: readonly SourceFile[];
  readonly modPaths: readonly string[];
}

export function builtInProject(definition: GameDefinition): Project {
  return { definition, levels: [], modPaths: [] };
}

/** A built-in game's name goes before a folder of that name, which `./` then tells apart. */
export async function projectNamed(name: string, dependsOn?: DependsOn): Promise<Project> {
  const builtIn = findGame(name);
  if (builtIn) return builtInProject(builtIn);
  if (isFolder(name)) return projectIn(name, dependsOn);
  if (existsSync(name)) {
    throw new UsageError(
      adviceForGameFile(name) ??
        `name the game before its files, as in: undercroft play ${DEFAULT_GAME.name} ${name}`,
    );
  }
  throw new UsageError(/[/\\]/.test(name) ? `there is no folder ${name}` : unknownGame(name));
}

export async function projectIn(folder: string, dependsOn: DependsOn = () => {}): Promise<Project> {
  dependsOn(folder);
  const gameFile = gameFileIn(folder);
  if (gameFile) return ownProject(folder, readSource(gameFile), dependsOn);

  const modPaths = await withoutImported(modsIn(folder));
  const declared = gameOfMods(modPaths.filter(isYamlPath).map((path) => readSource(path)));
  for (const definition of declared ? [declared] : BUILT_IN_GAMES) {
    const levels = levelsIn(folder, definition.level);
    if (levels.length > 0) return { definition, folder, levels, modPaths };
  }
  if (modPaths.length > 0) return { definition: declared ?? DEFAULT_GAME, folder, levels: [], modPaths };
  throw new InputError(`${folder} is no project: it has no game.ts, and no level or mod of a built-in game`);
}

async function ownProject(folder: string, entry: SourceFile, dependsOn: DependsOn): Promise<Project> {
  const bundle = await compileGame(entry, dependsOn);
  const { definition, files } = readFilesOf(await importGame(bundle), folder, dependsOn);
  return { definition, folder, own: { entry, bundle, files }, levels: [], modPaths: [] };
}

/** Reads the content and the levels whose paths a game gives, starting at a folder. */
export function readFilesOf<G extends Game, Level, Context>(
  unread: GameDefinition<G, Level, Context>,
  folder: string,
  dependsOn: DependsOn = () => {},
): { definition: GameDefinition<G, Level, Context>; files: OwnGame['files'] } {
  const files: Record<string, SourceFile[]> = {};
  const definition = unread.withFiles((reference, purpose) => {
    const path = isAbsolute(reference) ? reference : join(folder, reference);
    const suits = (found: string) =>
      purpose === 'content' ? isYamlPath(found) : unread.level.recognises({ path: found, text: '' });
    const paths = isFolder(path) ? filesIn(path).filter(suits) : [path];
    for (const each of [path, ...paths]) dependsOn(each);
    if (purpose === 'named' && !isFile(path)) return [];
    if (!existsSync(path)) throw missingFile(reference, path, purpose);
    files[reference] = paths.map((each) => readSource(each));
    return files[reference];
  });
  return { definition, files };
}

/** `reference` is the path as the game's code has it. */
function missingFile(reference: string, path: string, under: string): SpecError {
  const folder = dirname(path);
  const start = reference.slice(0, reference.lastIndexOf(basename(path)));
  const others = isFolder(folder) ? readdirSync(folder).map((name) => start + name) : [];
  const nearest = nearestName(reference, others);
  const advice = nearest ? `; did you mean ${quote(nearest)}?` : '';
  return new SpecError(`there is no file ${quote(reference)}${advice}`, { word: reference, under });
}

/** Makes a project's game again, as in another thread. A built-in game is given by its name. */
export async function definitionFrom(source: OwnGame | string): Promise<GameDefinition> {
  if (typeof source === 'string') return findGame(source)!;
  return (await importGame(source.bundle)).withFiles((reference) => source.files[reference] ?? []);
}
