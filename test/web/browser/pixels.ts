import { expect } from 'vitest';

/** Polls the board's colour at a point given in cells, such as 1.5, 1.5 for the middle of cell 1,1. */
export function pixelAt(page, x, y) {
  const read = (canvas, [x, y]) => {
    const [left, top, width, height] = (canvas.dataset.grid ?? '0 0 0 0').split(' ').map(Number);
    // A copy is read, since a browser warns of many reads from one canvas.
    const pen = new OffscreenCanvas(1, 1).getContext('2d');
    pen.drawImage(
      canvas,
      -Math.floor((left + x * width) * devicePixelRatio),
      -Math.floor((top + y * height) * devicePixelRatio),
    );
    return [...pen.getImageData(0, 0, 1, 1).data].slice(0, 3);
  };
  return expect.poll(() => page.locator('canvas').evaluate(read, [x, y]), { interval: 20 });
}
