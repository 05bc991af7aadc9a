import type { Problems } from '../../content/problems.js';
import type { SourceFile } from '../../content/source.js';
import type { EntityState, Game, GameDefinition, Setup, StepResult } from '../../game/game.js';
import type { Rules } from '../../game/rules.js';
import type { Output } from '../../node/terminal/output.js';
import type { Host } from '../../session/host.js';
import type { Replay } from '../../session/replay.js';
import type { Session } from '../../session/session.js';
import type { Dialog, Write } from '../../ui/dialog.js';
import type { Screen } from '../../ui/screen.js';

/** The flags of `play` that only some games take. */
export interface GameFlags {
  readonly party?: string;
  readonly mode?: string;
}

/** What `check` has learnt of a valid level file. */
export interface Inspection {
  /** Such as `a dungeon of 5 rooms`. */
  readonly summary: string;
  entities(): EntityState[];
  drawing(): string;
}

/** For a valid file that has nothing to list or draw. */
export function described(summary: string): Inspection {
  return { summary, entities: () => [], drawing: () => '' };
}

/** How the command line reaches one game. The subcommands know games only through this. */
export interface FrontEnd<G extends Game = Game, Level = unknown> {
  readonly definition: GameDefinition<G, Level>;
  /** What may follow the game's name in `play`, such as `DUNGEON`. */
  readonly pathNames: readonly string[];
  readonly flags: readonly (keyof GameFlags)[];
  /** The level at these paths; with none, the built-in one. */
  readFiles(paths: readonly string[]): SourceFile[];
  /** Takes the place of `readFiles` for a level that is made from the seed. */
  generateFiles?(paths: readonly string[], rules: Rules, seed: number): SourceFile[] | undefined;
  /** The options that the flags settle; with `canAsk` false, all of them. Throws an `InputError`. */
  optionsFrom(flags: GameFlags, rules: Rules, level: Level, canAsk: boolean): Setup['options'];
  dialog(host: Host<G, Level>, write: Write): Dialog;
  /** Takes the place of `session.step` under `play --json`, for commands beyond the game's own. */
  stepInJson?(session: Session<G>, line: string): StepResult;
  screen(host: Host<G, Level>): Screen;
  /** A game in progress in one short line, for the offer to go on with it. */
  summaryOf(game: G): string;
  showReplay(replay: Replay<G>, output: Output): void | Promise<void>;
  /** Whether `check` should take a file for one of this game's. */
  recognises(file: SourceFile): boolean;
  inspect(file: SourceFile, rules: Rules, problems: Problems): Inspection | undefined;
}
