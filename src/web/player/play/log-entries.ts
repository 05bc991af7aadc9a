import type { PlayedLine } from '../../../ui/play/display.js';

export const MOST_ENTRIES = 300;

export interface LogEntry extends PlayedLine {
  readonly id: number;
  /** The lines of the latest turn stand out. */
  readonly turn: number;
  readonly isUndone?: boolean | undefined;
}

/** Marks the entries of this step as undone, and those of any later step. */
export function withUndone(entries: readonly LogEntry[], first: number): LogEntry[] {
  return entries.map((entry) =>
    entry.step !== undefined && entry.step >= first ? { ...entry, step: undefined, isUndone: true } : entry,
  );
}
