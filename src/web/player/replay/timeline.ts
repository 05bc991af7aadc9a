import { messageOf } from '../../../content/problems.js';
import type { GameDefinition } from '../../../game/definition.js';
import type { GameEvent, Setup } from '../../../game/game.js';
import type { Mechanics } from '../../../game/rules.js';
import { type GameInPlay, newsOf, openingSceneOf, restingFocus } from '../../../game/scene/render.js';
import type { Cue, LogLine, Scene } from '../../../game/scene/scene.js';
import { type SoundCue, soundsHeardBy } from '../../../game/scene/sound-cues.js';
import { type Checkpoint, checkpointOf, type Loaded, resumeAt } from '../../../session/checkpoint.js';
import { Replay } from '../../../session/replay.js';
import { type LogEntry, MOST_ENTRIES } from '../play/log-entries.js';

/** The state after a step of a recording. The first is its start. */
export interface Stop {
  /** The command, or else `undo`, `restart`, `load` or `next`. */
  readonly label: string;
  readonly log: readonly LogLine[];
  /** The index of the later stop that undoes this one, once that stop has been read. */
  undoneAt?: number;
  readonly cues: readonly Cue[];
  readonly sounds: readonly SoundCue[];
  /** The stop's state. If this is missing, the state follows from the stop before and this stop's command. */
  readonly kept: { readonly setup: Setup; readonly checkpoint: Checkpoint } | undefined;
}

const STEPS_PER_CHECKPOINT = 40;
const UNDO_LINE: LogLine = { text: 'A step is undone.', tone: 'dim' };

/** A recording that can be shown at any step. It is read, and verified, a little at a time. */
export class Timeline {
  readonly stops: Stop[] = [];
  isRead = false;
  /** Why the stops end before the recording does. */
  failure: string | undefined;
  private readonly replay: Replay;
  /** The stops of the steps that have not been undone. */
  private readonly standing: Stop[] = [];
  private shown: { readonly index: number; readonly loaded: GameInPlay } | undefined;

  /** Throws an `InputError` if the recording's start cannot be used. */
  constructor(
    text: string,
    readonly name: string,
    readonly definition: GameDefinition,
    mechanics: Mechanics,
  ) {
    this.replay = new Replay(text, name, definition, mechanics);
    const { session } = this.replay;
    const { log } = openingSceneOf(definition, session);
    this.stops.push({ label: '', log, cues: [], sounds: [], kept: this.keep() });
  }

  /** Reads one more step. */
  readStep(): void {
    const { definition, replay, stops } = this;
    const news: Pick<Scene, 'log' | 'cues'>[] = [];
    const render = (events: readonly GameEvent[]) => {
      const { game } = replay.session;
      news.push(newsOf(definition.view, game, restingFocus(definition, game).actor, events));
    };
    let sounds: readonly SoundCue[] = [];
    const afterStep = (events: readonly GameEvent[]) => {
      const { game } = replay.session;
      sounds = soundsHeardBy(game.world, restingFocus(definition, game).actor, events);
    };
    try {
      const step = replay.advance({ render, afterStep });
      this.isRead = !step;
      if (!step) return;
      const hasNewLevel = replay.session.attempt?.moves === 0;
      const followsOn = step.kind === 'step' && !hasNewLevel && stops.length % STEPS_PER_CHECKPOINT !== 0;
      const stop: Stop = {
        label: step.kind === 'step' ? step.command : step.kind,
        log: step.kind === 'undo' ? [UNDO_LINE] : news.flatMap(({ log }) => log),
        cues: news.flatMap(({ cues }) => cues),
        sounds,
        kept: followsOn ? undefined : this.keep(),
      };
      const undone = step.kind === 'undo' ? this.standing.pop() : undefined;
      if (undone) undone.undoneAt = stops.length;
      if (step.kind === 'step' || step.kind === 'restart') this.standing.push(stop);
      stops.push(stop);
    } catch (error) {
      this.isRead = true;
      this.failure = messageOf(error);
    }
  }

  /** The log as it was at a stop. */
  entriesUpTo(index: number): LogEntry[] {
    const entries = this.stops.slice(0, index + 1).flatMap(({ log, undoneAt = Infinity }, turn) => {
      return log.map((line) => ({ ...line, turn, isUndone: undoneAt <= index }));
    });
    return entries.map((entry, id) => ({ ...entry, id })).slice(-MOST_ENTRIES);
  }

  /** The game at a stop. The next call may change it. */
  gameAt(index: number): Loaded {
    const start = this.stops.findLastIndex(({ kept }, at) => kept && at <= index);
    const { setup, checkpoint } = this.stops[start]!.kept!;
    let { shown } = this;
    if (!shown || shown.index < start || shown.index > index) {
      shown = { index: start, loaded: { setup, game: resumeAt(this.definition, setup, checkpoint) } };
    }
    const { loaded } = shown;
    for (const { label } of this.stops.slice(shown.index + 1, index + 1)) loaded.game.step(label);
    this.shown = { index, loaded };
    const { attempt } = checkpoint;
    const moves = attempt?.moves === undefined ? undefined : attempt.moves + index - start;
    return { ...loaded, attempt: attempt && { ...attempt, moves } };
  }

  private keep(): Stop['kept'] {
    const { setup, game, attempt } = this.replay.session;
    return { setup, checkpoint: checkpointOf(game, attempt) };
  }
}
