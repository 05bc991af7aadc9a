import type { Problems } from '../content/problems.js';
import type { Content, WrittenEntity } from '../content/schema.js';
import type { Mapping } from '../content/trees/tree.js';
import type { AnyComponent } from '../engine/ecs/component.js';
import type { Fields, ValuesOf } from '../engine/ecs/field.js';
import type { EffectOptions } from '../systems/effects/vocabulary.js';
import type { StandardEvent } from '../systems/events.js';
import type { KeyBindings } from './commands/keys.js';
import type { Bot, RealTime } from './definition.js';
import type { Game, GameEvent, GameState } from './game.js';
import type { FileReference, LevelFormat } from './level-format.js';
import type { LinePlay } from './line-play.js';
import type { PlaySpec } from './play-spec.js';
import type { Versioning } from './saved-game.js';
import type { View } from './scene/view.js';
import type { SearchHints } from './search-hints.js';
import type { Section } from './section.js';
import type { Simulation } from './simulation.js';
import type { StandardGame } from './standard/standard-game.js';
import type { Flag, StartMenu, StartRequest } from './start.js';
import type { Step } from './step.js';

/** The options of `defineGame` that say what a game's YAML holds. */
export interface ContentSpec<S = Step> {
  /** The game's own components. The shared components are added to them. */
  readonly components?: readonly AnyComponent[];
  /** The game's own parts of the YAML, beside `entities`. */
  readonly sections?: readonly Section[];
  /** `false` adds no shared components and no `messages` section, for a game that lists all that its systems use. */
  readonly shared?: boolean;
  /** Lets the YAML have effects, statuses and tables. Give `{}`, or the game's variables, stats and verbs. */
  readonly effects?: EffectOptions<S>;
  /** YAML files or folders in the mod format, which are merged in order. */
  readonly content?: readonly FileReference[];
  /** What `content` compiles to, if a build step has worked that out. The game then parses no YAML as it starts. */
  readonly compiledContent?: Content | undefined;
  /** Reports mistakes in entity types that no single component's schema can find. */
  checkEntities?(entities: readonly WrittenEntity[], problems: Problems): void;
  /** Reports such mistakes in the sections, as merged from all files. */
  checkSections?(sections: Mapping, problems: Problems): void;
}

/** The options of `defineGame` that say how a game is started and shown. */
export interface PresentationSpec<G extends Game, Level> {
  /** The command line's ways to set options. By default there is a flag for each option that is a single value. */
  readonly flags?: Readonly<Record<string, Flag<Level>>>;
  /** The command that each key gives. */
  readonly keys?: KeyBindings;
  readonly view?: View<G>;
  /** Makes the game go on by itself. Without `idle`, a tick with no key gives the command `wait`. */
  readonly realTime?: Omit<RealTime<G>, 'idle'> & { readonly idle?: string };
  /** Chooses commands for `hint`, `auto` and `simulate`. */
  readonly bot?: Bot<G>;
  /** What makes a search of the game smaller, for `undercroft solve` and for hints in a game with no bot. */
  readonly search?: SearchHints<G>;
  readonly simulation?: Simulation<G, Level>;
  /** Gives the questions to ask before a game. By default they come from `level` and `options`. */
  startMenu?(proposal: StartRequest<Level>): StartMenu;
  /** Takes the place of the usual line prompt. */
  readonly linePlay?: LinePlay<G, Level>;
}

/** The running game that a spec with these types gives. */
export type GameOf<Level, Options extends Fields, S extends Step<GameEvent>, State = object> = StandardGame<
  Level,
  ValuesOf<Options>,
  S['events'][number],
  State extends GameState ? State : GameState & State
>;

/** A whole game as one plain object. This is the argument of `defineGame`. */
export interface GameSpec<
  Level = unknown,
  Phase extends string = string,
  Options extends Fields = Fields,
  S extends Step<GameEvent> = Step<StandardEvent, Phase>,
  State extends object = object,
> extends ContentSpec<NoInfer<S>>,
    PlaySpec<
      NoInfer<S>,
      NoInfer<GameOf<Level, Options, S, State>>,
      NoInfer<Level>,
      Phase,
      NoInfer<ValuesOf<Options>>
    >,
    PresentationSpec<NoInfer<GameOf<Level, Options, S, State>>, Level>,
    Versioning {
  /** One word, by which saves and a mod's `game:` line know the game. */
  readonly name: string;
  /** What players see the game called. */
  readonly title?: string;
  /** The class of the step: `Step<MyEvent>` to emit events of your own, or a class that extends `Step`. */
  readonly step?: new (
    ...args: ConstructorParameters<typeof Step>
  ) => S;
  /** The choices that are made at the start. They become flags, and those with few values become a menu. */
  readonly options?: Options;
  /** How the game's level files are read. */
  readonly level?: LevelFormat<Level>;
  /** Gives more fields for each line of `play --json`. With `entities` among them, that list replaces the usual list. */
  state?(game: NoInfer<GameOf<Level, Options, S>>): State;
}
