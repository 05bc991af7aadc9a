import { complaintLine, drawStatus, hintLine } from '../draw/footer.js';
import { drawLines, shorten } from '../draw/spans.js';
import type { Frame } from '../frame.js';
import type { LineEditor } from '../line-editor.js';
import type { Key } from '../screen.js';
import type { KeyHint } from '../widgets.js';
import type { Page, Pop } from './stack.js';

export interface PromptOptions {
  readonly label: string;
  /** It outlives the prompt, and so keeps the history. */
  readonly editor: LineEditor;
  readonly hints: readonly KeyHint[];
  /** Tries the line, and gives what is wrong with it. The prompt then stays open. */
  check?(line: string): string | undefined;
}

/** A line to type, over the footer. Its result is the line, or nothing after Escape. */
export class Prompt implements Page {
  readonly isOverlay = true;
  readonly isTyping = true;
  private complaint = '';

  constructor(
    private readonly options: PromptOptions,
    private readonly pop: Pop<string | undefined>,
  ) {}

  press(key: Key): void {
    const { editor, check } = this.options;
    this.complaint = key === 'enter' ? (check?.(editor.text.trim()) ?? '') : '';
    if (key === 'escape') this.pop(undefined);
    else if (key !== 'enter') editor.press(key);
    else if (!this.complaint) this.pop(editor.submit().trim());
  }

  draw(frame: Frame): void {
    const { editor, label, hints } = this.options;
    const footer = frame.part({ y: frame.height - 2 });
    footer.clear();
    editor.draw(footer, 0, label);
    const candidates = shorten(editor.candidates.join(' '), frame.width);
    drawLines(footer.part({ y: 1 }), [candidates ? [{ text: candidates }] : hintLine(hints, frame.width)]);
    drawStatus(frame, frame.height - 3, complaintLine(this.complaint));
  }
}
