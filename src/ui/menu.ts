import { padEnd } from '../text/width.js';
import type { Frame } from './frame.js';
import type { Key } from './screen.js';
import { SELECTED, scrollStart } from './widgets.js';

/** A list with one selected item, which the up and down arrows move, wrapping round. */
export class Menu<T> {
  index = 0;

  constructor(readonly items: readonly T[]) {}

  get selected(): T | undefined {
    return this.items[this.index];
  }

  /** Whether the key was one of the menu's. */
  press(key: Key): boolean {
    const step = key === 'down' || key === 'tab' ? 1 : key === 'up' || key === 'shift-tab' ? -1 : 0;
    if (this.items.length > 0) this.index = (this.index + step + this.items.length) % this.items.length;
    return step !== 0;
  }

  /** Draws an item a line, scrolled so that the selected item shows. */
  draw(frame: Frame, label: (item: T) => string): void {
    const first = scrollStart(this.index, frame.height, this.items.length);
    this.items.slice(first, first + frame.height).forEach((item, y) => {
      const isSelected = first + y === this.index;
      frame.text(
        0,
        y,
        padEnd(`${isSelected ? '>' : ' '} ${label(item)}`, frame.width),
        isSelected ? SELECTED : {},
      );
    });
  }
}

export interface HotkeyItem {
  readonly hotkey: string;
  readonly label: string;
  choose(): void;
}

/** A menu whose items are picked by their own keys, or with the arrows and Enter. */
export class HotkeyMenu extends Menu<HotkeyItem> {
  take(key: Key): void {
    const item = key === 'enter' ? this.selected : this.items.find(({ hotkey }) => hotkey === key);
    if (item) item.choose();
    else this.press(key);
  }

  drawCentred(frame: Frame, y: number, width: number): void {
    const box = { x: (frame.width - width) >> 1, y, width, height: this.items.length };
    this.draw(frame.part(box), ({ hotkey, label }) => `(${hotkey}) ${label}`);
  }
}
