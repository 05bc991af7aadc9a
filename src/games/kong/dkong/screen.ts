import type { Frame } from '../../../ui/frame.js';
import { type Pop, StackedScreen } from '../../../ui/shell/stack.js';
import { BOARD, type InvalidLevel, isPlayable } from '../level/level.js';
import { BROKEN_LADDER } from './art.js';
import type { FolderHost } from './host.js';
import { instructions, LevelMenu, type MainChoice, mainMenu } from './menus.js';
import { showNotice, showSkipped } from './notices.js';
import { PlayPage } from './play-page.js';

const NO_LEVELS =
  'No levels were found: there is no file named dkong_*.screen in this folder.\n' +
  '"undercroft play kong" plays the built-in ones.';

/** The screens of `dkong`: its menus, and the game. */
export class DkongScreen extends StackedScreen {
  readonly minSize = BOARD;

  constructor(private readonly host: FolderHost) {
    super();
    this.showMenu();
  }

  override draw(frame: Frame): void {
    // Only a game in play uses the row under the board.
    super.draw(frame.part({ width: BOARD.width, height: BOARD.height + 1 }));
  }

  private readonly showMenu = (): void => {
    const { stack, host } = this;
    stack.push<MainChoice>(mainMenu, (choice) => {
      if (choice === 'instructions') stack.push<void>((pop) => instructions(host.rules, pop), this.showMenu);
      else if (choice === 'levels' && host.levels.length > 0) this.chooseLevel();
      else if (choice !== 'exit') this.start(0);
    });
  };

  private chooseLevel(): void {
    this.stack.push<number | undefined>(
      (pop) => new LevelMenu(this.host.levels, pop),
      (level) => (level === undefined ? this.showMenu() : this.start(level)),
    );
  }

  private start(level: number): void {
    const { stack, host } = this;
    const ahead = host.levels.slice(level);
    if (ahead.some(isPlayable)) {
      const open = (pop: Pop<void>) => new PlayPage(host.begin(level), host, stack, pop);
      stack.push(open, this.showMenu).moveOn();
      return;
    }
    const text = ahead.length === 0 ? NO_LEVELS : 'There is no valid level left to play.';
    const invalid = ahead.filter((entry): entry is InvalidLevel => !isPlayable(entry));
    showSkipped(stack, invalid, () => showNotice(stack, BROKEN_LADDER, text, this.showMenu));
  }
}
