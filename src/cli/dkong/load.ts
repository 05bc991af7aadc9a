import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { InputError, orThrow, Problems } from '../../content/problems.js';
import { builtInRules } from '../../game/rules.js';
import { kong } from '../../games/kong/definition.js';
import { isPlayable } from '../../games/kong/level/level.js';
import { readLevel } from '../../games/kong/level/read-level.js';
import { type Carried, Playback, type Tape } from '../../games/kong/recording/playback.js';
import { readResult, readSteps } from '../../games/kong/recording/read-recording.js';
import { BROKEN_LADDER } from '../../games/kong/screen/art.js';
import { Film, framesOf } from '../../games/kong/screen/film.js';
import { poster } from '../../games/kong/screen/notices.js';
import type { Picture } from '../../games/kong/screen/picture.js';
import { readFound, stemsIn } from './folder.js';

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

  constructor(private readonly folder: string) {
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

  film(): Film {
    return new Film(this.frames(), this.rules);
  }

  private *frames(): Generator<Picture> {
    for (const stem of this.stems) {
      const playback = this.open(stem, existsSync(join(this.folder, `${stem}.result`)));
      if (playback) {
        yield* framesOf(playback);
        this.close(stem, playback);
      }
      const { passed, text } = this.verdicts.at(-1)!;
      // The source lines and carets of a damaged file would not survive centring.
      const headline = text.replace(/\n {2}.*/g, '');
      if (!passed) yield* new Array<Picture>(ERROR_FRAMES).fill(poster(BROKEN_LADDER, headline));
    }
  }

  private open(stem: string, needsResult: boolean): Playback | undefined {
    try {
      return new Playback(this.rules, this.read(join(this.folder, stem), needsResult), this.carried);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.verdicts.push({ passed: false, text: `${stem}: failed: it cannot be replayed\n${error.message}` });
      return undefined;
    }
  }

  private read(stem: string, needsResult: boolean): Tape {
    const level = readLevel(readFound(`${stem}.screen`), this.rules, new Problems());
    if (!isPlayable(level)) throw new InputError(`${level.name} is not a valid level: ${level.flaw}`);
    return orThrow((problems) => {
      const steps = readSteps(readFound(`${stem}.steps`), problems);
      const result = needsResult ? readResult(readFound(`${stem}.result`), problems) : undefined;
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
