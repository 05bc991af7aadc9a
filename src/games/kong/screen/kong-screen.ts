import type { Frame } from '../../../ui/frame.js';
import type { Key, Screen } from '../../../ui/screen.js';
import { BOARD, type InvalidLevel, isPlayable } from '../level/level.js';
import { BROKEN_LADDER } from './art.js';
import { instructions } from './instructions.js';
import { mainMenu } from './menus.js';
import { notice, showSkipped } from './notices.js';
import type { Arcade, Navigator, Page } from './page.js';
import { PlayPage } from './play-page.js';

const NO_LEVELS =
  'No levels were found: there is no file named dkong_*.screen in this folder.\n' +
  '"undercroft play kong" plays the built-in ones.';

/** Full-screen Donkey Kong: the menus and the game, one page at a time. */
export class KongScreen implements Screen, Navigator {
  readonly minSize = BOARD;
  isDone = false;
  private page: Page;

  constructor(private readonly arcade: Arcade) {
    this.page = this.menu();
    if (arcade.resumed) new PlayPage(arcade.resumed, arcade, this).open(true);
  }

  get tickMs(): number | undefined {
    return this.page.tickMs;
  }

  get isTyping(): boolean {
    return this.page.isTyping ?? false;
  }

  draw(frame: Frame): void {
    // Only a game in play uses the row under the board.
    this.page.draw(frame.part({ width: BOARD.width, height: BOARD.height + 1 }));
  }

  press(key: Key): void {
    this.page.press(key);
  }

  tick(): void {
    this.page.tick?.();
  }

  show(page: Page): void {
    this.page = page;
  }

  showMenu(): void {
    this.page = this.menu();
  }

  start(level: number): void {
    const ahead = this.arcade.level.slice(level);
    if (ahead.some(isPlayable)) {
      new PlayPage(this.arcade.begin({ level }), this.arcade, this).open(false);
      return;
    }
    const text = ahead.length === 0 ? NO_LEVELS : 'There is no valid level left to play.';
    const invalid = ahead.filter((entry): entry is InvalidLevel => !isPlayable(entry));
    showSkipped(this, invalid, () => this.show(notice(BROKEN_LADDER, text, () => this.showMenu())));
  }

  exit(): void {
    this.isDone = true;
  }

  private menu(): Page {
    const help = instructions(this.arcade.rules, () => this.showMenu());
    return mainMenu(this, this.arcade.level, help);
  }
}
