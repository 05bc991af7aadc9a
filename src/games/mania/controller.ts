import { InputError, orThrow } from '../../content/problems.js';
import { type SourceFile, sourceFile } from '../../content/source.js';
import type { Rules } from '../../game/rules.js';
import type { GameInPlay } from '../../game/scene/render.js';
import { type ModOptions, rulesFor, seedFrom } from '../../session/library.js';
import { readSave, writeSave } from '../../session/save.js';
import { Session } from '../../session/session.js';
import { memoryStorage, requirePlainName, type Storage } from '../../session/storage.js';
import { quote, suggestion } from '../../text/words.js';
import { mania } from './definition.js';
import { BUILT_IN_DUNGEONS } from './level/format.js';
import { generateMaze, mazeInterior } from './level/maze.js';
import { modeNamed, modeNames } from './rules/conditions.js';
import { entityWithId } from './rules/entities.js';
import type { ManiaEvent } from './rules/events.js';
import type { ManiaGame } from './rules/game.js';
import type { DungeonResponse } from './rules/state.js';
import type { Tick } from './rules/tick.js';

/** The way that the player moves in a tick. */
export type Direction = 'up' | 'down' | 'left' | 'right' | 'none';

/** The call could never succeed with these arguments. */
export class IllegalArgumentError extends InputError {
  override readonly name = 'IllegalArgumentError';
}

/** The call cannot succeed as the game stands. */
export class InvalidActionError extends InputError {
  override readonly name = 'InvalidActionError';
}

/** The options of `DungeonManiaController`. */
export interface ControllerOptions extends ModOptions<Tick> {
  /** Dungeon files by name; the built-in dungeons unless given. */
  readonly dungeons?: Storage;
  /** In memory unless given. */
  readonly saves?: Storage;
  /** The seed of the first game, 0 unless given. Each further game takes the next one. */
  readonly seed?: number;
}

/** The state after a call, and what happened on the way. */
export interface GameResponse extends DungeonResponse {
  readonly events: readonly ManiaEvent[];
}

/** Plays one game of Dungeonmania at a time. A call that throws has changed nothing. */
export class DungeonManiaController {
  private readonly rules: Rules<Tick>;
  private readonly dungeonFiles: Storage;
  private readonly saves: Storage;
  private readonly seed: number;
  private nextNumber = 0;
  private current: Session<ManiaGame> | undefined;

  /** Throws a `FileError` if a mod has errors. */
  constructor(options: ControllerOptions = {}) {
    const builtIn = [...BUILT_IN_DUNGEONS].map(([name, { text }]) => [name, text]);
    this.rules = rulesFor(mania, options);
    this.dungeonFiles = options.dungeons ?? memoryStorage(Object.fromEntries(builtIn));
    this.saves = options.saves ?? memoryStorage();
    this.seed = seedFrom(options);
  }

  dungeons(): string[] {
    return this.dungeonFiles.list();
  }

  allGames(): string[] {
    return this.saves.list();
  }

  getGameModes(): string[] {
    return modeNames(this.rules);
  }

  /** Throws a `FileError` if the dungeon's file has errors. */
  newGame(dungeonName: string, mode: string): GameResponse {
    const text = readNamed(this.dungeonFiles, 'dungeon', dungeonName);
    return this.start(sourceFile(`${dungeonName}.json`, text), mode);
  }

  /** Starts a game in a new maze. Both ends must lie inside its border. */
  generateDungeon(xStart: number, yStart: number, xEnd: number, yEnd: number, mode: string): GameResponse {
    const ends = [
      { x: xStart, y: yStart },
      { x: xEnd, y: yEnd },
    ] as const;
    const interior = mazeInterior(this.rules);
    for (const { x, y } of ends) {
      if (Number.isInteger(x) && Number.isInteger(y) && interior.contains(x, y)) continue;
      throw new IllegalArgumentError(
        `(${x}, ${y}) is not in the maze: x and y go from 1 to ${interior.width}`,
      );
    }
    return this.start(generateMaze(this.rules, this.nextSeed, ends), mode);
  }

  /** Moves, and then uses the bomb or potion with this id, if one is given. */
  tick(itemId: string | null, direction: Direction): GameResponse {
    const isItemGiven = itemId !== null && itemId !== undefined;
    return isItemGiven ? this.step('use', itemId, direction) : this.step('move', direction);
  }

  interact(entityId: string): GameResponse {
    if (!entityWithId(this.playing.game.world, String(entityId))) {
      throw new IllegalArgumentError(`there is no entity with the id ${quote(String(entityId))}`);
    }
    return this.step('interact', entityId);
  }

  build(type: string): GameResponse {
    return this.step('build', type);
  }

  rewind(ticks: number): GameResponse {
    return this.step('rewind', ticks);
  }

  /** Carries out a command as `play --json` takes it, which is the way to a plugin's commands. */
  command(line: string): GameResponse {
    const { playing } = this;
    const { events, error } = playing.step(line);
    if (!error) return { ...playing.game.state(), events };
    throw new (error.kind === 'IllegalArgument' ? IllegalArgumentError : InvalidActionError)(error.message);
  }

  saveGame(name: string): GameResponse {
    const { playing } = this;
    asIllegalArgument(() => requirePlainName(typeof name === 'string' ? name : ''));
    if (this.saves.read(name) !== undefined) {
      throw new IllegalArgumentError(`there is already a save ${quote(name)}`);
    }
    this.saves.write(name, writeSave(playing));
    return { ...playing.game.state(), events: [] };
  }

  /** Throws an `InputError` if the save is damaged, or needs a plugin that was not given. */
  loadGame(name: string): GameResponse {
    return this.adopt(readSave(readNamed(this.saves, 'save', name), name, mania, this.rules));
  }

  private get playing(): Session<ManiaGame> {
    if (!this.current) throw new InvalidActionError('there is no game yet: start or load one first');
    return this.current;
  }

  private get nextSeed(): number {
    return (this.seed + this.nextNumber) >>> 0;
  }

  private start(file: SourceFile, mode: string): GameResponse {
    const { rules } = this;
    const options = {
      mode: asIllegalArgument(() => modeNamed(rules, String(mode))),
      number: this.nextNumber,
    };
    const level = orThrow((problems) => mania.level.read([file], rules, problems));
    const setup = { rules, files: [file], level, seed: this.nextSeed, options };
    return this.adopt({ setup, game: mania.start(setup) });
  }

  private adopt(loaded: GameInPlay<ManiaGame>): GameResponse {
    this.current = new Session(mania, loaded);
    this.nextNumber = Math.max(this.nextNumber, Number(loaded.setup.options.number) + 1);
    return { ...loaded.game.state(), events: loaded.game.openingEvents };
  }

  private step(name: string, ...args: readonly (string | number)[]): GameResponse {
    const words = args.map(String);
    const stray = words.find((word) => !/^\S+$/.test(word));
    if (stray !== undefined) throw new IllegalArgumentError(`${quote(stray)} is not one word`);
    return this.command([name, ...words].join(' '));
  }
}

/** Only a name that the storage lists is read, so a path never is. */
function readNamed(storage: Storage, noun: string, name: string): string {
  const names = storage.list();
  const text = names.includes(name) ? storage.read(name) : undefined;
  if (text !== undefined) return text;
  throw new IllegalArgumentError(
    `there is no ${noun} ${quote(String(name))}${suggestion(String(name), names)}`,
  );
}

function asIllegalArgument<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? new IllegalArgumentError(error.message) : error;
  }
}
