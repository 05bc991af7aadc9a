import { CurrentLevel } from '../components/current-level.js';
import { compileContent } from '../content/mods/compile.js';
import { InputError, orThrow } from '../content/problems.js';
import type { BuiltInContent, ContentSchema } from '../content/schema.js';
import { type SourceFile, sourceFile } from '../content/source.js';
import type { Fields } from '../engine/ecs/field.js';
import { mersenneTwister } from '../engine/random.js';
import type { StandardEvent } from '../systems/events.js';
import { command } from './commands/command.js';
import { CommandSet } from './commands/command-set.js';
import { actionsOf } from './commands/keys.js';
import type { GameDefinition } from './definition.js';
import type { GameEvent } from './game.js';
import type { FileReference, LevelFormat } from './level-format.js';
import { levelMenu } from './levels/sequence.js';
import { readLevelFiles } from './named-files.js';
import { withMessages } from './rules.js';
import type { GameOf, GameSpec } from './spec.js';
import { checkSpec } from './standard/check-spec.js';
import { withOptionQuestions } from './standard/option-menu.js';
import { StandardGame } from './standard/standard-game.js';
import { momentsOf, schemaOf } from './standard/standard-rules.js';
import { standardView } from './standard/standard-view.js';
import type { Step } from './step.js';

/** The bundler defines this for an exported page and for `a2`, whose games were checked and compiled in the build. */
declare const UNDERCROFT_PREBUILT: true | undefined;

const NO_LEVEL: LevelFormat = { pathNames: [], files: [], recognises: () => false, read: () => null };

const WAIT = command({ doc: 'let a tick pass', run() {} });

/**
 * Makes a game of its components, content, commands and systems. A project's `game.ts` exports the result as its
 * default, and `startGame` plays it without a screen.
 *
 * @example
 * export default defineGame({
 *   name: 'maze',
 *   components: [Hero],
 *   content: ['./pieces.yaml'],
 *   level: characterMap({ legend: { '#': WALL, '@': 'hero' }, files: ['./levels.txt'] }),
 *   player: Hero,
 *   commands: { move },
 *   keys: arrows('move'),
 *   phases: { turn: [movement, collision] },
 * });
 */
export function defineGame<
  Level,
  Phase extends string,
  Options extends Fields,
  S extends Step<GameEvent> = Step<StandardEvent, Phase>,
  State extends object = object,
>(
  spec: GameSpec<Level, Phase, Options, S, State>,
): GameDefinition<GameOf<Level, Options, S, State>, Level, S>;
export function defineGame(spec: GameSpec): GameDefinition {
  if (typeof UNDERCROFT_PREBUILT === 'undefined') checkSpec(spec);
  const { name, content = [], status, who, sideOf, onSpawn, harm } = spec;
  const level = levelFormatOf(spec);
  const schema = schemaOf(spec);
  const realTime = spec.realTime && { ...spec.realTime, idle: spec.realTime.idle ?? 'wait' };
  const commands = commandSetOf(spec, realTime?.idle);
  const options = { ...level.options, ...spec.options };
  const startMenu = spec.startMenu ?? withOptionQuestions(menuOf(level), spec.options);
  const random = spec.random ?? mersenneTwister;
  const playable = { ...spec, commands, random };
  return {
    name,
    title: spec.title ?? name,
    version: spec.version,
    migrate: spec.migrate,
    schema,
    builtIn: builtInContent(schema, spec),
    phases: spec.phases,
    moments: momentsOf(spec, schema),
    conventions: { status, who, sideOf, onSpawn, harm },
    commands,
    random,
    options,
    level,
    flags: spec.flags,
    boundActions: actionsOf(spec.keys ?? {}),
    view: standardView(spec.view),
    realTime,
    bot: spec.bot,
    search: spec.search,
    simulation: spec.simulation,
    linePlay: spec.linePlay,
    ...(startMenu && { startMenu }),
    start: (setup) => StandardGame.start(playable, setup),
    resume: (setup, world, memory) => StandardGame.resume(playable, setup, world, memory),
    readMemory: spec.memory?.read,
    withFiles(read) {
      const texts = content.flatMap((file) => (typeof file === 'string' ? read(file, 'content') : file));
      return defineGame({ ...spec, content: texts, level: { ...level, files: readLevelFiles(level, read) } });
    },
  };
}

/** A game that changes level in mid-play needs its whole collection, so no save may hold only an excerpt. */
function levelFormatOf({ level = NO_LEVEL, components = [] }: GameSpec): LevelFormat {
  const { excerpt: _, ...whole } = level;
  return components.includes(CurrentLevel) ? whole : level;
}

function menuOf(level: LevelFormat): LevelFormat['startMenu'] {
  return level.startMenu ?? (level.countOf && ((proposal) => levelMenu(level, proposal)));
}

/** A real-time game that has no command for an idle tick gets a command that does nothing. */
function commandSetOf({ commands }: GameSpec, idle: string | undefined): CommandSet<Step> {
  if (commands instanceof CommandSet) return commands;
  return new CommandSet({
    commands: idle === 'wait' && !commands.wait ? { ...commands, wait: WAIT } : commands,
  });
}

/** The texts of files whose paths have been resolved by `withFiles`. */
export function textsOf(files: readonly FileReference[]): SourceFile[] {
  return files.map((file) => {
    // A file with a project path has come from a disk, and a level format may have cached what the file says.
    if (typeof file !== 'string') return file.projectPath ? file : sourceFile(file.path, file.text);
    throw new InputError(
      `${file} has not been read: open the game with openProject, from undercroft/project`,
    );
  });
}

/** The content is compiled when it is first needed, since its paths may not have been read yet. */
function builtInContent(schema: ContentSchema, spec: GameSpec): BuiltInContent {
  let sources: SourceFile[] | undefined;
  let content = spec.compiledContent;
  return {
    get sources() {
      sources ??= textsOf(spec.content ?? []);
      return sources;
    },
    get content() {
      if (typeof UNDERCROFT_PREBUILT === 'undefined') {
        content ??= orThrow((problems) =>
          compileContent(withMessages(schema), { base: this.sources, mods: [] }, problems),
        ).content;
      }
      if (!content) throw new InputError(`an exported page cannot start ${spec.name} from its YAML`);
      return content;
    },
  };
}
