import { InputError, orThrow, Problems } from '../../../content/problems.js';
import { builtInRules } from '../../../game/rules.js';
import type { Frame } from '../../../ui/frame.js';
import type { Screen } from '../../../ui/screen.js';
import { kong } from '../definition.js';
import { BOARD, isPlayable } from '../level/level.js';
import { readLevel } from '../level/read-level.js';
import { readResult, readSteps } from '../level/recordings/read-recording.js';
import { Settings } from '../rules/sections.js';
import { BROKEN_LADDER } from './art.js';
import { type Folder, stemsIn } from './folder.js';
import { drawPoster } from './notices.js';
import { type Carried, Playback, type RecordedLevel } from './recording/playback.js';
import { Stage } from './stage.js';

type Draw = (frame: Frame) => void;

/** How long an error stays up in a replay that is watched. */
const ERROR_FRAMES = 80;

export interface Verdict {
  readonly passed: boolean;
  readonly text: string;
}

/** Goes through every recording in a folder, in order, with lives and score carried from one to the next. */
export class Loader {
  readonly verdicts: Verdict[] = [];
  private readonly rules = builtInRules(kong);
  private readonly stems: readonly string[];
  private carried: Carried = {};

  constructor(private readonly folder: Folder) {
    this.stems = stemsIn(folder, 'steps', 'result');
    if (this.stems.length === 0) {
      throw new InputError('there is no recording (dkong_*.steps) in this folder; make one with dkong -save');
    }
  }

  verify(): void {
    for (const stem of this.stems) {
      const playback = this.open(stem, true);
      if (!playback) continue;
      while (!playback.isDone) playback.advance();
      this.close(stem, playback);
    }
  }

  /** Shows the recordings at the speed of a replay, and takes no keys. */
  screen(): Screen {
    const { tickMs, replaySpeed } = Settings.in(this.rules);
    const frames = this.frames();
    let shown = frames.next();
    return {
      minSize: BOARD,
      tickMs: tickMs / replaySpeed,
      get isDone() {
        return shown.done === true;
      },
      draw: (frame) => shown.value?.(frame),
      press() {},
      tick() {
        shown = frames.next();
      },
    };
  }

  private *frames(): Generator<Draw, undefined> {
    for (const stem of this.stems) {
      const playback = this.open(stem, this.folder.names().includes(`${stem}.result`));
      if (playback) {
        yield* framesOf(playback);
        this.close(stem, playback);
      }
      const { passed, text } = this.verdicts.at(-1)!;
      // The source lines and carets of a damaged file would not survive centring.
      const headline = text.replace(/\n {2}.*/g, '');
      const poster: Draw = (frame) => drawPoster(frame, BROKEN_LADDER, headline);
      if (!passed) yield* new Array<Draw>(ERROR_FRAMES).fill(poster);
    }
  }

  private open(stem: string, needsResult: boolean): Playback | undefined {
    try {
      return new Playback(this.rules, this.read(stem, needsResult), this.carried);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.verdicts.push({ passed: false, text: `${stem}: failed: it cannot be replayed\n${error.message}` });
      return undefined;
    }
  }

  private read(stem: string, needsResult: boolean): RecordedLevel {
    const level = readLevel(this.folder.read(`${stem}.screen`), this.rules, new Problems());
    if (!isPlayable(level)) throw new InputError(`${level.name} is not a valid level: ${level.flaw}`);
    return orThrow((problems) => {
      const steps = readSteps(this.folder.read(`${stem}.steps`), problems);
      const result = needsResult ? readResult(this.folder.read(`${stem}.result`), problems) : undefined;
      return steps && { level, steps, result };
    });
  }

  private close(stem: string, playback: Playback): void {
    const difference = playback.difference();
    const success = `${playback.isChecked ? 'passed' : 'played, with no result to check'}: ${playback.summary()}`;
    this.verdicts.push({
      passed: !difference,
      text: `${stem}: ${difference ? `failed: ${difference}` : success}`,
    });
    this.carried = playback.carried;
  }
}

function* framesOf(playback: Playback): Generator<Draw> {
  const stage = new Stage(playback.game);
  const draw: Draw = (frame) => stage.draw(frame);
  yield draw;
  while (!playback.isDone || stage.clock.held) {
    stage.tick((_keys, sink) => playback.advance(sink));
    yield draw;
  }
}
