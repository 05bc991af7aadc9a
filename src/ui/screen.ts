import type { Size } from '../engine/grid/generate/floor-plan.js';
import type { Frame } from './frame.js';

/**
 * A typed character as itself (`a`, `A`, `?`, ` `), or the name of a key: `up`, `down`, `left`, `right`,
 * `enter`, `escape`, `tab`, `shift-tab`, `backspace`, `delete`, `home`, `end`, `pageup`, `pagedown`,
 * `shift-` and an arrow, or `ctrl-` and a letter. The number pad gives digits with Num Lock on, and else
 * the keys printed on it, with `center` for its 5.
 */
export type Key = string;

export function isCharacter(key: Key): boolean {
  return [...key].length === 1;
}

/** A full-screen program that does no I/O. A driver supplies the keys and a frame to draw on. */
export interface Screen {
  /** The smallest terminal that the screen fits. */
  readonly minSize: Size;
  /** The driver stops once this is true. */
  readonly isDone: boolean;
  /** While this is set, `tick` is called at a fixed step of so many milliseconds. */
  readonly tickMs?: number | undefined;
  /**
   * Whether a line of text has the keyboard. Only then do characters come as they were typed or pasted.
   * Otherwise they are hot keys: letters come in lower case and as on a US keyboard, and a paste is dropped.
   */
  readonly isTyping?: boolean | undefined;
  draw(frame: Frame): void;
  press(key: Key): void;
  tick?(): void;
  /** Text to leave in the terminal afterwards. */
  farewell?(): string;
}
