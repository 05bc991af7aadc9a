import type { Sink } from '../../../../game/game.js';
import type { Rules } from '../../../../game/rules.js';
import { kong } from '../../definition.js';
import type { Level } from '../../level/level.js';
import {
  endsLevel,
  type Milestone,
  milestoneOf,
  type Result,
  type Steps,
} from '../../level/recordings/recording.js';
import type { KongEvent } from '../../rules/events.js';
import { type KongGame, type StartOptions, standingOf, tickOf } from '../../rules/game.js';

/** How long a recording that does not say where it ends is played on, for Mario to get where he was going. */
const RUN_OUT_TICKS = 100;

export interface RecordedLevel {
  readonly level: Level;
  readonly steps: Steps;
  /** Without a result, there is nothing to compare the replay with. */
  readonly result: Result | undefined;
}

export type Carried = Partial<Pick<StartOptions, 'lives' | 'score'>>;

/** Plays one level's recording, and compares what happens with its result. */
export class Playback {
  readonly game: KongGame;
  private readonly keysByTick: ReadonlyMap<number, string>;
  private readonly milestones: Milestone[] = [];
  private readonly scoreBefore: number;
  /** The last tick that the files speak of, and the last to be played. */
  private readonly lastRecorded: number;
  private readonly lastPlayed: number;

  constructor(
    rules: Rules,
    private readonly recorded: RecordedLevel,
    carried: Carried = {},
  ) {
    const { level, steps, result } = recorded;
    this.game = kong.start({ rules, files: [], level: [level], seed: steps.seed, options: carried });
    this.keysByTick = new Map(steps.steps.map(({ tick, keys }) => [tick, keys]));
    this.scoreBefore = standingOf(this.game).score;
    this.lastRecorded = Math.max((steps.steps.at(-1)?.tick ?? -1) + 1, result?.milestones.at(-1)?.tick ?? 0);
    // A result with a score but no ending is that of a game which was left in mid-level.
    const wasLeft = result?.score !== undefined && !result.milestones.some(endsLevel);
    this.lastPlayed = this.lastRecorded + (wasLeft ? 0 : RUN_OUT_TICKS);
  }

  get isDone(): boolean {
    return this.game.status !== 'playing' || tickOf(this.game) >= this.lastPlayed;
  }

  get isChecked(): boolean {
    return this.recorded.result !== undefined;
  }

  /** The lives and score that the next level begins with. After the last life, the next level starts a new game. */
  get carried(): Carried {
    const { lives, score } = standingOf(this.game);
    return lives > 0 ? { lives, score } : {};
  }

  advance(sink?: Sink<KongEvent>): readonly KongEvent[] {
    const { events } = this.game.step(this.keysByTick.get(tickOf(this.game)) ?? '', sink);
    this.milestones.push(...events.flatMap((event) => milestoneOf(event) ?? []));
    return events;
  }

  /** The first way in which the finished replay differs from the result, if it differs. */
  difference(): string | undefined {
    const { result } = this.recorded;
    if (!result) return undefined;
    for (let index = 0; index < Math.max(result.milestones.length, this.milestones.length); index++) {
      const [expected, actual] = [result.milestones[index], this.milestones[index]];
      // A death after the last that the files speak of is no difference: the player may have left by then.
      if (!expected && actual && actual.tick > this.lastRecorded && actual.outcome !== 'the level finished') {
        break;
      }
      if (describe(expected) !== describe(actual)) {
        return `the result has ${describe(expected)}, but the replay has ${describe(actual)}`;
      }
    }
    const score = standingOf(this.game).score - this.scoreBefore;
    if (result.score === undefined || result.score === score) return undefined;
    return `the result has a score of ${result.score}, but the replay has ${score}`;
  }

  /** How the level went, once the replay is done. */
  summary(): string {
    const last = (this.recorded.result?.milestones ?? this.milestones).at(-1);
    const ending = last && endsLevel(last) ? describe(last) : 'left unfinished';
    return `${ending}, score ${standingOf(this.game).score - this.scoreBefore}`;
  }
}

function describe(milestone: Milestone | undefined): string {
  return milestone ? `${milestone.outcome} at tick ${milestone.tick}` : 'nothing more';
}
