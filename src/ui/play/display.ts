import type { LogLine, Panel, Row } from '../../game/scene/scene.js';
import type { SoundCue } from '../../game/scene/sound-cues.js';

/** A line of the log. A line that tells of a step of the game has that step's number, as `Play.steps` counts. */
export interface PlayedLine extends LogLine {
  readonly step?: number | undefined;
}

/** What `Play` asks of the terminal or the page that shows it. */
export interface Display {
  /** If this is false, as on a phone, the help names no keys. */
  readonly hasKeyboard?: boolean;
  /** Keys that never reach the display, such as a browser's own. They are not offered. */
  readonly reservedKeys?: readonly string[];
  /** Adds to the log. `isNewTurn` says that a command has just been given. */
  log(lines: readonly PlayedLine[], isNewTurn: boolean): void;
  /** Marks as undone the lines of this step, and those of any later step. */
  markUndone(step: number): void;
  /** Is given the cues of each command. An undo has none. */
  playSounds?(cues: readonly SoundCue[]): void;
  /** A pop-up. The action of a row that is chosen goes to `perform`. */
  open(panel: Panel): void;
  /** Opens the command line. What is entered goes to `run`. */
  type(text: string): void;
  write(name: string, text: string): void;
  /** `picks` are the words after a typed `new`: an answer to each question of the start menu. */
  newGame(picks: readonly string[]): void;
  quit(): void;
  /** Keys of the display's own, for the help. */
  helpRows?(): Row[];
}
