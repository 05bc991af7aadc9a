import type { WorldCheckpoint } from '../engine/ecs/rollback/journal.js';
import type { World } from '../engine/ecs/world.js';
import type { Attempt, Loaded } from './checkpoint.js';

/** The way to a state: a checkpoint, and the commands carried out since. */
export interface HistoryEntry {
  /** A game may have gone on in another world since. */
  readonly world: World;
  readonly checkpoint: WorldCheckpoint;
  /** What the game kept outside its world at the checkpoint. */
  readonly memory: unknown;
  readonly attempt: Attempt | undefined;
  readonly steps: HistoryStep[];
}

/** Something that undo can take back: one of the game's commands, or a restart of the level. */
export type HistoryStep =
  | {
      readonly kind: 'step';
      readonly command: string;
      /** The step is undone together with the step before it, as are the steps of a walk. */
      readonly joinsLast?: boolean | undefined;
    }
  | { readonly kind: 'restart' };

const STEPS_PER_CHECKPOINT = 25;
const CHECKPOINTS_KEPT = 41;

/**
 * The last 1,000 steps or more, for undo. A checkpoint keeps a copy of each entity that changes after it, so
 * 25 steps share a checkpoint. The steps since a checkpoint are played again, which determinism makes exact.
 */
export class History {
  private readonly entries: HistoryEntry[] = [];

  /** The way to the state after the last step. */
  get present(): HistoryEntry | undefined {
    return this.entries.at(-1);
  }

  /** To be called before each step. */
  prepare({ game, attempt }: Loaded): void {
    const last = this.present;
    if (last && last.steps.length < STEPS_PER_CHECKPOINT) return;
    const { world } = game;
    this.entries.push({ world, checkpoint: world.checkpoint(), memory: game.memory(), attempt, steps: [] });
    if (this.entries.length > CHECKPOINTS_KEPT) this.entries.shift()!.checkpoint.release();
  }

  add(step: HistoryStep): void {
    this.present?.steps.push(step);
  }

  /** Forgets the last step and gives it. `present` is then the way to the state before that step. */
  dropLast(): HistoryStep | undefined {
    if (this.present?.steps.length === 0) this.entries.pop()!.checkpoint.release();
    return this.present?.steps.pop();
  }
}
