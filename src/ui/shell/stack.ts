import type { Frame } from '../frame.js';
import type { Key, Screen } from '../screen.js';

/** One layer of a screen: a menu, the game, a pop-up. */
export interface Page {
  /** The page below shows around this page. */
  readonly isOverlay?: boolean;
  readonly isTyping?: boolean;
  readonly tickMs?: number | undefined;
  draw(frame: Frame): void;
  press(key: Key): void;
  tick?(): void;
}

/** Closes a page, and hands its result to whoever opened it. */
export type Pop<Result> = (result: Result) => void;

/** A stack of pages. Only the top page gets keys and ticks, so a game stands still under a pop-up. */
export class PageStack {
  private readonly pages: Page[] = [];

  get top(): Page | undefined {
    return this.pages.at(-1);
  }

  push<Result, P extends Page = Page>(open: (pop: Pop<Result>) => P, then?: (result: Result) => void): P {
    const depth = this.pages.length;
    const page = open((result) => {
      this.pages.length = depth;
      then?.(result);
    });
    this.pages.push(page);
    return page;
  }

  clear(): void {
    this.pages.length = 0;
  }

  draw(frame: Frame): void {
    const lowest = this.pages.findLastIndex(({ isOverlay }) => !isOverlay);
    for (const page of this.pages.slice(Math.max(0, lowest))) page.draw(frame);
  }
}

/** A screen that shows the top page of a stack, and is done when the stack is empty. */
export abstract class StackedScreen implements Screen {
  abstract readonly minSize: Screen['minSize'];
  protected readonly stack = new PageStack();

  get isDone(): boolean {
    return this.stack.top === undefined;
  }

  get isTyping(): boolean {
    return this.stack.top?.isTyping ?? false;
  }

  get tickMs(): number | undefined {
    return this.stack.top?.tickMs;
  }

  draw(frame: Frame): void {
    this.stack.draw(frame);
  }

  press(key: Key): void {
    this.stack.top?.press(key);
  }

  tick(): void {
    this.stack.top?.tick?.();
  }
}
