import { checkIcons } from '../../content/icons.js';
import { InputError, Problems } from '../../content/problems.js';
import type { SourceFile } from '../../content/source.js';
import { textsOf } from '../../game/define-game.js';
import type { GameDefinition } from '../../game/definition.js';
import { described, type Inspection } from '../../game/level-format.js';
import { compiledRules, type Mods, moddedRules } from '../../game/mods.js';
import { withNamedFiles } from '../../game/named-files.js';
import type { NamedPlugin } from '../../game/plugins/plugin-api.js';
import { type CodePlace, PluginError, placeText } from '../../game/plugins/plugin-error.js';
import type { Rules } from '../../game/rules.js';
import { isScriptPath } from '../../node/modules/sources.js';
import { storedKindOf } from '../../session/stored/envelope.js';
import { checkAssets } from '../assets.js';
import { compilePlugin, type DependsOn, importPlugin } from '../author-code.js';
import { adviceForGameFile, gameFileIn, isFile, isFolder, isYamlPath, levelsIn, modsIn } from '../folder.js';
import { BUILT_IN_GAMES, DEFAULT_GAME, declaredGame, findGame, gameOfMods, unknownGame } from '../games.js';
import { modPathsOf, withoutImported } from '../mods.js';
import { type Project, projectIn, projectNamed } from '../project.js';
import { UsageError } from '../usage.js';
import { Findings, type Verdict } from './findings.js';
import { inspectLevel, inspectStart, inspectStored, usualSetup } from './inspect.js';
import { watchMathRandom } from './math-random.js';
import { warnOfSilentSounds } from './silent-sounds.js';
import { MATH_RANDOM_WARNING, trialPlay } from './trial-play.js';
import { unusedFiles } from './unused-files.js';

export interface CheckRequest {
  /** Files and folders. */
  readonly paths: readonly string[];
  readonly mods?: readonly string[] | undefined;
  /** A built-in game's name, or a project's folder. */
  readonly game?: string | undefined;
}

function isMod({ path, text }: SourceFile): boolean {
  return isYamlPath(path) || /^(game|entities):/m.test(text.slice(0, 2000));
}

function suits(definition: GameDefinition, mods: Mods): boolean {
  try {
    return moddedRules(definition, mods, new Problems()) !== undefined;
  } catch (error) {
    if (error instanceof PluginError) return false;
    throw error;
  }
}

/** One run of `check`. All the mods of a game apply together, and its levels are read under them. */
export class Checker {
  private readonly findings = new Findings();
  readonly problems = this.findings.problems;
  private readonly plugins: NamedPlugin[] = [];
  private readonly modFiles: SourceFile[] = [];
  private readonly mods = new Map<GameDefinition, SourceFile[]>();
  private readonly rules = new Map<GameDefinition, Rules | undefined>();
  private hasBrokenMod = false;
  /** Where an author's modules have called `Math.random` as they were loaded, by the text of each place. */
  private readonly randomOnLoad = new Map<string, CodePlace>();
  /** The project that `--game` names, or a folder with a game of its own. */
  private project: Project | undefined;
  /** The game of plugins given alone, and of mods that name none. */
  private meantGame: GameDefinition | undefined;

  /** Every path that has been read, whether as a level, a mod or an import. */
  private readonly dependencies: string[] = [];

  constructor(private readonly onDependency: DependsOn = () => {}) {}

  private readonly dependsOn: DependsOn = (path) => {
    this.dependencies.push(path);
    this.onDependency(path);
  };

  /** After `run`: the game that the mods would suit, if they have failed under the default game and named no other. */
  likelierGame(): GameDefinition | undefined {
    const hasFailed = this.rules.has(DEFAULT_GAME) && !this.rules.get(DEFAULT_GAME);
    if (!hasFailed || this.meantGame || this.hasBrokenMod) return undefined;
    const mods = { plugins: this.plugins, yaml: this.modFiles };
    return BUILT_IN_GAMES.find((game) => game !== DEFAULT_GAME && suits(game, mods));
  }

  async run({ paths, mods = [], game = paths.find(isOwnGame) }: CheckRequest): Promise<Verdict[]> {
    const { findings } = this;
    if (!(await this.open(game))) return findings.verdicts([]);
    const modPaths = [...(this.project?.modPaths ?? []), ...(await modPathsOf(mods))];
    const asked: string[] = [];
    for (const path of paths) {
      const found = isFolder(path) ? await this.filesOf(path) : [path];
      // The user has named the folder, which counts as permission to run its plugins.
      if (isFolder(path) && !isOwnGame(path)) modPaths.push(...found.filter(isScriptPath));
      asked.push(...found);
    }
    for (const path of new Set([...modPaths, ...asked])) await this.read(path, modPaths.includes(path));

    this.meantGame = this.project?.definition ?? this.gameOfFiles();
    for (const file of this.modFiles) this.addMod(file);
    for (const file of [...this.ownContent, ...this.modFiles]) checkIcons(file, this.problems);
    for (const definition of this.mods.keys()) this.rulesOf(definition);
    if (this.project?.own) this.inspectOwnGame(this.project.definition, this.project.own.entry);
    for (const file of findings.files.values()) {
      if (findings.inspections.has(file)) continue;
      const inspection = findings.catching(file, () => this.inspect(file));
      findings.inspections.set(file, inspection);
    }
    if (this.plugins.length > 0 && this.rules.size === 0) this.rulesOf(this.meantGame ?? DEFAULT_GAME);
    this.tryOwnCode();
    for (const folder of paths.filter(isFolder)) await this.warnOfUnusedFiles(folder, modPaths);
    return findings.verdicts(paths.length > 0 ? asked : modPaths);
  }

  /** Plays an author's game, or a game with plugins, for a few steps. */
  private tryOwnCode(): void {
    const { findings } = this;
    const suspect = this.project?.own?.entry ?? findings.files.get(this.plugins[0]?.path ?? '');
    const definition = this.meantGame ?? DEFAULT_GAME;
    const rules = this.rules.get(definition);
    if (!suspect || !rules || this.problems.errorCount > 0) return;
    for (const place of this.randomOnLoad.values()) findings.warn(suspect, place, MATH_RANDOM_WARNING);
    findings.catching(suspect, () => {
      const setup = usualSetup(definition, rules);
      for (const { place, message } of setup ? trialPlay(definition, setup) : [])
        findings.warn(suspect, place, message);
    });
  }

  private async warnOfUnusedFiles(folder: string, modPaths: readonly string[]): Promise<void> {
    const { files, inspections } = this.findings;
    // With `--game`, another folder only holds files for that game. Errors may hide what a project uses.
    if ((this.project && this.project.folder !== folder) || this.problems.errorCount > 0) return;
    const imported = this.dependencies.filter((path) => !files.has(path));
    const project = this.project ?? (await projectIn(folder));
    for (const { path, advice } of unusedFiles(project, folder, [...modPaths, ...imported])) {
      const file = files.get(path) ?? { path, text: '' };
      if (!inspections.has(file)) inspections.set(file, described('not used'));
      this.problems.warning({ file, offset: 0 }, `the project does not use this file; ${advice}`);
    }
  }

  private get ownContent(): readonly SourceFile[] {
    return this.project?.own ? this.project.definition.builtIn.sources : [];
  }

  private get games(): readonly GameDefinition[] {
    return this.project?.own ? [this.project.definition, ...BUILT_IN_GAMES] : BUILT_IN_GAMES;
  }

  /** False if the game's own code cannot be loaded, so that nothing else can be judged. */
  private async open(game: string | undefined): Promise<boolean> {
    try {
      if (game !== undefined) this.project = await this.loading(() => projectNamed(game, this.dependsOn));
    } catch (error) {
      const entry = gameFileIn(game ?? '');
      if (!entry || error instanceof UsageError) throw error;
      this.findings.report(this.findings.read(entry), error);
      return false;
    }
    const { own, definition } = this.project ?? {};
    for (const file of own ? [own.entry, ...this.ownContent] : []) {
      this.findings.files.set(file.path, file);
      this.findings.inspections.set(file, described(`content of ${definition?.title}`));
    }
    return true;
  }

  private loading<T>(load: () => Promise<T>): Promise<T> {
    const endWatch = watchMathRandom((place) => this.randomOnLoad.set(placeText(place), place));
    return load().finally(endWatch);
  }

  /** The files of the kinds that are known, in order of name. */
  private async filesOf(folder: string): Promise<string[]> {
    const { project } = this;
    this.dependsOn(folder);
    if (isOwnGame(folder)) {
      if (project?.own && project.folder === folder) {
        return [project.own.entry, ...Object.values(project.own.files).flat()].map(({ path }) => path);
      }
      throw new UsageError(`${folder} is a game of its own, so check it by itself`);
    }
    const formats = project ? [project.definition.level] : this.games.map(({ level }) => level);
    const levels = formats.flatMap((format) => levelsIn(folder, format)).map(({ path }) => path);
    const found = [...new Set([...levels, ...(await withoutImported(modsIn(folder)))])].sort();
    if (found.length === 0) throw new InputError(`there is no level, mod or plugin in the folder ${folder}`);
    return found;
  }

  private async read(path: string, isGivenAsMod: boolean): Promise<void> {
    const { findings } = this;
    this.dependsOn(path);
    const file = findings.read(path);
    if (!file) this.hasBrokenMod ||= isGivenAsMod;
    if (!file || (findings.inspections.has(file) && !isGivenAsMod)) return;
    if (!isScriptPath(path)) {
      if (isGivenAsMod || isMod(file)) this.modFiles.push(file);
      return;
    }
    findings.inspections.set(file, described(isGivenAsMod ? 'a plugin' : 'a plugin, not run'));
    if (!isGivenAsMod) {
      const advice = `a plugin is code, which only runs if you give it as --mod ${path}`;
      this.problems.warning({ file, offset: 0 }, adviceForGameFile(path) ?? advice);
      return;
    }
    try {
      const bundle = await compilePlugin(file, this.dependsOn);
      this.plugins.push(await this.loading(() => importPlugin(bundle)));
    } catch (error) {
      this.hasBrokenMod = true;
      findings.report(file, error);
    }
  }

  /** The game of the first mod that names a game, or else the game of the first level. */
  private gameOfFiles(): GameDefinition | undefined {
    const { files, inspections } = this.findings;
    const isLevel = (file: SourceFile) =>
      !inspections.has(file) && !this.modFiles.includes(file) && !storedKindOf(file.text);
    const levels = [...files.values()].filter(isLevel);
    return gameOfMods(this.modFiles) ?? levels.map((file) => this.gameOfLevel(file)).find(Boolean);
  }

  private gameOfLevel(file: SourceFile): GameDefinition | undefined {
    return this.project?.definition ?? BUILT_IN_GAMES.find(({ level }) => level.recognises(file));
  }

  private addMod(file: SourceFile): void {
    const declared = declaredGame(file);
    const game = declared ? findGame(declared.name, this.games) : (this.meantGame ?? DEFAULT_GAME);
    this.findings.inspections.set(file, game && described(`a mod for ${game.title}`));
    if (game) this.mods.set(game, [...(this.mods.get(game) ?? []), file]);
    else if (declared)
      this.problems.error(
        { file, offset: declared.offset },
        unknownGame(declared.name, this.games, 'for a game of your own, add --game and its folder'),
      );
  }

  private rulesOf(definition: GameDefinition): Rules | undefined {
    if (this.rules.has(definition)) return this.rules.get(definition);
    const yaml = this.mods.get(definition) ?? [];
    const read = BUILT_IN_GAMES.includes(definition) ? moddedRules : compiledRules;
    const compile = () => read(definition, { plugins: this.plugins, yaml }, this.problems);
    const rules = this.hasBrokenMod ? undefined : this.findings.catching(yaml[0], compile);
    // Mods are valid only together: a mod may have broken the game's own content, or may lack a plugin.
    const isBlamed = yaml.some((file) => this.problems.count(file, 'error') > 0);
    if (!rules && !isBlamed) for (const file of yaml) this.findings.inspections.set(file, undefined);
    this.rules.set(definition, rules);
    const presentation = rules?.content.presentation;
    if (presentation) checkAssets(presentation, this.problems, this.dependsOn);
    return rules;
  }

  /** A game with no level files is started all the same. */
  private inspectOwnGame(definition: GameDefinition, entry: SourceFile): void {
    const rules = this.rulesOf(definition);
    const summary = `the game ${definition.title}`;
    this.findings.inspections.set(entry, described(summary));
    if (rules) warnOfSilentSounds(rules, this.problems);
    if (!rules || textsOf(definition.level.files).length > 0) return;
    const inspection = this.findings.catching(entry, () =>
      inspectStart(definition, [], rules, this.problems),
    );
    this.findings.inspections.set(entry, inspection && { ...inspection, summary });
  }

  private inspect(file: SourceFile): Inspection | undefined {
    if (storedKindOf(file.text)) return inspectStored(file, this.games, this.plugins);
    const game = this.gameOfLevel(file);
    if (game) {
      const files = withNamedFiles(game.level, [file], (path) => this.readNamed(path));
      return inspectLevel(game, files, this.rulesOf(game), this.problems, this.dependsOn);
    }
    throw new InputError('this is no level, story, mod, save or recording, by its content or its ending');
  }

  /** Reads a file that a level's file names. Such a file is checked as a part of that level. */
  private readNamed(path: string): SourceFile | undefined {
    this.dependsOn(path);
    const file = isFile(path) ? this.findings.read(path) : undefined;
    if (file && !this.findings.inspections.has(file))
      this.findings.inspections.set(file, described('used by a level'));
    return file;
  }
}

function isOwnGame(path: string): boolean {
  return isFolder(path) && gameFileIn(path) !== undefined;
}
