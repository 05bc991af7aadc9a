import type { Frame } from './frame.js';
import { Menu } from './menu.js';
import type { Key, Screen } from './screen.js';
import { DIM, HEADING, keyHints, popUp } from './widgets.js';

export interface Offer {
  readonly title: string;
  /** The saved game in a line, such as its party and room. */
  readonly summary: string;
  /** When the game was saved, in words. */
  readonly savedAt: string;
  /** Why a new game is the likelier wish, if it is. */
  readonly caveat: string | undefined;
  /** The game's own screen, once the player has chosen. */
  open(resumes: boolean): Screen;
}

const WIDTH = 54;
const CHOICES = ['Go on with it', 'Start a new game'];

/** Asks whether to go on with an autosaved game, and from then on is that game's screen. */
export class ResumeOffer implements Screen {
  private readonly menu = new Menu(CHOICES);
  private chosen: Screen | undefined;
  private hasQuit = false;

  constructor(private readonly offer: Offer) {
    if (offer.caveat) this.menu.press('down');
  }

  get minSize(): Screen['minSize'] {
    return this.chosen?.minSize ?? { width: 58, height: 11 };
  }

  get isDone(): boolean {
    return this.chosen?.isDone ?? this.hasQuit;
  }

  get tickMs(): number | undefined {
    return this.chosen?.tickMs;
  }

  get isTyping(): boolean {
    return this.chosen?.isTyping ?? false;
  }

  draw(frame: Frame): void {
    if (this.chosen) {
      this.chosen.draw(frame);
      return;
    }
    const inside = popUp(frame, this.offer.title, WIDTH, 9);
    inside.text(0, 0, 'You have a game in progress.');
    inside.text(0, 1, this.offer.summary);
    inside.text(0, 2, `Saved ${this.offer.savedAt}.`, DIM);
    inside.text(0, 3, this.offer.caveat ?? '', HEADING);
    this.menu.draw(inside.part({ y: 5, height: 2 }), (choice) => choice);
    keyHints(inside, 8, [
      ['↑↓', 'choose'],
      ['Enter', 'confirm'],
      ['q', 'quit'],
    ]);
  }

  press(key: Key): void {
    if (this.chosen) this.chosen.press(key);
    else if (key === 'enter') this.chosen = this.offer.open(this.menu.index === 0);
    else if (key === 'q' || key === 'escape') this.hasQuit = true;
    else this.menu.press(key);
  }

  tick(): void {
    this.chosen?.tick?.();
  }

  farewell(): string {
    return this.chosen?.farewell?.() ?? '';
  }
}
