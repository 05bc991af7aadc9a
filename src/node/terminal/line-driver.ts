import { formatBytes, LIMITS } from '../../content/limits.js';
import type { Dialog } from '../../game/line-play.js';
import { LineReader, TOO_LONG } from './line-reader.js';
import { type Output, printToStderr } from './output.js';

export const LINE_TOO_LONG = `the input line is longer than the limit of ${formatBytes(LIMITS.lineBytes)}`;

/** Feeds standard input to a dialog until either ends. A line that is too long never reaches it. */
export function runDialog(dialog: Dialog, output: Output, onTooLong = () => promptAgain(output)): void {
  const reader = new LineReader(() => output.flush());
  try {
    for (let state = dialog.next(); !state.done; ) {
      const line = reader.next();
      if (line === undefined) return;
      if (line === TOO_LONG) onTooLong();
      else state = dialog.next(line);
    }
  } finally {
    output.flush();
  }
}

function promptAgain(output: Output): void {
  output.flush();
  printToStderr(`error: ${LINE_TOO_LONG}\n`);
  output.write('> ');
}
