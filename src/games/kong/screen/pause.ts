import type { Frame } from '../../../ui/frame.js';
import { LineEditor } from '../../../ui/line-editor.js';
import type { Key } from '../../../ui/screen.js';
import { type KeyHint, keyTable } from '../../../ui/widgets.js';
import { BOARD } from '../level/level.js';

export interface PauseActions {
  resume(): void;
  leave(): void;
  /** The words that a typed command may begin with. With none, there is no command line. */
  readonly commands: readonly string[];
  run(line: string): void;
}

/** What lies over the board while the game is paused. */
export class Pause {
  private editor: LineEditor | undefined;

  constructor(private readonly actions: PauseActions) {}

  get isTyping(): boolean {
    return this.editor !== undefined;
  }

  press(key: Key): void {
    const { actions, editor } = this;
    if (editor) {
      if (key === 'enter' || key === 'escape') this.editor = undefined;
      else editor.press(key);
      if (key === 'enter' && editor.text.trim() !== '') actions.run(editor.submit());
    } else if (key === 'escape') {
      actions.resume();
    } else if (key === 'q') {
      actions.leave();
    } else if (key === ':' && actions.commands.length > 0) {
      this.editor = new LineEditor((earlier) => (earlier.length === 0 ? actions.commands : []));
    }
  }

  /** The box keeps to the half of the board that Mario is not in. */
  draw(frame: Frame, statusLine: Frame, playerRow: number): void {
    if (this.editor) {
      statusLine.clear();
      this.editor.draw(statusLine, 0, ': ');
      return;
    }
    const { commands } = this.actions;
    const hints: KeyHint[] = [
      ['ESC', 'go on'],
      ['Q', 'leave for the menu'],
    ];
    if (commands.length > 0) hints.push([':', commands.join(', ')]);
    const height = BOARD.height >> 1;
    keyTable(frame.part({ y: playerRow < height ? height : 0, height }), 'PAUSED', hints);
  }
}
