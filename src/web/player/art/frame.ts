import type { Sprite } from '../../../game/scene/scenery.js';
import type { Box } from '../../../ui/frame.js';
import type { Pen } from '../board/sprites.js';
import type { PictureSource } from './recolor.js';

/** One frame of a sheet: a box in its picture, and how to flip that box. */
export interface Frame extends Box, Pick<Sprite, 'flipX' | 'flipY' | 'flipDiagonal'> {
  readonly picture: PictureSource;
}

/** Fills a box with a frame. An enlarged frame keeps crisp pixels. */
export function drawFrame(pen: Pen, frame: Frame, box: Box): void {
  const { picture, x, y, width, height, flipX, flipY, flipDiagonal } = frame;
  pen.imageSmoothingEnabled = Math.max(box.width, box.height) < Math.max(width, height);
  if (!flipX && !flipY && !flipDiagonal) {
    pen.drawImage(picture, x, y, width, height, box.x, box.y, box.width, box.height);
    return;
  }
  pen.save();
  pen.translate(box.x + box.width / 2, box.y + box.height / 2);
  pen.scale(flipX ? -box.width : box.width, flipY ? -box.height : box.height);
  if (flipDiagonal) pen.transform(0, 1, 1, 0, 0, 0);
  pen.drawImage(picture, x, y, width, height, -0.5, -0.5, 1, 1);
  pen.restore();
}

/** A frame as a picture of its own. */
export function dataUrlOf(frame: Frame): string {
  const { width, height } = frame;
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  drawFrame(canvas.getContext('2d')!, frame, { x: 0, y: 0, width, height });
  return canvas.toDataURL();
}
