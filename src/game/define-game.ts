import { compileContent } from '../content/compile.js';
import { InputError, orThrow } from '../content/problems.js';
import type { BuiltInContent, ContentSchema } from '../content/schema.js';
import { type SourceFile, sourceFile } from '../content/source.js';
import type { AnyComponent } from '../engine/ecs/component.js';
import type { Fields, ValuesOf } from '../engine/ecs/field.js';
import type { System } from '../engine/ecs/schedule.js';
import type { World } from '../engine/ecs/world.js';
import { mersenneTwister } from '../engine/random.js';
import type { EffectOptions } from '../systems/effects/vocabulary.js';
import type { MomentSystem } from '../systems/moments.js';
import { quote, suggestion } from '../text/words.js';
import type { Command } from './commands/command.js';
import { CommandSet } from './commands/command-set.js';
import { actionsOf, type KeyBindings } from './commands/keys.js';
import type { Bot, GameDefinition, RealTime } from './definition.js';
import type { Game, GameDefinition as GameCore } from './game.js';
import type { FileReference, LevelFormat } from './level-format.js';
import type { LinePlay } from './line-play.js';
import type { View } from './scene/view.js';
import type { Section } from './section.js';
import type { Simulation } from './simulation.js';
import { type Flow, StandardGame } from './standard-game.js';
import { standardPhases, standardSchema } from './standard-rules.js';
import { type Flag, flagsOf, type Proposal, type StartMenu } from './start.js';
import type { StandardEvent, Step } from './step.js';

/** What any game may say of how it is started, shown and played. */
export interface Presentation<G extends Game, Level> {
  /** The command line's ways to set options. By default, one for each option that is a single value. */
  readonly flags?: Readonly<Record<string, Flag<Level>>>;
  readonly keys?: KeyBindings;
  readonly view?: View<G>;
  readonly realTime?: RealTime<G>;
  /** For `hint`, `auto` and `simulate`. */
  readonly bot?: Bot<G>;
  readonly simulation?: Simulation<G, Level>;
  startMenu?(proposal: Proposal<Level>): StartMenu;
  /** @internal Takes the place of the usual line prompt. */
  readonly linePlay?: LinePlay<G, Level>;
}

/** A whole game as one plain object. */
export interface GameSpec<Level = unknown, Phase extends string = string, Options extends Fields = Fields>
  extends Presentation<StandardGame<Level>, Level> {
  /** What saves and a mod's `game:` line call it. */
  readonly name: string;
  readonly title?: string;
  /** Its own. It has the shared ones too. */
  readonly components?: readonly AnyComponent[];
  readonly sections?: readonly Section[];
  /** Lets content have effects, statuses and tables. `{}` will do, or the game's variables, stats and verbs. */
  readonly effects?: EffectOptions<Step>;
  /** YAML in the mod format, merged in order. */
  readonly content?: readonly FileReference[];
  /** The choices made at the start. They become flags. */
  readonly options?: Options;
  readonly level?: LevelFormat<Level>;
  /** The component of the entity that commands steer. The game is lost when none on the map has it. */
  readonly player: AnyComponent;
  readonly commands: Readonly<Record<string, Command>>;
  readonly phases: Readonly<Record<Phase, readonly System<Step>[]>>;
  /** Systems that hang on a moment, such as someone being hurt. */
  readonly on?: readonly MomentSystem<Step>[];
  /** Runs once on a new world, after `level` has filled it. */
  start?(world: World, step: Step, options: ValuesOf<Options>): void;
  /** Runs after each command that is not free. By default, every phase once, in order. */
  turn?(world: World, step: Step<StandardEvent, NoInfer<Phase>>): void;
}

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

export function defineGame<Level, Phase extends string, Options extends Fields>(
  game: GameSpec<Level, Phase, Options>,
): GameDefinition<StandardGame<Level>, Level, Step>;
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
  const flow: Flow = {
    player: spec.player,
    commands: new CommandSet({ commands: spec.commands }),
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
  const view: View<StandardGame> = { actors: ({ player }) => (player ? [player] : []), ...spec.view };
  return {
    ...definitionOf({ ...spec, core, level, view }),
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

const SPEC_KEYS = [
  ...[
    'name',
    'title',
    'components',
    'sections',
    'effects',
    'content',
    'options',
    'level',
    'player',
    'commands',
  ],
  ...['phases', 'on', 'start', 'turn', 'flags', 'keys', 'view', 'realTime', 'bot', 'simulation', 'startMenu'],
];

const PROGRAM_FLAGS = 'seed mod json plain load record web out game games workers help'.split(' ');

/** A project is run without a type check, so the likely slips get a message here. */
function checkSpec(spec: GameSpec): void {
  const stray = Object.keys(spec).find((key) => !SPEC_KEYS.includes(key));
  if (stray) throw new Error(`defineGame has no option ${quote(stray)}${suggestion(stray, SPEC_KEYS)}`);
  const missing = (['name', 'player', 'commands', 'phases'] as const).find((key) => !spec[key]);
  if (missing) throw new Error(`defineGame needs "${missing}"`);
  if (!/^[a-z][a-z0-9_-]{0,39}$/i.test(spec.name)) {
    throw new Error(`a game's name is up to 40 letters, digits, "-" and "_", not ${quote(spec.name)}`);
  }
  const taken = Object.keys(spec.options ?? {}).find((option) => PROGRAM_FLAGS.includes(option));
  if (taken)
    throw new Error(`an option cannot be named ${quote(taken)}: --${taken} is a flag of the program`);
  const names = Object.keys(spec.commands);
  const misnamed = names.find((name) => !/^[a-z][a-z0-9_-]*$/.test(name));
  if (misnamed !== undefined)
    throw new Error(`a command's name is one word in lower case, not ${quote(misnamed)}`);
  for (const line of [...Object.values(spec.keys ?? {}), ...(spec.realTime ? [spec.realTime.idle] : [])]) {
    const [word = ''] = String(line).split(' ');
    if (!names.includes(word))
      throw new Error(`there is no command ${quote(word)}${suggestion(word, names)}`);
  }
  for (const [phase, systems] of Object.entries(spec.phases)) {
    if (systems.every((system) => typeof system?.run === 'function' && system.name)) continue;
    throw new Error(`each system of the phase ${quote(phase)} needs a name and a run function`);
  }
}
