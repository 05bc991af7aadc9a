import { drawStatus, hintLine, refusalLine } from '../draw/footer.js';
import { drawLines, shorten } from '../draw/spans.js';
import type { Frame } from '../frame.js';
import type { LineEditor } from '../line-editor.js';
import type { Key } from '../screen.js';
import type { KeyHint } from '../widgets.js';
import type { Page, Pop } from './stack.js';

export interface PromptOptions {
  readonly label: string;
  /** The editor outlives the prompt, and so keeps the history of lines. */
  readonly editor: LineEditor;
  readonly hints: readonly KeyHint[];
  /** Tries the line. If this gives an error message, the prompt stays open. */
  check?(line: string): string | undefined;
}

/** A line to type, over the footer. Its result is the line, or nothing after Escape. */
export class Prompt implements Page {
  readonly isOverlay = true;
  readonly isTyping = true;
  private refusal = '';

  constructor(
    private readonly options: PromptOptions,
    private readonly pop: Pop<string | undefined>,
  ) {}

  press(key: Key): void {
    const { editor, check } = this.options;
    this.refusal = key === 'enter' ? (check?.(editor.text.trim()) ?? '') : '';
    if (key === 'escape') this.pop(undefined);
    else if (key !== 'enter') editor.press(key);
    else if (!this.refusal) this.pop(editor.submit().trim());
  }

  draw(frame: Frame): void {
    const { editor, label, hints } = this.options;
    const footer = frame.part({ y: frame.height - 2 });
    footer.clear();
    editor.draw(footer, 0, label);
    const candidates = shorten(editor.candidates.join(' '), frame.width);
    drawLines(footer.part({ y: 1 }), [candidates ? [{ text: candidates }] : hintLine(hints, frame.width)]);
    drawStatus(frame, frame.height - 3, refusalLine(this.refusal));
  }
}
