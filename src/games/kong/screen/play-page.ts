import { SESSION_COMMANDS } from '../../../game/plugin-api.js';
import type { Session } from '../../../session/session.js';
import { runSessionCommand } from '../../../session/session-commands.js';
import type { Frame } from '../../../ui/frame.js';
import type { Key } from '../../../ui/screen.js';
import { SELECTED } from '../../../ui/widgets.js';
import type { KongEvent } from '../events.js';
import type { KongGame } from '../game.js';
import { BOARD, type InvalidLevel } from '../level/level.js';
import { sectionsOf } from '../sections.js';
import { players } from '../tick.js';
import { GAME_OVER, VICTORY } from './art.js';
import { KeyQueue } from './key-queue.js';
import { notice, showSkipped } from './notices.js';
import type { Arcade, Navigator, Page } from './page.js';
import { Pause } from './pause.js';
import { type Picture, pictureOf } from './picture.js';
import { animate } from './stage.js';

const MESSAGE_FRAMES = 50;

/** A game in progress. While frames of an animation wait, the game stands still and keys are dropped. */
export class PlayPage implements Page {
  private readonly keys = new KeyQueue();
  private readonly skipped: InvalidLevel[] = [];
  private animation: Picture[] = [];
  private pause: Pause | undefined;
  private message = { text: '', framesLeft: 0 };

  constructor(
    private readonly session: Session<KongGame>,
    private readonly arcade: Arcade,
    private readonly navigator: Navigator,
  ) {}

  /** A game that was loaded waits for the player. */
  open(isPaused: boolean): void {
    if (isPaused) this.pauseGame();
    this.note(this.session.game.openingEvents);
    this.moveOn();
  }

  get tickMs(): number | undefined {
    return this.pause ? undefined : sectionsOf(this.session.game.rules).settings.tickMs;
  }

  get isTyping(): boolean {
    return this.pause?.isTyping ?? false;
  }

  press(key: Key): void {
    if (this.pause) this.pause.press(key);
    else if (key === 'escape') this.pauseGame();
    else if (this.animation.length === 0) this.keys.add(key);
  }

  tick(): void {
    this.message.framesLeft--;
    if (this.animation.length > 0) this.animation.shift();
    else this.step(this.keys.take());
    this.moveOn();
  }

  draw(frame: Frame): void {
    (this.animation[0] ?? pictureOf(this.session.game))(frame);
    // Under the board if there is room, or else over its last row.
    const statusLine = frame.part({ y: Math.min(BOARD.height, frame.height - 1), height: 1 });
    if (this.message.framesLeft > 0) statusLine.text(0, 0, ` ${this.message.text} `, SELECTED);
    const { world } = this.session.game;
    const [player] = world.all(players);
    this.pause?.draw(frame, statusLine, player ? world.positionOf(player).y : 0);
  }

  private step(line: string): void {
    this.animation = animate(this.session.game, (sink) => {
      const { events, error } = this.session.step(line, sink);
      if (error) this.say(error.message);
      this.note(events);
    });
    if (this.animation.length > 0) this.keys.clear();
  }

  private note(events: readonly KongEvent[]): void {
    for (const event of events) {
      if (event.type === 'message') this.say(event.text);
      if (event.type === 'levelSkipped') this.skipped.push({ name: event.level, flaw: event.reason });
    }
    for (const text of this.arcade.takeNotices()) this.say(text);
  }

  private say(text: string): void {
    this.message = { text, framesLeft: MESSAGE_FRAMES };
  }

  /** After any animation: the levels that were skipped, and then more play or the closing screen. */
  private moveOn(): void {
    if (this.animation.length > 0) return;
    const { navigator } = this;
    const { status, standing } = this.session.game;
    const art = status === 'won' ? VICTORY : GAME_OVER;
    const text = `${status === 'won' ? 'You win!' : 'Game over.'} Your score is ${standing.score}.`;
    showSkipped(navigator, this.skipped.splice(0), () =>
      navigator.show(status === 'playing' ? this : notice(art, text, () => navigator.showMenu())),
    );
  }

  private pauseGame(): void {
    this.pause = new Pause({
      resume: () => {
        this.pause = undefined;
      },
      leave: () => this.navigator.showMenu(),
      commands: this.arcade.saves ? [...SESSION_COMMANDS, ...this.session.game.rules.commands.keys()] : [],
      run: (line) => this.run(line),
    });
  }

  private run(line: string): void {
    const reply = this.arcade.saves && runSessionCommand(this.session, this.arcade.saves, line);
    if (reply) this.say(reply.message);
    else this.step(line);
    if (reply?.outcome === 'replaced') this.animation = [];
    this.moveOn();
  }
}
