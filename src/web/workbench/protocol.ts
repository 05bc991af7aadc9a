import type { FileUse } from '../../content/presentation/presentation.js';
import type { Problem } from '../../content/problems.js';
import type { SourceFile } from '../../content/source.js';
import type { Setup } from '../../game/game.js';
import type { CodePlace } from '../../game/plugins/plugin-error.js';
import type { Results } from '../../session/simulation/results.js';

// The messages between the workbench's page and its server. Paths start at the project's folder and use `/`.

/** A problem with its file. A problem that belongs to no file has the path `''`. */
export interface Finding extends Problem {
  readonly path: string;
}

export interface DiskFile extends SourceFile {
  /** Changes whenever the file's bytes do. */
  readonly version: string;
  /** The encoding in which the text was read, such as `utf-8` or `windows-1251`. */
  readonly charset: string;
}

/** What the page offers while no project is open. */
export interface Offer {
  readonly templates: readonly string[];
  /** The projects that can be opened. `.` is the folder itself. */
  readonly projects: readonly string[];
  /** A new project goes into a folder of its own, which the user must name. */
  readonly needsName: boolean;
}

export interface FolderState {
  /** The project's absolute path or, until a project is open, the place for a new one. */
  readonly folder: string;
  /** The server's port. The page's own differs if the port is forwarded. */
  readonly port: number;
  readonly offer?: Offer;
  /** The version of each file, by path. */
  readonly versions: Readonly<Record<string, string>>;
  /** The version of each picture, sound and font. */
  readonly assetVersions: Readonly<Record<string, string>>;
  /** The reasons why files are left out. */
  readonly omissions: readonly string[];
  /** Changes whenever the author's code may have changed. */
  readonly codeVersion: string;
}

/** A game's or a plugin's code, bundled for the page. */
export interface Script {
  readonly path: string;
  readonly isGame: boolean;
  /** A module whose default export runs the script. It takes `require`, and a callback for the exports. */
  readonly url: string;
  /** For each line of the module, the author's line that it came from. */
  readonly lines: readonly (CodePlace | null)[];
}

export interface Code {
  readonly scripts: readonly Script[];
  readonly errors: readonly (CodePlace & { readonly message: string })[];
}

/** The game that the page is running, to be played many times. The server adds the code from the disk. */
export interface Simulation {
  /** A built-in game's name. It is ignored if the folder has a game of its own. */
  readonly game: string;
  readonly files: readonly SourceFile[];
  readonly options: Setup['options'];
  readonly yaml: readonly SourceFile[];
  /** For an author's game, the files found at each path that its `defineGame` names. */
  readonly referenced: Readonly<Record<string, readonly SourceFile[]>>;
  readonly games: number;
}

export const MOST_GAMES = 100_000;

/** One line of the answer to `simulate`. */
export interface Progress {
  readonly results: Results;
  readonly failure?: string | undefined;
}

export interface WriteRequest {
  readonly path: string;
  readonly text: string;
  /** The version that the text was edited from. A new file has none. */
  readonly base: string | undefined;
  /** The encoding in which that version was read. By default, the server's present guess. */
  readonly charset?: string | undefined;
  /** The user has agreed to UTF-8. The old bytes are kept with the removed files. */
  readonly convert?: boolean | undefined;
}

export interface WriteResult {
  /** What is on the disk afterwards. The text is another if the file was no longer at `base`. */
  readonly file?: DiskFile | undefined;
  /** Nothing was written, because the file's encoding would have garbled the text. */
  readonly needsConversion?: boolean;
}

/** What each `POST` takes and gives. */
export interface Calls {
  state(_: object): FolderState;
  read(request: { readonly paths: readonly string[] }): DiskFile[];
  /** A picture, sound or font as a data URL. There is none if the file is missing or unfit. */
  asset(request: Pick<FileUse, 'path' | 'kind'>): { readonly url?: string };
  write(request: WriteRequest): WriteResult;
  remove(request: { readonly path: string }): object;
  /** Keeps a text with the removed files. Without a text, it keeps a copy of the file on the disk. */
  backUp(request: { readonly path: string; readonly text?: string | undefined }): { readonly keptAt: string };
  code(_: object): Code;
  /** What `undercroft check` finds in the files on the disk. */
  check(_: object): Finding[];
  open(request: { readonly name: string }): object;
  create(request: { readonly template: string; readonly name: string }): object;
  export(_: object): { readonly html: string };
}
