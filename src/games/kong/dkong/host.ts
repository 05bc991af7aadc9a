import { InputError } from '../../../content/problems.js';
import type { Sink } from '../../../game/game.js';
import { builtInRules } from '../../../game/rules.js';
import { kong } from '../definition.js';
import type { Levels } from '../level/level.js';
import type { KongEvent } from '../rules/events.js';
import type { KongGame } from '../rules/game.js';
import { clearRecordings, type Folder, levelsIn, writeRecording } from './folder.js';
import { type LevelRecording, Recorder } from './recording/recorder.js';

/** Starts games on the levels of one folder, and for `-save` writes their recordings there. */
export class FolderHost {
  readonly rules = builtInRules(kong);
  readonly levels: Levels;
  /** All that the player was told, to be repeated once the full screen is gone. */
  readonly notices = new Set<string>();
  /** Whether a recording could not be written. */
  hasFailed = false;
  private readonly fresh: string[] = [];
  private recorder: Recorder | undefined;

  constructor(
    private readonly folder: Folder,
    private readonly records: boolean,
    private readonly nextSeed: () => number,
  ) {
    this.levels = levelsIn(folder, this.rules);
  }

  /** Throws an `InputError` if the last game's recordings cannot be cleared away. */
  begin(level: number): KongGame {
    const { rules, levels } = this;
    const game = kong.start({ rules, files: [], level: levels, seed: this.nextSeed(), options: { level } });
    if (!this.records) return game;
    for (const notice of clearRecordings(this.folder)) this.notify(notice);
    this.recorder = new Recorder(game.openingEvents, (recording) => this.write(recording));
    return game;
  }

  /** Runs a tick of the game last begun. */
  step(game: KongGame, keys: string, sink: Sink<KongEvent>): readonly KongEvent[] {
    const { acted, events } = game.step(keys, sink);
    if (acted) this.recorder?.addTick(keys, events);
    return events;
  }

  takeNotices(): string[] {
    return this.fresh.splice(0);
  }

  /** Writes the level that was left unfinished, if any. */
  flush(): void {
    this.recorder?.flush();
  }

  private write(recording: LevelRecording): void {
    try {
      writeRecording(this.folder, recording);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.hasFailed = true;
      this.notify(error.message);
    }
  }

  private notify(notice: string): void {
    this.notices.add(notice);
    this.fresh.push(notice);
  }
}
