import { compileContent } from '../content/mods/compile.js';
import { InputError, orThrow } from '../content/problems.js';
import type { BuiltInContent, ContentSchema } from '../content/schema.js';
import { type SourceFile, sourceFile } from '../content/source.js';
import type { Fields, ValuesOf } from '../engine/ecs/field.js';
import { mersenneTwister } from '../engine/random.js';
import { command } from './commands/command.js';
import { CommandSet } from './commands/command-set.js';
import { actionsOf } from './commands/keys.js';
import type { GameCore } from './core.js';
import type { GameDefinition } from './definition.js';
import type { Game } from './game.js';
import type { FileReference, LevelFormat } from './level-format.js';
import type { GameSpec, Presentation } from './spec.js';
import { checkSpec } from './standard/check-spec.js';
import { withOptionQuestions } from './standard/option-menu.js';
import { type Flow, StandardGame } from './standard/standard-game.js';
import { standardPhases, standardSchema } from './standard/standard-rules.js';
import { standardView } from './standard/standard-view.js';
import { flagsOf } from './start.js';
import type { Step } from './step.js';

/** @internal A game that steps itself, because its turns or its state have a shape of their own. */
export interface SteppedGame<G extends Game, Level, Context> extends Presentation<G, Level> {
  readonly core: GameCore<G, Level, Context> & { readonly commands: CommandSet<Context> };
  readonly level: Omit<LevelFormat<Level>, 'read'>;
}

const NO_LEVEL: LevelFormat<never> = {
  pathNames: [],
  files: [],
  recognises: () => false,
  read: () => null as never,
};

const WAIT = command({ doc: 'let a tick pass', run() {} });

export function defineGame<Level, Phase extends string, Options extends Fields>(
  game: GameSpec<Level, Phase, Options>,
): GameDefinition<StandardGame<Level, ValuesOf<Options>>, Level, Step>;
/** @internal */
export function defineGame<G extends Game, Level, Context>(
  game: SteppedGame<G, Level, Context>,
): GameDefinition<G, Level, Context>;
export function defineGame(game: GameSpec | SteppedGame<Game, unknown, unknown>): GameDefinition {
  return 'core' in game ? definitionOf(game) : standardDefinition(game);
}

function definitionOf(game: SteppedGame<Game, unknown, unknown>): GameDefinition {
  const { core, level, keys = {}, view = {}, flags, realTime, bot, simulation, linePlay } = game;
  const startMenu = game.startMenu ?? level.startMenu;
  const definition: GameDefinition = {
    ...core,
    name: core.schema.game,
    level: { ...level, read: core.readLevel },
    flags: flags ?? flagsOf(core.options),
    boundActions: actionsOf(keys),
    view,
    realTime,
    bot,
    simulation,
    linePlay,
    ...(startMenu && { startMenu }),
    withFiles: () => definition,
  };
  return definition;
}

function standardDefinition(spec: GameSpec): GameDefinition {
  checkSpec(spec);
  const { name, content = [], level = NO_LEVEL as LevelFormat, phases } = spec;
  const schema = standardSchema(spec);
  const realTime = spec.realTime && { ...spec.realTime, idle: spec.realTime.idle ?? 'wait' };
  const lacksIdle = realTime?.idle === 'wait' && !spec.commands.wait;
  const flow: Flow = {
    player: spec.player,
    commands: new CommandSet({ commands: lacksIdle ? { ...spec.commands, wait: WAIT } : spec.commands }),
    score: spec.score,
    state: spec.state,
    start(world, step) {
      level.populate?.(world, step, step.setup.level);
      spec.start?.(world, step, step.setup.options);
    },
    turn(world, step) {
      if (spec.turn) spec.turn(world, step);
      else for (const phase of Object.keys(phases)) step.run(phase);
    },
  };
  const core = {
    title: spec.title ?? name,
    version: spec.version,
    migrate: spec.migrate,
    schema,
    builtIn: builtInContent(schema, content),
    phases: standardPhases(spec),
    commands: flow.commands,
    random: mersenneTwister,
    options: { ...level.options, ...spec.options },
    readLevel: level.read,
    start: (setup) => StandardGame.start(flow, setup),
    resume: (setup, world) => new StandardGame(flow, setup, world),
  } satisfies GameCore<StandardGame>;
  const startMenu = spec.startMenu ?? withOptionQuestions(level.startMenu, spec.options);
  return {
    ...definitionOf({ ...spec, core, level, realTime, startMenu, view: standardView(spec.view) }),
    withFiles(read) {
      const resolve = (files: readonly FileReference[], purpose: 'content' | 'level') =>
        files.flatMap((file) => (typeof file === 'string' ? read(file, purpose) : file));
      return standardDefinition({
        ...spec,
        content: resolve(content, 'content'),
        level: { ...level, files: resolve(level.files, 'level') },
      });
    },
  };
}

/** The texts of files whose paths have been resolved by `withFiles`. */
export function textsOf(files: readonly FileReference[]): SourceFile[] {
  return files.map((file) => {
    if (typeof file !== 'string') return sourceFile(file.path, file.text);
    throw new InputError(
      `${file} has not been read: open the game with openProject, from undercroft/project`,
    );
  });
}

/** It is compiled when it is first needed, since the paths may not have been read yet. */
function builtInContent(schema: ContentSchema, files: readonly FileReference[]): BuiltInContent {
  let sources: SourceFile[] | undefined;
  let content: BuiltInContent['content'] | undefined;
  return {
    get sources() {
      sources ??= textsOf(files);
      return sources;
    },
    get content() {
      const texts = { base: this.sources, mods: [] };
      content ??= orThrow((problems) => compileContent(schema, texts, problems)).content;
      return content;
    },
  };
}
