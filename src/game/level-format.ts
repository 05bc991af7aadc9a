import type { LegendEntry, Legends } from '../content/legend.js';
import type { LevelSheet } from '../content/presentation/presentation.js';
import type { Problems } from '../content/problems.js';
import type { Location, SourceFile } from '../content/source.js';
import type { Fields } from '../engine/ecs/field.js';
import type { World } from '../engine/ecs/world.js';
import type { EntityState, Game, Setup } from './game.js';
import type { Painter } from './levels/painter.js';
import type { Rules } from './rules.js';
import type { Scenery } from './scene/scenery.js';
import type { Start, StartMenu, StartRequest } from './start.js';
import type { Step } from './step.js';

/** A file's text, or its path from the project's folder. */
export type FileReference = string | SourceFile;

/** What `check` has learnt of a valid level file. */
export interface Inspection {
  /** Such as `a dungeon of 5 rooms`. */
  readonly summary: string;
  entities(): EntityState[];
  drawing(): string;
}

/** What tells a level from the others of its collection, and what is shown of it before play. */
export interface LevelIdentity {
  /** The level's own name, without its number. It may be empty. */
  readonly name: string;
  /** All that decides how the level plays. The player's best figures are kept for as long as this stays the same. */
  readonly text: string;
  /** A text that is shown as a card when the level begins. */
  readonly story?: string | undefined;
  /** One line for the menu, such as the level's size. */
  readonly summary?: string | undefined;
}

/** One of a game's levels in a row. */
export interface ListedLevel extends LevelIdentity {
  readonly title: string;
  /** The value of the level's choice in the start menu. */
  readonly choice: string;
  /** The files of the level, and the options that differ from level to level. */
  readonly start: Start;
  /** The level cannot be played, so `next` passes over it. */
  readonly isFlawed?: boolean;
}

/** Says how a game's level files are recognised and read. `characterMap` makes a level format. */
export interface LevelFormat<Level = unknown> {
  /** What may follow the game's name on the command line, such as `DUNGEON`. */
  readonly pathNames: readonly string[];
  /** What is played when no file is named. */
  readonly files: readonly FileReference[];
  /** Whether a file has this format, judged by its ending or its first lines. */
  recognises(file: SourceFile): boolean;
  /** The stricter test for a file that was only found in a folder. By default, `recognises`. */
  claims?(file: SourceFile): boolean;
  /** What `claims` looks for, for a message, such as `*.xsb`. */
  readonly claimed?: string;
  /** The files to play, from those that were named or found in a folder. By default, just those. */
  select?(given: readonly SourceFile[], source: 'named' | 'folder'): readonly SourceFile[];
  /** The level that a bare word means when no file has that name. Throws an `InputError` if there is none. */
  named?(name: string, rules: Rules, seed: number): readonly SourceFile[];
  /**
   * The paths of other text files that a file names, as it writes them. Those files are read too, and follow the
   * level's own files in the list that `read` is given.
   */
  filesNamedBy?(file: SourceFile): readonly string[];
  /** Reports every mistake to `problems`, and gives nothing if there is one. */
  read(files: readonly SourceFile[], rules: Rules, problems: Problems): Level | undefined;
  /** Start options that come with the format, such as which of a file's maps to play. */
  readonly options?: Fields;
  startMenu?(proposal: StartRequest<Level>): StartMenu;
  /** For a collection: files that hold only the level that the options choose. An autosave keeps these. */
  excerpt?(level: Level, options: Setup['options']): readonly SourceFile[];
  /** The heading of the board. */
  titleOf?(level: Level, options: Setup['options']): string;
  /** For `check`, such as `5 maps`. */
  summaryOf?(level: Level): string;
  /** For a collection: how many levels it holds. The option `level` chooses among them, from 1. */
  countOf?(level: Level): number;
  /** For a collection: the level that the options choose. By default a level is known by its title alone. */
  identify?(level: Level, options: Setup['options']): LevelIdentity;
  /** For levels in a row that are chosen by their files, and not by the option `level`: all of them, in order. */
  levelsOf?(setup: Setup<Level>): readonly ListedLevel[];
  /** For a collection: where each level begins, or `undefined` for a level that `read` has found flawed. */
  placesOf?(level: Level): readonly (Location | undefined)[];
  /** Fills an empty map with the level that `options` choose, before the game's `start` runs or in mid-play. */
  populate?(world: World, step: Step, level: Level, options: Setup['options']): void;
  /** The sprite sheets that the files name. `check` reads them, and an export holds them. */
  sheetsOf?(level: Level): readonly LevelSheet[];
  /** The layers of pictures that a page draws for the level. Each Scene asks, so give the same object each time. */
  sceneryOf?(level: Level, options: Setup['options'], world: World): Scenery | undefined;
  /** @internal The legends in the game's code. A save keeps them, since an update may change them. */
  readonly legends?: Legends;
  /** @internal For maps that are drawn with characters: what each character stands for, Markers included. */
  legendOf?(rules: Rules): ReadonlyMap<string, LegendEntry>;
  /** How the workbench paints these files. */
  readonly painter?: Painter | undefined;
  /** Checks one file for `check`. By default the file is read as a level, which is then started. */
  inspect?(
    file: SourceFile,
    rules: Rules,
    problems: Problems,
    start: (setup: Setup<Level>) => Game,
  ): Inspection | undefined;
}

/** Makes the `Inspection` of a valid file that has nothing to list or draw. */
export function described(summary: string): Inspection {
  return { summary, entities: () => [], drawing: () => '' };
}
