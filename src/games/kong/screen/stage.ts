import type { Sink } from '../../../game/game.js';
import { textWidth } from '../../../text/width.js';
import { HEADING, popUp } from '../../../ui/widgets.js';
import type { KongEvent } from '../events.js';
import type { KongGame } from '../game.js';
import { BOARD } from '../level/level.js';
import { sectionsOf } from '../sections.js';
import { type Picture, pictureOf } from './picture.js';

const BANNER_FRAMES = 20;

/**
 * Runs a step and gives the frames of the death or victory in it, or else none. They are taken when
 * Render runs, since by the end of the step the level has been restarted or left.
 */
export function animate(game: KongGame, step: (sink: Sink<KongEvent>) => void): Picture[] {
  const frames: Picture[] = [];
  step({
    render(events) {
      if (events.some((event) => event.type === 'lifeLost')) frames.push(...blinking(game));
      if (events.some((event) => event.type === 'levelWon')) frames.push(...banner(game, 'Level complete!'));
    },
  });
  return frames;
}

function blinking(game: KongGame): Picture[] {
  const { blinks, blinkFrames } = sectionsOf(game.rules).settings;
  const [hidden, shown] = [pictureOf(game, false), pictureOf(game)];
  return Array.from({ length: blinks * blinkFrames }, (_, index) =>
    index % blinkFrames < blinkFrames / 2 ? hidden : shown,
  );
}

function banner(game: KongGame, text: string): Picture[] {
  const board = pictureOf(game);
  return new Array<Picture>(BANNER_FRAMES).fill((frame) => {
    board(frame);
    popUp(frame.part(BOARD), '', textWidth(text), 1).text(0, 0, text, HEADING);
  });
}
