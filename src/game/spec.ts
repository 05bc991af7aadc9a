import type { AnyComponent } from '../engine/ecs/component.js';
import type { Fields, ValuesOf } from '../engine/ecs/field.js';
import type { System } from '../engine/ecs/schedule.js';
import type { World } from '../engine/ecs/world.js';
import type { EffectOptions } from '../systems/effects/vocabulary.js';
import type { MomentSystem } from '../systems/moments.js';
import { listOf, quote, suggestion } from '../text/words.js';
import type { Command } from './commands/command.js';
import type { KeyBindings } from './commands/keys.js';
import type { Bot, RealTime } from './definition.js';
import type { Game } from './game.js';
import type { FileReference, LevelFormat } from './level-format.js';
import type { LinePlay } from './line-play.js';
import type { View } from './scene/view.js';
import type { Section } from './section.js';
import type { Simulation } from './simulation.js';
import type { StandardGame } from './standard/standard-game.js';
import type { Flag, Proposal, StartMenu } from './start.js';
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

const SPEC_KEYS =
  `name title components sections effects content options level player commands phases on start turn
  flags keys view realTime bot simulation startMenu`.split(/\s+/);

const KEY_NAMES = 'up down left right enter tab backspace delete home end center'.split(' ');
const PROGRAM_FLAGS = 'seed mod json plain load record web out game games workers help'.split(' ');

/** A project is run without a type check, so the likely slips get a message here. */
export function checkSpec(spec: GameSpec): void {
  const stray = Object.keys(spec).find((key) => !SPEC_KEYS.includes(key));
  if (stray) throw new Error(`defineGame has no option ${quote(stray)}${suggestion(stray, SPEC_KEYS)}`);
  const missing = (['name', 'player', 'commands', 'phases'] as const).find((key) => !spec[key]);
  if (missing) throw new Error(`defineGame needs "${missing}"`);
  if (!/^[a-z][a-z0-9_-]{0,39}$/i.test(spec.name)) {
    throw new Error(`a game's name is up to 40 letters, digits, "-" and "_", not ${quote(spec.name)}`);
  }
  const taken = Object.keys(spec.options ?? {}).find((option) => PROGRAM_FLAGS.includes(option));
  if (taken) {
    throw new Error(`an option cannot be named ${quote(taken)}: --${taken} is a flag of the program`);
  }
  const names = Object.keys(spec.commands);
  const misnamed = names.find((name) => !/^[a-z][a-z0-9_-]*$/.test(name));
  if (misnamed !== undefined) {
    throw new Error(`a command's name is one word in lower case, not ${quote(misnamed)}`);
  }
  for (const [key, line] of Object.entries(spec.keys ?? {})) {
    const isNamed = KEY_NAMES.includes(key.replace(/^shift-/, '')) || /^ctrl-[a-z]$/.test(key);
    if (!isNamed && ([...key].length !== 1 || key !== key.toLowerCase())) {
      throw new Error(
        `keys: ${quote(key)} is no key; give one character in lower case, such as " ", or ${listOf(KEY_NAMES, 'or')}`,
      );
    }
    checkLine(spec, `keys: ${quote(key)}`, line);
  }
  if (spec.realTime) checkLine(spec, 'realTime.idle', spec.realTime.idle);
  for (const [phase, systems] of Object.entries(spec.phases)) {
    if (systems.every((system) => typeof system?.run === 'function' && system.name)) continue;
    throw new Error(`each system of the phase ${quote(phase)} needs a name and a run function`);
  }
}

function checkLine({ commands, realTime }: GameSpec, where: string, line: string): void {
  const [name = '', ...words] = String(line).toLowerCase().split(' ');
  const names = Object.keys(commands);
  if (!names.includes(name))
    throw new Error(`${where}: there is no command ${quote(name)}${suggestion(name, names)}`);
  for (const [index, { kind, words: known, fallback }] of Object.values(
    commands[name]?.parameters ?? {},
  ).entries()) {
    const word = words[index] ?? fallback;
    // In a game of turns, the player is asked for the rest.
    if (word === undefined && !realTime) return;
    if (word === undefined) throw new Error(`${where}: ${quote(line)} lacks its ${kind}`);
    if (known?.includes(word) === false)
      throw new Error(`${where}: unknown ${kind} ${quote(word)}${suggestion(word, known)}`);
  }
}
