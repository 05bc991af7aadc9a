import type { Content } from '../../content/schema.js';
import type { SourceFile } from '../../content/source.js';
import type { Setup } from '../../game/game.js';
import type { CodePlace } from '../../game/plugins/plugin-error.js';
import type { Results } from '../../session/simulation/results.js';

// What the workbench's page and its server say to each other. Paths are from the project's folder, with `/`.

export interface DiskFile extends SourceFile {
  readonly version: string;
}

export interface FolderState {
  /** Absolute. Until there is a project, it is where one would be made. */
  readonly folder: string;
  /** Set while there is no project yet. */
  readonly offer?: { readonly templates: readonly string[]; readonly needsName: boolean };
  readonly versions: Readonly<Record<string, string>>;
  /** Why files are left out. */
  readonly omissions: readonly string[];
  /** It changes whenever the author's code may have. */
  readonly codeVersion: string;
}

export interface Script {
  readonly path: string;
  readonly isGame: boolean;
  /** A module whose default export runs the script, given `require` and a taker for its exports. */
  readonly url: string;
  /** The names that it requires. */
  readonly imports: readonly string[];
  /** For each line of the module, the author's line that it came from. */
  readonly lines: readonly (CodePlace | null)[];
}

export interface Code {
  readonly scripts: readonly Script[];
  readonly errors: readonly (CodePlace & { readonly message: string })[];
}

/** The game that the page is running. The server adds the code, from the disk. */
export interface Playable {
  /** A built-in game's name. It is not heeded for a folder that has a game of its own. */
  readonly game: string;
  readonly files: readonly SourceFile[];
  readonly options: Setup['options'];
}

export interface Simulation extends Playable {
  readonly yaml: readonly SourceFile[];
  /** A game of one's own: the files found at each path that its `defineGame` names. */
  readonly referenced: Readonly<Record<string, readonly SourceFile[]>>;
  readonly games: number;
}

export const MOST_GAMES = 100_000;

/** One line of the answer to `simulate`. */
export interface Progress {
  readonly results: Results;
  readonly failure?: string | undefined;
}

export interface Export extends Playable {
  readonly title: string;
  readonly content: Content;
  readonly levelWasChosen: boolean;
}

/** What each `POST` takes and gives. */
export interface Calls {
  state(_: object): FolderState;
  read(request: { readonly paths: readonly string[] }): DiskFile[];
  /** Gives what is on the disk afterwards, which is another text if the file was no longer at `base`. */
  write(request: { path: string; text: string; base: string | undefined }): { file?: DiskFile | undefined };
  remove(request: { readonly path: string }): object;
  code(_: object): Code;
  create(request: { readonly template: string; readonly name: string }): object;
  export(request: Export): { readonly html: string };
}
