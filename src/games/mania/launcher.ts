import { InputError } from '../../content/problems.js';
import type { Host } from '../../session/host.js';
import type { Session } from '../../session/session.js';
import { quote, suggestion } from '../../text/words.js';
import { defaultMode, modeNamed } from './conditions.js';
import { BUILT_IN_DUNGEONS, DUNGEON_NAMES } from './dungeon/built-in.js';
import type { Dungeon } from './dungeon/dungeon.js';
import { generateMaze, MAZE_NAME } from './dungeon/maze.js';
import type { ManiaGame } from './game.js';

export type ManiaHost = Host<ManiaGame, Dungeon>;

/** Starts the games of one run of `play`, for the screen and the line prompt alike. */
export class Launcher {
  /** The built-in dungeons and the maze, after the dungeon from the command line if that is none of them. */
  readonly names: readonly string[];
  private mazeCount = 0;

  constructor(readonly host: ManiaHost) {
    this.names = [...new Set([host.level.name, ...DUNGEON_NAMES])];
  }

  get mode(): string {
    return String(this.host.options.mode ?? defaultMode(this.host.rules));
  }

  first(): Session<ManiaGame> {
    return this.host.resumed ?? this.host.begin({ mode: this.mode });
  }

  /** Throws an `InputError`. */
  begin(name: string, mode: string = this.mode): Session<ManiaGame> {
    const { host, names } = this;
    if (!names.includes(name)) {
      throw new InputError(`unknown dungeon ${quote(name)}${suggestion(name, names)}`);
    }
    const options = { mode: modeNamed(host.rules, mode) };
    if (name === MAZE_NAME) {
      this.mazeCount++;
      return host.begin(options, [generateMaze(host.rules, (host.seed + this.mazeCount) >>> 0)]);
    }
    return name === host.level.name
      ? host.begin(options)
      : host.begin(options, [BUILT_IN_DUNGEONS.get(name)!]);
  }
}
