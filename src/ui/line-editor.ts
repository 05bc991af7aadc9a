import { graphemes, textWidth } from '../text/width.js';
import type { Frame } from './frame.js';
import { isCharacter, type Key } from './screen.js';
import { clamp, KEY_NAME, SELECTED } from './widgets.js';

/** The words that could come next after those already typed. */
export type Completer = (earlierWords: readonly string[]) => readonly string[];

const LONGEST_LINE = 1000;

/** One line of input, with history on the up and down arrows and completion on Tab. */
export class LineEditor {
  /** What the last Tab could not choose between. */
  candidates: readonly string[] = [];
  private before = '';
  private after = '';
  private readonly history: string[] = [];
  private historyIndex = 0;

  constructor(private readonly complete: Completer = () => []) {}

  get text(): string {
    return this.before + this.after;
  }

  set text(text: string) {
    this.before = text;
    this.after = '';
    this.candidates = [];
  }

  /** Gives the line, adds it to the history and starts a new line. */
  submit(): string {
    const line = this.text;
    if (line.trim() !== '' && line !== this.history.at(-1)) this.history.push(line);
    this.historyIndex = this.history.length;
    this.text = '';
    return line;
  }

  press(key: Key): void {
    this.candidates = [];
    const previous = graphemes(this.before).at(-1) ?? '';
    const next = graphemes(this.after)[0] ?? '';
    if (isCharacter(key) && this.text.length < LONGEST_LINE) this.before += key;
    else if (key === 'backspace') this.before = this.before.slice(0, this.before.length - previous.length);
    else if (key === 'delete') this.after = this.after.slice(next.length);
    else if (key === 'left') this.moveCursor(this.before.length - previous.length);
    else if (key === 'right') this.moveCursor(this.before.length + next.length);
    else if (key === 'home' || key === 'ctrl-a') this.moveCursor(0);
    else if (key === 'end' || key === 'ctrl-e') this.moveCursor(this.text.length);
    else if (key === 'ctrl-u') this.before = '';
    else if (key === 'ctrl-w') this.before = this.before.replace(/\S*\s*$/, '');
    else if (key === 'up' || key === 'down') this.recall(key === 'up' ? -1 : 1);
    else if (key === 'tab') this.completeWord();
  }

  draw(frame: Frame, y: number, prompt: string): void {
    const line = frame.part({ x: frame.text(0, y, prompt, KEY_NAME), y, height: 1 });
    const [underCursor = ' ', ...rest] = graphemes(this.after);
    const scrolled = Math.min(0, line.width - 2 - textWidth(this.before));
    const cursor = line.text(scrolled, 0, this.before);
    line.text(line.text(cursor, 0, underCursor, SELECTED), 0, rest.join(''));
  }

  private moveCursor(index: number): void {
    const { text } = this;
    this.before = text.slice(0, index);
    this.after = text.slice(index);
  }

  private recall(step: number): void {
    this.historyIndex = clamp(this.historyIndex + step, 0, this.history.length);
    this.text = this.history[this.historyIndex] ?? '';
  }

  private completeWord(): void {
    const words = this.before.trimStart().split(/\s+/);
    const typed = words.pop() ?? '';
    const matches = this.complete(words).filter((word) => word.toLowerCase().startsWith(typed.toLowerCase()));
    if (matches.length === 0) return;
    const completed = matches.length === 1 ? `${matches[0]} ` : commonStart(matches);
    if (completed.length >= typed.length) {
      this.before = this.before.slice(0, this.before.length - typed.length) + completed;
    }
    if (matches.length > 1) this.candidates = matches;
  }
}

function commonStart(words: readonly string[]): string {
  let start = words[0] ?? '';
  for (const word of words) while (!word.startsWith(start)) start = start.slice(0, -1);
  return start;
}
