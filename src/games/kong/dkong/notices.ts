import { wrap } from '../../../text/width.js';
import type { Frame } from '../../../ui/frame.js';
import type { PageStack } from '../../../ui/shell/stack.js';
import { DIM } from '../../../ui/widgets.js';
import { BOARD, type InvalidLevel } from '../level/level.js';
import { BROKEN_LADDER } from './art.js';
import { type Art, drawArt } from './draw-art.js';

const TEXT_WIDTH = 72;

/** Art with text under it. */
export function drawPoster(frame: Frame, art: Art, text: string, footer = ''): void {
  const board = frame.part(BOARD);
  const top = drawArt(board, 3, art) + 2;
  const lines = wrap(text, TEXT_WIDTH).slice(0, BOARD.height - top - 3);
  lines.forEach((line, row) => void board.centred(top + row, line));
  board.centred(top + lines.length + 1, footer, DIM);
}

/** A poster that waits for ENTER. */
export function showNotice(stack: PageStack, art: Art, text: string, next: () => void): void {
  stack.push<void>(
    (pop) => ({
      draw: (frame) => drawPoster(frame, art, text, 'Press ENTER to go on.'),
      press: (key) => key === 'enter' && pop(),
    }),
    next,
  );
}

/** Says of each level in turn why it is skipped, and then goes on. */
export function showSkipped(stack: PageStack, levels: readonly InvalidLevel[], next: () => void): void {
  const [level, ...rest] = levels;
  if (!level) next();
  else {
    const text = `${level.name} is not a valid level:\n${level.flaw}.`;
    showNotice(stack, BROKEN_LADDER, text, () => showSkipped(stack, rest, next));
  }
}
