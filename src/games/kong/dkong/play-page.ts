import type { Frame } from '../../../ui/frame.js';
import type { Key } from '../../../ui/screen.js';
import type { Page, PageStack, Pop } from '../../../ui/shell/stack.js';
import { type KeyHint, keyTable, SELECTED } from '../../../ui/widgets.js';
import { BOARD, type InvalidLevel } from '../level/level.js';
import type { KongEvent } from '../rules/events.js';
import { type KongGame, standingOf } from '../rules/game.js';
import { players } from '../rules/tick.js';
import { letterOf } from '../view/input.js';
import { GAME_OVER, VICTORY } from './art.js';
import type { FolderHost } from './host.js';
import { showNotice, showSkipped } from './notices.js';
import { Stage } from './stage.js';

const MESSAGE_FRAMES = 50;
const PAUSE_HINTS: readonly KeyHint[] = [
  ['ESC', 'go on'],
  ['Q', 'leave for the menu'],
];

/** A game in progress. */
export class PlayPage implements Page {
  private readonly stage: Stage;
  private readonly skipped: InvalidLevel[] = [];
  private message = { text: '', framesLeft: 0 };

  constructor(
    private readonly game: KongGame,
    private readonly host: FolderHost,
    private readonly stack: PageStack,
    private readonly leave: Pop<void>,
  ) {
    this.stage = new Stage(game);
    this.note(game.openingEvents);
  }

  get tickMs(): number {
    return this.stage.clock.tickMs;
  }

  press(key: Key): void {
    const letter = letterOf(key);
    if (letter) this.stage.clock.queue(letter);
    else if (key === 'escape') this.pause();
  }

  tick(): void {
    this.message.framesLeft--;
    this.stage.tick((keys, sink) => this.note(this.host.step(this.game, keys, sink)));
    if (!this.stage.clock.held) this.moveOn();
  }

  draw(frame: Frame): void {
    this.stage.draw(frame);
    // Under the board if there is room, or else over its last row.
    const y = Math.min(BOARD.height, frame.height - 1);
    if (this.message.framesLeft > 0) frame.text(0, y, ` ${this.message.text} `, SELECTED);
  }

  /** Shows the levels that were skipped, and then the closing screen if the game is over. */
  moveOn(): void {
    const { status } = this.game;
    const standing = standingOf(this.game);
    showSkipped(this.stack, this.skipped.splice(0), () => {
      if (status === 'playing') return;
      const [art, verdict] = status === 'won' ? [VICTORY, 'You win!'] : [GAME_OVER, 'Game over.'];
      showNotice(this.stack, art, `${verdict} Your score is ${standing.score}.`, this.leave);
    });
  }

  private note(events: readonly KongEvent[]): void {
    for (const event of events) {
      if (event.type === 'levelSkipped') this.skipped.push({ name: event.level, flaw: event.reason });
    }
    for (const text of this.host.takeNotices()) this.message = { text, framesLeft: MESSAGE_FRAMES };
  }

  /** The box keeps to the half of the board that Mario is not in. */
  private pause(): void {
    const { world } = this.game;
    const height = BOARD.height >> 1;
    const isHigh = world.all(players).every((mario) => world.positionOf(mario).y < height);
    this.stack.push<boolean>(
      (pop) => ({
        isOverlay: true,
        draw: (frame) => keyTable(frame.part({ y: isHigh ? height : 0, height }), 'PAUSED', PAUSE_HINTS),
        press: (key) => (key === 'escape' || key === 'q') && pop(key === 'q'),
      }),
      (leaves) => leaves && this.leave(),
    );
  }
}
