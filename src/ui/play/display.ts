import type { LogLine, Panel, Row } from '../../game/scene/scene.js';

/** What `Play` asks of the terminal or the page that shows it. */
export interface Display {
  /** Adds to the log. `isNewTurn` says that a command has just been given. */
  log(lines: readonly LogLine[], isNewTurn: boolean): void;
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
