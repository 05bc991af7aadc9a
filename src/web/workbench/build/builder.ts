import { checkIcons } from '../../../content/icons.js';
import { type Compilation, compileContent } from '../../../content/mods/compile.js';
import { InputError, Problems } from '../../../content/problems.js';
import type { ContentSchema } from '../../../content/schema.js';
import type { SourceFile } from '../../../content/source.js';
import { textsOf } from '../../../game/define-game.js';
import type { GameDefinition } from '../../../game/definition.js';
import { applyPlugins } from '../../../game/plugins/plugins.js';
import { type Rules, rulesOf } from '../../../game/rules.js';
import { optionsFrom, type StartRequest } from '../../../game/start.js';
import { storedKindOf } from '../../../session/stored/envelope.js';
import type { Finding } from '../protocol.js';
import type { LoadedCode } from './code.js';
import { findingsIn, findingsOfError } from './findings.js';

/** All that the page knows of the built-in games. */
export interface BuiltIn {
  /** The first is the default. */
  readonly games: readonly GameDefinition[];
  levelsOf(game: GameDefinition): readonly SourceFile[];
  gameOfMods(yaml: readonly SourceFile[]): GameDefinition | undefined;
}

/** A project's game, and the part that each of its files plays. */
export interface Outline {
  readonly definition: GameDefinition;
  /** Whether the project is for a built-in game, and has no game of its own. */
  readonly isCampaign: boolean;
  /** A campaign's mods, or a game's own content. */
  readonly yaml: readonly SourceFile[];
  readonly levels: readonly SourceFile[];
  /** The files at each path that an author's `defineGame` names. */
  readonly referenced: Readonly<Record<string, readonly SourceFile[]>>;
}

export interface Compiled {
  readonly rules: Rules;
  readonly compilation: Compilation;
}

/** The result of a build, up to the first stage that had errors. With a `proposal`, the project can be played. */
export interface Build {
  readonly findings: readonly Finding[];
  readonly outline?: Outline;
  readonly schema?: ContentSchema;
  readonly compiled?: Compiled | undefined;
  readonly proposal?: StartRequest | undefined;
}

export const isYaml = (path: string): boolean => /\.ya?ml$/i.test(path);

export function haveSameItems(a: readonly unknown[], b: readonly unknown[]): boolean {
  return a.length === b.length && a.every((item, index) => item === b[index]);
}

/** Compiles a project from the texts in the page, as `play` does from the disk. */
export class Builder {
  private outline: Outline | undefined;
  /** The last compiled content, with its inputs. A change to a level does not compile the content again. */
  private content: { readonly from: readonly unknown[]; readonly build: Build } | undefined;

  constructor(private readonly builtIn: BuiltIn) {}

  build(files: readonly SourceFile[], code: LoadedCode): Build {
    let build: Build = { findings: code.findings };
    if (code.findings.length > 0) return build;
    const problems = new Problems();
    try {
      const outline = code.game ? ownOutline(code.game, files) : this.campaignOutline(files);
      this.outline = outline;
      build = { ...build, outline };
      build = { ...this.compile(outline, code), outline };
      const proposal = build.compiled && readProposal(outline, build.compiled.rules, problems);
      return { ...build, proposal, findings: [...build.findings, ...findingsIn(problems)] };
    } catch (error) {
      return {
        ...build,
        findings: [...build.findings, ...findingsIn(problems), ...findingsOfError(error, code.scripts)],
      };
    }
  }

  /** A level file stays a level, so that a typo in its first line is an error and does not change the game. */
  private campaignOutline(files: readonly SourceFile[]): Outline {
    const { games, gameOfMods } = this.builtIn;
    const top = files.filter(({ path }) => !path.includes('/'));
    const mods = top.filter(({ path }) => isYaml(path));
    const earlier = this.outline;
    const levelsFor = (game: GameDefinition) =>
      top.filter((file) => {
        if (earlier?.definition === game && earlier.levels.some(({ path }) => path === file.path))
          return true;
        const { recognises, claims } = game.level;
        return (
          recognises({ path: file.path, text: '' }) && !storedKindOf(file.text) && (claims?.(file) ?? true)
        );
      });
    const named = (name: string | undefined) => games.find((game) => game.name === name);
    const definition =
      named(gameOfMods(mods)?.name) ??
      games.find((game) => levelsFor(game).length > 0) ??
      named(earlier?.definition.name) ??
      games[0]!;
    return { definition, isCampaign: true, yaml: mods, levels: levelsFor(definition), referenced: {} };
  }

  private compile({ definition, isCampaign, yaml }: Outline, code: LoadedCode): Build {
    const from = [code, definition, ...yaml];
    if (this.content && haveSameItems(this.content.from, from)) return this.content.build;
    const problems = new Problems();
    const mechanics = applyPlugins(definition, code.plugins);
    const compilation = compileContent(
      mechanics.schema,
      { base: definition.builtIn.sources, mods: isCampaign ? yaml : [] },
      problems,
    );
    for (const file of yaml) checkIcons(file, problems);
    const compiled = compilation && { compilation, rules: rulesOf(mechanics, compilation.content) };
    this.content = { from, build: { findings: findingsIn(problems), schema: mechanics.schema, compiled } };
    return this.content.build;
  }
}

function ownOutline(game: GameDefinition, files: readonly SourceFile[]): Outline {
  const referenced: Record<string, SourceFile[]> = {};
  const found = { content: [] as SourceFile[], level: [] as SourceFile[] };
  const definition = game.withFiles((reference, purpose) => {
    if (purpose === 'named') {
      referenced[reference] = files.filter(({ path }) => path === reference);
      return referenced[reference];
    }
    const wanted = reference
      .split(/[/\\]/)
      .filter((name) => name !== '.' && name !== '')
      .join('/');
    const suits = (path: string) =>
      purpose === 'content' ? isYaml(path) : game.level.recognises({ path, text: '' });
    const isWithin = (path: string) => path.replace(/\/?[^/]*$/, '') === wanted && suits(path);
    const named = files.filter(({ path }) => path === wanted || isWithin(path));
    if (named.length === 0)
      throw new InputError(`the game names ${reference}, which is not in the project's folder`);
    referenced[reference] = named;
    found[purpose].push(...named);
    return named;
  });
  return { definition, isCampaign: false, yaml: found.content, levels: found.level, referenced };
}

/** Checks every level, and reads those that are played. */
function readProposal(
  { definition, levels, isCampaign }: Outline,
  rules: Rules,
  problems: Problems,
): StartRequest | undefined {
  const format = definition.level;
  for (const file of levels) format.inspect?.(file, rules, problems, definition.start);
  const levelWasChosen = isCampaign && levels.length > 0;
  const files = levelWasChosen ? (format.select?.(levels, 'folder') ?? levels) : textsOf(format.files);
  // `inspect` has reported each file's problems already.
  const isInspected = format.inspect && levels.length > 0;
  const level = definition.level.read(files, rules, isInspected ? new Problems() : problems);
  if (level === undefined && problems.errorCount === 0) definition.level.read(files, rules, problems);
  if (level === undefined || problems.errorCount > 0) return undefined;
  const options = optionsFrom(definition, {}, rules, level, definition.startMenu !== undefined);
  return { rules, files, level, seed: 0, options, given: [], levelWasChosen };
}
