import type { Game } from '../game/game.js';
import { type Moment, momentOf } from './moment.js';

/** A moment, and the commands carried out since. */
export interface Stretch {
  readonly start: Moment;
  readonly commands: string[];
}

const STEPS_PER_STRETCH = 25;
const STRETCHES_KEPT = 41;

/**
 * The last 1,000 steps or more, for undo. A snapshot of every step would cost more than the step, so
 * it keeps one now and then; the steps between are played again, which determinism makes exact.
 */
export class History {
  private readonly stretches: Stretch[] = [];

  /** The way to the state after the last step. */
  get present(): Stretch | undefined {
    return this.stretches.at(-1);
  }

  /** To be called before each step. */
  prepare(game: Game): void {
    const last = this.present;
    if (last && last.commands.length < STEPS_PER_STRETCH) return;
    this.stretches.push({ start: momentOf(game), commands: [] });
    if (this.stretches.length > STRETCHES_KEPT) this.stretches.shift();
  }

  add(command: string): void {
    this.present?.commands.push(command);
  }

  /** Forgets the last step, and gives the way to the state before it. */
  dropLast(): Stretch | undefined {
    if (this.present?.commands.length === 0) this.stretches.pop();
    const last = this.present;
    last?.commands.pop();
    return last;
  }
}
