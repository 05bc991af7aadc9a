import { existsSync } from 'node:fs';
import type { Mods } from '../game/mods.js';
import { applyPlugins } from '../game/plugins.js';
import { isScriptPath } from '../node/modules/sources.js';
import { isPath, userSaves } from '../node/saves/user-saves.js';
import { printToStderr } from '../node/terminal/output.js';
import { readSave } from '../session/save.js';
import { readStored } from '../session/session-commands.js';
import { quote } from '../text/words.js';
import { asUsage, UsageError } from './failure.js';
import type { FrontEnd, GameFlags } from './games/front-end.js';
import {
  DEFAULT_GAME,
  findFrontEnd,
  frontEndNamed,
  frontEndOfMods,
  frontEndOfStored,
  gameNameOf,
} from './games/index.js';
import { isYamlPath, loadMods, reporting, rulesWith } from './load-mods.js';
import { PlayHost } from './play-host.js';
import { randomSeed, seedFromEnvironment } from './seed.js';

export interface PlayFlags extends GameFlags {
  readonly mod?: readonly string[];
  readonly seed?: number;
  readonly plain?: boolean;
  readonly json?: boolean;
  readonly load?: string;
  readonly record?: string;
}

export interface Prepared {
  readonly frontEnd: FrontEnd;
  readonly host: PlayHost;
  /** The save that `--load` names. */
  readonly loaded?: ReturnType<typeof readSave>;
}

/** Reads everything that the command line of `play` names. */
export async function prepare(
  game: string | undefined,
  paths: readonly string[],
  flags: PlayFlags,
): Promise<Prepared> {
  if (game !== undefined && !findFrontEnd(game) && existsSync(game)) {
    throw new UsageError(
      `name the game before its files, as in: undercroft play ${gameNameOf(DEFAULT_GAME)} ${game}`,
    );
  }
  const named = game === undefined ? undefined : frontEndNamed(game);
  if (flags.load !== undefined && paths.length > 0) {
    throw new UsageError('a save holds its own level, so --load takes no files');
  }
  const mods = await loadMods(flags.mod);
  if (flags.load !== undefined) return prepareSave(flags.load, named, mods);
  return prepareNewGame(named ?? frontEndOfMods(mods) ?? DEFAULT_GAME, paths, flags, mods);
}

function prepareNewGame(
  frontEnd: FrontEnd,
  paths: readonly string[],
  flags: PlayFlags,
  mods: Mods,
): Prepared {
  checkUsage(frontEnd, paths, flags);
  const { definition } = frontEnd;
  const rules = rulesWith(definition, mods);
  const seed = flags.seed ?? seedFromEnvironment() ?? randomSeed();
  const files = frontEnd.generateFiles?.(paths, rules, seed) ?? frontEnd.readFiles(paths);
  const level = reporting((problems) => definition.readLevel(files, rules, problems));
  const options = asUsage(() => frontEnd.optionsFrom(flags, rules, level, !flags.json));
  return {
    frontEnd,
    host: new PlayHost(definition, { rules, files, level, seed, options }, paths.length > 0),
  };
}

function prepareSave(name: string, named: FrontEnd | undefined, mods: Mods): Prepared {
  const saves = userSaves({ readsPipes: true });
  const isLocalFile = !isPath(name) && !saves.list().includes(name) && existsSync(name);
  const text = readStored(saves, isLocalFile ? `./${name}` : name);
  const frontEnd = named ?? frontEndOfStored('save', text, name);
  const { definition } = frontEnd;
  const loaded = readSave(text, name, definition, applyPlugins(definition, mods.plugins));
  for (const { path } of mods.yaml) {
    printToStderr(`note: ${path} is not applied, since a save holds its own content\n`);
  }
  return { frontEnd, host: new PlayHost(definition, loaded.setup, true), loaded };
}

function checkUsage(frontEnd: FrontEnd, paths: readonly string[], flags: GameFlags): void {
  const { pathNames, definition } = frontEnd;
  const mod = paths.find((path) => isYamlPath(path) || isScriptPath(path));
  if (mod !== undefined) throw new UsageError(`give a mod or plugin with --mod, as in: --mod ${mod}`);
  const surplus = paths[pathNames.length];
  if (surplus !== undefined) {
    throw new UsageError(
      `${quote(surplus)} is one too many: ${definition.title} takes ${pathNames.join(' ')}`,
    );
  }
  for (const flag of ['party', 'mode'] as const) {
    if (flags[flag] === undefined || frontEnd.flags.includes(flag)) continue;
    throw new UsageError(`${definition.title} has no --${flag}`);
  }
}
