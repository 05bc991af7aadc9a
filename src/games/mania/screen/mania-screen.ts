import { FileError } from '../../../content/problems.js';
import type { Session } from '../../../session/session.js';
import type { Frame } from '../../../ui/frame.js';
import type { Key, Screen } from '../../../ui/screen.js';
import type { ManiaGame } from '../game.js';
import { Launcher, type ManiaHost } from '../launcher.js';
import { PlayScreen } from './play-screen.js';
import { StartMenu } from './start-menu.js';

/** Full-screen Dungeonmania: the menu, unless the dungeon is known, and then one game after another. */
export class ManiaScreen implements Screen {
  readonly minSize = { width: 64, height: 20 };
  isDone = false;
  private readonly launcher: Launcher;
  private readonly menu: StartMenu;
  private play: PlayScreen | undefined;

  constructor(private readonly host: ManiaHost) {
    this.launcher = new Launcher(host);
    this.menu = new StartMenu(this.launcher);
    if (host.resumed || host.levelWasChosen) this.open(this.launcher.first());
  }

  get isTyping(): boolean {
    return this.play?.isTyping ?? false;
  }

  draw(frame: Frame): void {
    if (this.play && this.play.leavesFor !== 'menu') this.play.draw(frame);
    else this.menu.draw(frame, this.play !== undefined);
  }

  press(key: Key): void {
    const { play } = this;
    if (play && play.leavesFor !== 'menu') {
      play.press(key);
      this.isDone = play.leavesFor === 'quit';
    } else if (key === 'enter') this.begin();
    else if (key === 'escape' && play) play.leavesFor = undefined;
    else if (key === 'escape' || key === 'q') this.isDone = true;
    else this.menu.press(key);
  }

  private open(session: Session<ManiaGame>): void {
    this.play = new PlayScreen(session, this.host, (dungeon, mode) =>
      this.open(this.launcher.begin(dungeon, mode)),
    );
  }

  /** A mod may have removed a type that a built-in dungeon needs. */
  private begin(): void {
    try {
      this.open(this.launcher.begin(...this.menu.choice));
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      this.menu.complaint = error.problems[0]?.message ?? error.message;
    }
  }
}
