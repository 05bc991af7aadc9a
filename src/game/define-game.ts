import type { CommandSet } from './commands/command-set.js';
import { actionsOf, type KeyBindings } from './commands/keys.js';
import type { Bot, GameDefinition, RealTime } from './definition.js';
import type { Game, GameDefinition as GameCore } from './game.js';
import type { LevelFormat } from './level-format.js';
import type { LinePlay } from './line-play.js';
import type { View } from './scene/view.js';
import { type Flag, flagsOf, type Proposal, type StartMenu } from './start.js';

/** What any game may say of how it is started, shown and played. */
export interface Presentation<G extends Game, Level> {
  /** The command line's ways to set options. By default, one for each option that is a single value. */
  readonly flags?: Readonly<Record<string, Flag<Level>>>;
  readonly keys?: KeyBindings;
  readonly view?: View<G>;
  readonly realTime?: RealTime<G>;
  /** For `hint`, `auto` and `simulate`. */
  readonly bot?: Bot<G>;
  startMenu?(proposal: Proposal<Level>): StartMenu;
  /** @internal Takes the place of the usual line prompt. */
  readonly linePlay?: LinePlay<G, Level>;
}

/** @internal A game that steps itself, because its turns or its state have a shape of their own. */
export interface SteppedGame<G extends Game, Level, Context> extends Presentation<G, Level> {
  readonly core: GameCore<G, Level, Context> & { readonly commands: CommandSet<Context> };
  readonly level: Omit<LevelFormat<Level>, 'read'>;
}

/** @internal */
export function defineGame<G extends Game, Level, Context>(
  game: SteppedGame<G, Level, Context>,
): GameDefinition<G, Level, Context> {
  const { core, level, keys = {}, view = {}, flags, ...rest } = game;
  const definition: GameDefinition<G, Level, Context> = {
    ...core,
    ...rest,
    name: core.schema.game,
    level: { ...level, read: core.readLevel },
    flags: flags ?? flagsOf(core.options),
    boundActions: actionsOf(keys),
    view,
    contentFiles: core.builtIn.sources,
    withFiles: () => definition,
  };
  return definition;
}
