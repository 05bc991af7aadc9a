import { LIMITS } from '../content/limits.js';
import { InputError, Problems } from '../content/problems.js';
import type { SourceFile } from '../content/source.js';
import { type Mods, moddedRules } from '../game/mods.js';
import type { NamedPlugin } from '../game/plugin-api.js';
import { PluginError } from '../game/plugin-error.js';
import { applyPlugins } from '../game/plugins.js';
import type { Rules } from '../game/rules.js';
import { decodeFile } from '../node/decode.js';
import { AccessError, readBytes, readSource } from '../node/files.js';
import { isScriptPath } from '../node/modules/sources.js';
import { firstLineOf, Replay } from '../session/replay.js';
import { readSave } from '../session/save.js';
import { storedKindOf } from '../session/stored-file.js';
import { plural } from '../text/words.js';
import { described, type FrontEnd, type Inspection } from './games/front-end.js';
import { DEFAULT_GAME, FRONT_ENDS, findFrontEnd, frontEndOfStored, unknownGame } from './games/index.js';
import { compilePlugin, importPlugin } from './import-plugin.js';
import { declaredGame, isYamlPath } from './load-mods.js';

export interface Verdict {
  readonly file: SourceFile;
  /** Nothing for a file that is not valid. */
  readonly inspection: Inspection | undefined;
}

function isMod({ path, text }: SourceFile): boolean {
  return isYamlPath(path) || /^(game|entities):/m.test(text.slice(0, 2000));
}

function frontEndOfLevel(file: SourceFile): FrontEnd | undefined {
  return FRONT_ENDS.find((candidate) => candidate.recognises(file));
}

function suits({ definition }: FrontEnd, mods: Mods): boolean {
  try {
    return moddedRules(definition, mods, new Problems()) !== undefined;
  } catch (error) {
    if (error instanceof PluginError) return false;
    throw error;
  }
}

/** Only a save or a recording may be as large as their limit. */
function readForCheck(path: string): SourceFile {
  try {
    return readSource(path);
  } catch (error) {
    const large =
      error instanceof AccessError && error.isTooLarge ? readBytes(path, LIMITS.saveBytes) : undefined;
    if (large && storedKindOf(large.toString('utf8', 0, 200))) return decodeFile(path, large);
    throw error;
  }
}

/** One run of `check`. All the mods of a game apply together, and its levels are read under them. */
export class Checker {
  readonly problems = new Problems();
  private readonly files = new Map<string, SourceFile>();
  private readonly inspections = new Map<SourceFile, Inspection | undefined>();
  private readonly plugins: NamedPlugin[] = [];
  private readonly modFiles: SourceFile[] = [];
  private readonly mods = new Map<FrontEnd, SourceFile[]>();
  private readonly rules = new Map<FrontEnd, Rules | undefined>();
  private hasBrokenMod = false;

  /** The game of plugins given alone, and of mods that name none. */
  private meantGame: FrontEnd | undefined;

  /** `namedGame` is that of `--game`. `dependsOn` is told the files that plugins import. */
  constructor(
    private readonly namedGame: FrontEnd | undefined,
    private readonly dependsOn?: (path: string) => void,
  ) {}

  /** After `run`: the game that mods or plugins would suit, if they have failed under one that nothing named. */
  likelierGame(): FrontEnd | undefined {
    const hasFailed = this.rules.has(DEFAULT_GAME) && !this.rules.get(DEFAULT_GAME);
    if (!hasFailed || this.meantGame || this.hasBrokenMod) return undefined;
    const mods = { plugins: this.plugins, yaml: this.modFiles };
    return FRONT_ENDS.find((frontEnd) => frontEnd !== DEFAULT_GAME && suits(frontEnd, mods));
  }

  /** A verdict for each of `paths`, and for whichever other file has something to report. */
  async run(paths: readonly string[], modPaths: readonly string[]): Promise<Verdict[]> {
    for (const path of new Set([...modPaths, ...paths])) await this.read(path, modPaths.includes(path));
    this.meantGame = this.namedGame ?? this.gameOfFiles();
    for (const file of this.modFiles) this.addMod(file);
    for (const frontEnd of this.mods.keys()) this.rulesOf(frontEnd);
    for (const file of this.files.values()) {
      if (!this.inspections.has(file)) {
        this.inspections.set(
          file,
          this.catching(file, () => this.inspect(file)),
        );
      }
    }
    if (this.plugins.length > 0 && this.rules.size === 0) this.rulesOf(this.meantGame ?? DEFAULT_GAME);

    const asked = (paths.length > 0 ? paths : modPaths).map((path) => this.files.get(path)!);
    const others = this.problems.files.filter((file) => !asked.includes(file));
    return [...asked, ...others].map((file) => {
      return {
        file,
        inspection: this.problems.count(file, 'error') > 0 ? undefined : this.inspections.get(file),
      };
    });
  }

  private async read(path: string, isGivenAsMod: boolean): Promise<void> {
    let file: SourceFile = { path, text: '' };
    try {
      // A plugin may have imported it already.
      file = this.files.get(path) ?? readForCheck(path);
      this.files.set(path, file);
      if (isScriptPath(path)) await this.addPlugin(file, isGivenAsMod);
      else if (isGivenAsMod || isMod(file)) this.modFiles.push(file);
    } catch (error) {
      this.files.set(path, file);
      this.inspections.set(file, undefined);
      this.hasBrokenMod ||= isGivenAsMod;
      this.report(file, error);
    }
  }

  private async addPlugin(file: SourceFile, mayRun: boolean): Promise<void> {
    this.inspections.set(file, described(mayRun ? 'a plugin' : 'a plugin, not run'));
    if (mayRun) this.plugins.push(await importPlugin(await compilePlugin(file, this.dependsOn)));
    else {
      this.problems.warning(
        { file, offset: 0 },
        `a plugin is code, which only runs if you give it as --mod ${file.path}`,
      );
    }
  }

  /** That of the first mod that names one, or else of the first level. */
  private gameOfFiles(): FrontEnd | undefined {
    const declared = this.modFiles.map((file) => findFrontEnd(declaredGame(file)?.name));
    const levels = [...this.files.values()].filter((file) => {
      return !this.inspections.has(file) && !this.modFiles.includes(file) && !storedKindOf(file.text);
    });
    return [...declared, ...levels.map(frontEndOfLevel)].find(Boolean);
  }

  private addMod(file: SourceFile): void {
    const declared = declaredGame(file);
    const frontEnd = declared ? findFrontEnd(declared.name) : (this.meantGame ?? DEFAULT_GAME);
    this.inspections.set(file, frontEnd && described(`a mod for ${frontEnd.definition.title}`));
    if (frontEnd) this.mods.set(frontEnd, [...(this.mods.get(frontEnd) ?? []), file]);
    else if (declared) this.problems.error({ file, offset: declared.offset }, unknownGame(declared.name));
  }

  private rulesOf(frontEnd: FrontEnd): Rules | undefined {
    if (this.rules.has(frontEnd)) return this.rules.get(frontEnd);
    const yaml = this.mods.get(frontEnd) ?? [];
    const mods = { plugins: this.plugins, yaml };
    const compile = () => moddedRules(frontEnd.definition, mods, this.problems);
    const rules = this.hasBrokenMod ? undefined : this.catching(yaml[0], compile);
    // Mods are sound only together: one may have broken the game's own content, or lack a plugin.
    const isBlamed = yaml.some((file) => this.problems.count(file, 'error') > 0);
    if (!rules && !isBlamed) for (const file of yaml) this.inspections.set(file, undefined);
    this.rules.set(frontEnd, rules);
    return rules;
  }

  private inspect(file: SourceFile): Inspection | undefined {
    if (storedKindOf(file.text)) return this.inspectStored(file);
    const frontEnd = this.namedGame ?? frontEndOfLevel(file);
    if (!frontEnd) {
      throw new InputError('this is no level, story, mod, save or recording, by its content or its ending');
    }
    const rules = this.rulesOf(frontEnd);
    if (!rules) throw new InputError('this file cannot be checked until the mods are mended');
    return frontEnd.inspect(file, rules, this.problems);
  }

  private inspectStored({ path, text }: SourceFile): Inspection {
    const isSave = storedKindOf(text) === 'save';
    const { definition } = frontEndOfStored(
      isSave ? 'save' : 'recording',
      isSave ? text : firstLineOf(text),
      path,
    );
    const mechanics = applyPlugins(definition, this.plugins);
    if (isSave) {
      const { game } = readSave(text, path, definition, mechanics);
      return { ...described(`a save of ${definition.title}`), entities: () => [...game.state().entities] };
    }
    const replay = new Replay(text, path, definition, mechanics);
    replay.finish();
    return described(`a recording of ${definition.title}, ${plural(replay.stepCount, 'step')}`);
  }

  private catching<T>(file: SourceFile | undefined, run: () => T): T | undefined {
    try {
      return run();
    } catch (error) {
      this.report(file, error);
      return undefined;
    }
  }

  /** Marks the plugin as not valid, and gives the file with the mistake, which may be one that it imports. */
  private blamePlugin({ path, sourcePath }: PluginError): SourceFile {
    const plugin = this.files.get(path);
    if (plugin) this.inspections.set(plugin, undefined);
    const source = this.files.get(sourcePath) ?? readSource(sourcePath);
    this.files.set(sourcePath, source);
    this.inspections.set(source, undefined);
    return source;
  }

  /** Turns a thrown error into a problem of the file to blame. */
  private report(suspect: SourceFile | undefined, error: unknown): void {
    const file = error instanceof PluginError ? this.blamePlugin(error) : suspect;
    if (!file || !(error instanceof InputError)) throw error;
    const { line, column, detail } = placeAndDetail(error, file.path);
    const lineStart = file.text.split('\n', line - 1).reduce((length, text) => length + text.length + 1, 0);
    this.problems.error({ file, offset: Math.min(lineStart + column - 1, file.text.length) }, detail);
  }
}

function placeAndDetail(error: InputError, path: string): { line: number; column: number; detail: string } {
  if (error instanceof PluginError) return error;
  if (error instanceof AccessError) return { line: 1, column: 1, detail: error.detail };
  const [, line, detail] = error.message.replace(path, '').match(/^:(\d+): (.*)$/s) ?? [];
  return { line: Number(line ?? 1), column: 1, detail: detail ?? error.message };
}
