import { existsSync } from 'node:fs';
import { Problems } from '../content/problems.js';
import type { Content } from '../content/schema.js';
import { type Mods, moddedRules } from '../game/mods.js';
import { applyPlugins } from '../game/plugins/plugins.js';
import type { Rules } from '../game/rules.js';
import type { GameInPlay } from '../game/scene/render.js';
import { optionsFrom, type StartRequest } from '../game/start.js';
import { allSaves, isPath, projectSaves, withPaths } from '../node/saves/user-saves.js';
import { randomSeed, seedFromEnvironment } from '../node/seed.js';
import { printToStderr } from '../node/terminal/output.js';
import { readStored } from '../session/commands.js';
import { isExcerpt } from '../session/levels/next-level.js';
import { readSave } from '../session/save.js';
import { flagFor, readGameArguments, takeGameName } from './game-flags.js';
import { BUILT_IN_GAMES, DEFAULT_GAME, gameOfMods, gameOfStored } from './games.js';
import { storageNameOf } from './identity.js';
import { checkPaths, levelFiles } from './levels.js';
import { type CompiledMods, compileMods, reporting, rulesWith, runMods } from './mods.js';
import { builtInProject, type Project, projectNamed } from './project.js';
import { asUsage, UsageError } from './usage.js';

export interface SetupFlags {
  readonly mod?: readonly string[];
  readonly seed?: number;
  readonly load?: string;
  /** Nobody can be asked, so every option must be settled now. */
  readonly json?: boolean;
}

export interface Prepared {
  readonly project: Project;
  /** The project's mods, and then the mods of `--mod`. */
  readonly mods: CompiledMods;
  readonly proposal: StartRequest;
  /** The folder, files and mods that the command line names. */
  readonly named: readonly string[];
  /** The save that `--load` names. */
  readonly loaded?: GameInPlay;
  /** Today's content with all the mods, even if the rules are those of a save. */
  moddedContent(): Content | undefined;
}

const PROGRAM_FLAGS = ['--mod', '--seed', '--plain', '--json', '--web', '--load', '--record', '--out'];

/** Reads all that a command line names: `words` are the game or folder, its files and its own flags. */
export async function prepare(words: readonly string[], flags: SetupFlags): Promise<Prepared> {
  const [name, rest] = takeGameName(words);
  const chosen = name === undefined ? undefined : await projectNamed(name);
  const mods = await compileMods([...(chosen?.modPaths ?? []), ...(flags.mod ?? [])]);
  const save =
    flags.load === undefined ? undefined : { name: flags.load, text: readSaveNamed(flags.load, chosen) };
  const implied = () =>
    save ? gameOfStored('save', save.text, save.name) : (gameOfMods(mods.yaml) ?? DEFAULT_GAME);
  const project = chosen ?? builtInProject(implied());
  const { definition, folder } = project;
  const { paths, texts } = readGameArguments(definition, rest, PROGRAM_FLAGS);
  const given = Object.keys(texts);
  const named = [...(folder ? [folder] : []), ...paths, ...(flags.mod ?? [])];

  if (save) {
    if (paths.length > 0) throw new UsageError('a save holds its own level, so --load takes no files');
    if (given[0])
      throw new UsageError(`option '--load <save>' cannot be used with option '${flagFor(given[0])}'`);
    const running = await runMods(mods);
    const mechanics = {
      ...applyPlugins(definition, running.plugins),
      currentContent: campaignContent(project, running),
    };
    const loaded = readSave(save.text, save.name, definition, mechanics);
    for (const { path } of mods.yaml.filter(({ path }) => !project.modPaths.includes(path))) {
      printToStderr(`note: ${path} is not applied, since a save holds its own content\n`);
    }
    // An autosave holds a single level, so `next` and the menu need the project's collection.
    const { setup } = loaded;
    const collection = isExcerpt(definition.level, setup)
      ? readProject(project, running, [], setup.seed)
      : {};
    const proposal = { ...setup, ...collection, given, levelWasChosen: true };
    const moddedContent = () => moddedRules(definition, running, new Problems())?.content;
    return { project, mods, named, loaded, proposal, moddedContent };
  }

  checkPaths(project, paths);
  const running = await runMods(mods);
  const seed = flags.seed ?? seedFromEnvironment() ?? randomSeed();
  const { rules, files, level } = readProject(project, running, paths, seed);
  const canAsk = !flags.json && definition.startMenu !== undefined;
  const options = asUsage(() => optionsFrom(definition, texts, rules, level, canAsk));
  const levelWasChosen = paths.length > 0 || project.levels.length > 0;
  const proposal = { rules, files, level, seed, options, given, levelWasChosen };
  return { project, mods, named, proposal, moddedContent: () => rules.content };
}

/** Today's rules with all the mods, and the levels at `paths` or else the project's own. */
function readProject(project: Project, mods: Mods, paths: readonly string[], seed: number) {
  const { definition } = project;
  const modded = rulesWith(definition, mods);
  const rules = { ...modded, currentContent: campaignContent(project, mods, modded) };
  const files = levelFiles(project, paths, rules, seed);
  const level = reporting((problems) => definition.level.read(files, rules, problems));
  return { rules, files, level };
}

/** A campaign's content without the YAML of `--mod`. `modded` has all the mods. */
function campaignContent({ definition, modPaths }: Project, mods: Mods, modded?: Rules): Content | undefined {
  const yaml = mods.yaml.filter(({ path }) => modPaths.includes(path));
  if (yaml.length === 0) return undefined;
  if (modded && yaml.length === mods.yaml.length) return modded.content;
  return moddedRules(definition, { ...mods, yaml }, new Problems())?.content;
}

function readSaveNamed(name: string, project: Project | undefined): string {
  const slots = project
    ? projectSaves(project.definition.name, () => storageNameOf(project))
    : allSaves(BUILT_IN_GAMES.map((game) => game.name));
  const saves = withPaths(slots, { readsPipes: true });
  const isLocalFile = !isPath(name) && !saves.list().includes(name) && existsSync(name);
  return readStored(saves, isLocalFile ? `./${name}` : name);
}
