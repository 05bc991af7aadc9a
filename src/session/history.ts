import type { Game } from '../game/game.js';
import { type Checkpoint, checkpointOf } from './checkpoint.js';

/** The way to a state: a checkpoint, and the commands carried out since. */
export interface HistoryEntry {
  readonly checkpoint: Checkpoint;
  readonly commands: string[];
}

const STEPS_PER_CHECKPOINT = 25;
const CHECKPOINTS_KEPT = 41;

/**
 * The last 1,000 steps or more, for undo. A snapshot of every step would cost more than the step, so
 * it keeps one now and then; the steps between are played again, which determinism makes exact.
 */
export class History {
  private readonly entries: HistoryEntry[] = [];

  /** The way to the state after the last step. */
  get present(): HistoryEntry | undefined {
    return this.entries.at(-1);
  }

  /** To be called before each step. */
  prepare(game: Game): void {
    const last = this.present;
    if (last && last.commands.length < STEPS_PER_CHECKPOINT) return;
    this.entries.push({ checkpoint: checkpointOf(game), commands: [] });
    if (this.entries.length > CHECKPOINTS_KEPT) this.entries.shift();
  }

  add(command: string): void {
    this.present?.commands.push(command);
  }

  /** Forgets the last step, and gives the way to the state before it. */
  dropLast(): HistoryEntry | undefined {
    if (this.present?.commands.length === 0) this.entries.pop();
    const last = this.present;
    last?.commands.pop();
    return last;
  }
}
