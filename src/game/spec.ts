import type { AnyComponent } from '../engine/ecs/component.js';
import type { Fields, ValuesOf } from '../engine/ecs/field.js';
import type { System } from '../engine/ecs/schedule.js';
import type { World } from '../engine/ecs/world.js';
import type { EffectOptions } from '../systems/effects/vocabulary.js';
import type { MomentSystem } from '../systems/moments.js';
import type { Command } from './commands/command.js';
import type { KeyBindings } from './commands/keys.js';
import type { Bot, RealTime } from './definition.js';
import type { Game } from './game.js';
import type { FileReference, LevelFormat } from './level-format.js';
import type { LinePlay } from './line-play.js';
import type { Versioning } from './saved-game.js';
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
  extends Omit<Presentation<StandardGame<Level, ValuesOf<Options>>, Level>, 'realTime'>,
    Versioning {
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
  /** The choices made at the start. They become flags, and those with few values a menu. */
  readonly options?: Options;
  readonly level?: LevelFormat<Level>;
  /** The component of the entity that commands steer. The game is lost when none on the map has it. */
  readonly player: AnyComponent;
  readonly commands: Readonly<Record<string, Command>>;
  readonly phases: Readonly<Record<Phase, readonly System<Step>[]>>;
  /** Systems that hang on a moment, such as someone being hurt. */
  readonly on?: readonly MomentSystem<Step>[];
  /** Without `idle`, a tick with no key gives `wait`, which does nothing unless the game has one of its own. */
  readonly realTime?: Omit<RealTime<StandardGame<Level, ValuesOf<Options>>>, 'idle'> & {
    readonly idle?: string;
  };
  /** It is shown in a panel and at the end, and `--json` and `simulate` report it. */
  score?(game: StandardGame<Level, ValuesOf<Options>>): number;
  /** More fields for each line of `play --json`. */
  state?(game: StandardGame<Level, ValuesOf<Options>>): object;
  /** Runs once on a new world, after `level` has filled it. */
  start?(world: World, step: Step, options: ValuesOf<Options>): void;
  /** Runs after each command that is not free. By default, every phase once, in order. */
  turn?(world: World, step: Step<StandardEvent, NoInfer<Phase>>): void;
}
