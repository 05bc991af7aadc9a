import type { Host } from '../../../session/host.js';
import type { Screen } from '../../../ui/screen.js';
import type { KongGame } from '../game.js';
import type { Levels } from '../level/level.js';

type FullHost = Host<KongGame, Levels>;

/** What the screens need of the program. Without `saves` there is no command line. */
export type Arcade = Pick<FullHost, 'rules' | 'level' | 'resumed' | 'begin' | 'takeNotices'> &
  Partial<Pick<FullHost, 'saves'>>;

/** One of the things that the screen can be showing. */
export type Page = Pick<Screen, 'draw' | 'press' | 'tick' | 'tickMs' | 'isTyping'>;

/** The ways to leave a page. */
export interface Navigator {
  show(page: Page): void;
  showMenu(): void;
  /** Begins a game at a level, counted from 0. */
  start(level: number): void;
  exit(): void;
}
