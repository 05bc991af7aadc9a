import type { Sink } from '../../../game/game.js';
import type { Rules } from '../../../game/rules.js';
import type { Frame } from '../../../ui/frame.js';
import type { Screen } from '../../../ui/screen.js';
import type { KongEvent } from '../events.js';
import type { KongGame } from '../game.js';
import { BOARD } from '../level/level.js';
import { sectionsOf } from '../sections.js';
import { type Picture, pictureOf } from './picture.js';
import { animate } from './stage.js';

/** A recorded game that can be stepped through. Its `game` may be replaced by a step. */
export interface Reel {
  readonly game: KongGame;
  readonly isDone: boolean;
  advance(sink?: Sink<KongEvent>): unknown;
}

export function* framesOf(reel: Reel): Generator<Picture> {
  yield pictureOf(reel.game);
  while (!reel.isDone) {
    yield* animate(reel.game, (sink) => reel.advance(sink));
    yield pictureOf(reel.game);
  }
}

/** Shows frames one after another at the speed of a replay, and takes no keys. */
export class Film implements Screen {
  readonly minSize = BOARD;
  readonly tickMs: number;
  private shown: IteratorResult<Picture>;

  constructor(
    private readonly frames: Iterator<Picture>,
    rules: Rules,
  ) {
    const { tickMs, replaySpeed } = sectionsOf(rules).settings;
    this.tickMs = tickMs / replaySpeed;
    this.shown = frames.next();
  }

  get isDone(): boolean {
    return this.shown.done === true;
  }

  draw(frame: Frame): void {
    if (!this.shown.done) this.shown.value(frame);
  }

  press(): void {}

  tick(): void {
    this.shown = this.frames.next();
  }
}
