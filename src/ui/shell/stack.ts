import type { Frame } from '../frame.js';
import type { Key } from '../screen.js';

/** One layer of a screen: a menu, the game, a pop-up. */
export interface Page {
  /** The page under it shows through. */
  readonly isOverlay?: boolean;
  readonly isTyping?: boolean;
  readonly tickMs?: number | undefined;
  draw(frame: Frame): void;
  press(key: Key): void;
  tick?(): void;
}

/** Closes a page, and hands its result to whoever opened it. */
export type Pop<Result> = (result: Result) => void;

/** Pages over one another. Only the top one gets keys and ticks, so a game stands still under a pop-up. */
export class PageStack {
  private readonly pages: Page[] = [];

  get top(): Page | undefined {
    return this.pages.at(-1);
  }

  push<Result>(open: (pop: Pop<Result>) => Page, then: (result: Result) => void): void {
    const depth = this.pages.length;
    const page = open((result) => {
      this.pages.length = depth;
      then(result);
    });
    this.pages.push(page);
  }

  clear(): void {
    this.pages.length = 0;
  }

  draw(frame: Frame): void {
    const lowest = this.pages.findLastIndex(({ isOverlay }) => !isOverlay);
    for (const page of this.pages.slice(Math.max(0, lowest))) page.draw(frame);
  }
}
