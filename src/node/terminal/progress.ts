import { SingleBar } from 'cli-progress';
import { printable } from '../../text/printable.js';

export interface Progress {
  /** Counts steps as done. The label says what is being worked on, and stays until another is given. */
  advance(steps?: number, label?: string): void;
  /** Wipes the bar. */
  stop(): void;
}

/** A bar on standard error, if that can show one. It redraws as it advances, so the work may block. */
export function startProgress(total: number, label = ''): Progress {
  if (process.env.TERM === 'dumb') return { advance() {}, stop() {} };
  const bar = new SingleBar({
    format: '{bar} {percentage}%  {label}',
    barsize: 30,
    barCompleteChar: '\u2588',
    barIncompleteChar: '\u2591',
    clearOnComplete: true,
    // Long lines are cut; the default turns the terminal's wrapping off, which Ctrl-C would leave so.
    linewrap: true,
    fps: 20,
  });
  bar.start(total, 0, { label: printable(label) });
  return {
    advance: (steps = 1, next) => bar.increment(steps, next === undefined ? {} : { label: printable(next) }),
    stop: () => bar.stop(),
  };
}
