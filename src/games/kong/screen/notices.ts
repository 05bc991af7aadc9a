import { wrap } from '../../../text/width.js';
import { DIM } from '../../../ui/widgets.js';
import { BOARD, type InvalidLevel } from '../level/level.js';
import { type Art, BROKEN_LADDER, drawArt } from './art.js';
import type { Navigator, Page } from './page.js';
import type { Picture } from './picture.js';

const TEXT_WIDTH = 72;

/** Art with text under it. */
export function poster(art: Art, text: string, footer = ''): Picture {
  return (frame) => {
    const board = frame.part(BOARD);
    const top = drawArt(board, 3, art) + 2;
    const lines = wrap(text, TEXT_WIDTH).slice(0, BOARD.height - top - 3);
    lines.forEach((line, row) => void board.centred(top + row, line));
    board.centred(top + lines.length + 1, footer, DIM);
  };
}

/** A poster that waits for ENTER. */
export function notice(art: Art, text: string, next: () => void): Page {
  return {
    draw: poster(art, text, 'Press ENTER to go on.'),
    press(key) {
      if (key === 'enter') next();
    },
  };
}

/** Says of each level in turn why it is skipped, and then goes on. */
export function showSkipped(navigator: Navigator, levels: readonly InvalidLevel[], next: () => void): void {
  const [level, ...rest] = levels;
  if (!level) next();
  else {
    const text = `${level.name} is not a valid level:\n${level.flaw}.`;
    navigator.show(notice(BROKEN_LADDER, text, () => showSkipped(navigator, rest, next)));
  }
}
