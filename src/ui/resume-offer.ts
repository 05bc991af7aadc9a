import type { Frame } from './frame.js';
import { Menu } from './menu.js';
import type { Key, Screen } from './screen.js';
import { DIM, HEADING, keyHints, popUp } from './widgets.js';

export interface Offer {
  readonly title: string;
  /** When the game was saved, in words. */
  readonly savedAt: string;
  /** The level or the content has changed since, so a new game is the likelier wish. */
  readonly isOutdated: boolean;
  /** The game's own screen, once the player has chosen. */
  open(resumes: boolean): Screen;
}

export const OUTDATED = 'It lacks what has changed in the level or mods since.';

const CHOICES = ['Go on with it', 'Start a new game'];

/** Asks whether to go on with an autosaved game, and from then on is that game's screen. */
export class ResumeOffer implements Screen {
  private readonly menu = new Menu(CHOICES);
  private chosen: Screen | undefined;
  private hasQuit = false;

  constructor(private readonly offer: Offer) {
    if (offer.isOutdated) this.menu.press('down');
  }

  get minSize(): Screen['minSize'] {
    return this.chosen?.minSize ?? { width: 58, height: 10 };
  }

  get isDone(): boolean {
    return this.chosen?.isDone ?? this.hasQuit;
  }

  get tickMs(): number | undefined {
    return this.chosen?.tickMs;
  }

  draw(frame: Frame): void {
    if (this.chosen) {
      this.chosen.draw(frame);
      return;
    }
    const inside = popUp(frame, this.offer.title, OUTDATED.length, 8);
    inside.text(0, 0, 'You have a game in progress.');
    inside.text(0, 1, `Saved ${this.offer.savedAt}.`, DIM);
    if (this.offer.isOutdated) inside.text(0, 2, OUTDATED, HEADING);
    this.menu.draw(inside.part({ y: 4, height: 2 }), (choice) => choice);
    keyHints(inside, 7, [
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
