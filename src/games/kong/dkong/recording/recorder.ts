import {
  endsLevel,
  type KeyStep,
  type Milestone,
  milestoneOf,
  type Result,
  type Steps,
} from '../../level/recordings/recording.js';
import type { KongEvent } from '../../rules/events.js';

export interface LevelRecording extends Steps, Result {
  /** The name of the level's file. */
  readonly level: string;
}

interface Draft extends LevelRecording {
  readonly steps: KeyStep[];
  readonly milestones: Milestone[];
  score: number;
  ticks: number;
}

/** Follows one game, and hands over a level's recording on its first tick and at each milestone. */
export class Recorder {
  private draft: Draft | undefined;

  constructor(
    openingEvents: readonly KongEvent[],
    private readonly keep: (recording: LevelRecording) => void,
  ) {
    for (const event of openingEvents) this.note(event);
  }

  addTick(keys: string, events: readonly KongEvent[]): void {
    const { draft } = this;
    if (!draft) return;
    if (keys !== '') draft.steps.push({ tick: draft.ticks, keys });
    if (++draft.ticks === 1) this.flush();
    for (const event of events) this.note(event);
  }

  /** Hands over the level in play as far as it has come. */
  flush(): void {
    if (this.draft && this.draft.ticks > 0) this.keep(this.draft);
  }

  private note(event: KongEvent): void {
    if (event.type === 'levelStarted') {
      this.draft = { level: event.level, seed: event.seed, steps: [], milestones: [], score: 0, ticks: 0 };
    }
    if (!this.draft) return;
    if (event.type === 'scored') this.draft.score += event.points;
    const milestone = milestoneOf(event);
    if (!milestone) return;
    this.draft.milestones.push(milestone);
    this.flush();
    if (endsLevel(milestone)) this.draft = undefined;
  }
}
