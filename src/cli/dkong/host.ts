import { join } from 'node:path';
import { InputError, Problems } from '../../content/problems.js';
import type { Setup, Sink, StepResult } from '../../game/game.js';
import { builtInRules } from '../../game/rules.js';
import { kong } from '../../games/kong/definition.js';
import type { KongEvent } from '../../games/kong/events.js';
import type { KongGame } from '../../games/kong/game.js';
import type { Levels } from '../../games/kong/level/level.js';
import { readLevel } from '../../games/kong/level/read-level.js';
import { type LevelRecording, Recorder } from '../../games/kong/recording/recorder.js';
import type { Arcade } from '../../games/kong/screen/page.js';
import { AccessError } from '../../node/files.js';
import { Session } from '../../session/session.js';
import { randomSeed, seedFromEnvironment } from '../seed.js';
import { readFound, stemsIn } from './folder.js';
import { clearRecordings, writeRecording } from './recordings.js';

class RecordedSession extends Session<KongGame> {
  recorder: Recorder | undefined;

  override step(keys: string, sink?: Sink<KongEvent>): StepResult<KongEvent> {
    const result = super.step(keys, sink);
    if (result.acted) this.recorder?.addTick(keys, result.events);
    return result;
  }
}

/** The host of `dkong`: the levels of one folder, and with `-save` their recordings. */
export class FolderHost implements Arcade {
  readonly rules = builtInRules(kong);
  readonly level: Levels;
  readonly resumed = undefined;
  /** All that the player was told, to be repeated once the full screen is gone. */
  readonly notices = new Set<string>();
  /** Whether a recording could not be written. */
  hasFailed = false;
  private readonly fresh: string[] = [];
  private recorder: Recorder | undefined;

  constructor(
    private readonly folder: string,
    private readonly records: boolean,
  ) {
    this.level = stemsIn(folder, 'screen').map((stem) => this.read(`${stem}.screen`));
  }

  /** Throws an `InputError` if the last game's recordings cannot be cleared away. */
  begin(options: Setup['options']): Session<KongGame> {
    const seed = seedFromEnvironment() ?? randomSeed();
    const setup = { rules: this.rules, files: [], level: this.level, seed, options };
    const session = new RecordedSession(kong, { setup, game: kong.start(setup) });
    if (!this.records) return session;
    for (const notice of clearRecordings(this.folder)) this.notify(notice);
    this.recorder = new Recorder(session.game.openingEvents, (recording) => this.write(recording));
    session.recorder = this.recorder;
    return session;
  }

  takeNotices(): string[] {
    return this.fresh.splice(0);
  }

  /** Writes the level that was left unfinished, if any. */
  flush(): void {
    this.recorder?.flush();
  }

  private read(name: string): Levels[number] {
    try {
      return readLevel(readFound(join(this.folder, name)), this.rules, new Problems());
    } catch (error) {
      if (error instanceof AccessError) return { name, flaw: error.detail };
      throw error;
    }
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
