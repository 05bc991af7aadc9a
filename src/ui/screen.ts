import type { Frame } from './frame.js';

/**
 * A typed character as itself (`a`, `A`, `?`, ` `), or the name of a key: `up`, `down`, `left`, `right`,
 * `enter`, `escape`, `tab`, `shift-tab`, `backspace`, `delete`, `home`, `end`, `pageup`, `pagedown`,
 * or `ctrl-` and a letter.
 */
export type Key = string;

export function isCharacter(key: Key): boolean {
  return [...key].length === 1;
}

/** A full-screen program. It does no I/O: a driver hands it keys and a frame to draw on. */
export interface Screen {
  /** The smallest terminal that it fits. */
  readonly minSize: { readonly width: number; readonly height: number };
  /** The driver stops once this is true. */
  readonly isDone: boolean;
  /** While this is set, `tick` is called at a fixed step of so many milliseconds. */
  readonly tickMs?: number | undefined;
  draw(frame: Frame): void;
  press(key: Key): void;
  tick?(): void;
  /** Text to leave in the terminal afterwards. */
  farewell?(): string;
}
