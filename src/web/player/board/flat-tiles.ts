import type { Art } from '../art/art.js';
import type { Edges } from './masonry.js';
import type { Pen } from './sprites.js';
import { INK, isLight, mix, PAPER, shade } from './theme.js';

// The floors and walls of a theme without lighting. Each fills a sprite of one cell.

/** How far a floor and a wall differ from the background, if the theme gives them no colour. */
const CONTRASTS = { floor: 0.1, wall: 0.42 };

export function flatColorOf(art: Art, kind: 'floor' | 'wall'): string {
  const { background = INK } = art.presentation.theme;
  return art.colorOfKind(kind) ?? mix(background, isLight(background) ? INK : PAPER, CONTRASTS[kind]);
}

/** Every other cell is a little darker, so that cells can be counted. */
export function paintFlatFloor(pen: Pen, color: string, isOdd: boolean): void {
  pen.fillStyle = isOdd ? shade(color, isLight(color) ? -0.04 : -0.14) : color;
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
}

/** A wall shows a darker face where there is open ground below it. */
export function paintFlatWall(pen: Pen, color: string, open: Edges): void {
  const { width, height } = pen.canvas;
  const face = Math.round(height / 6);
  pen.fillStyle = color;
  pen.fillRect(0, 0, width, height);
  pen.fillStyle = shade(color, -0.25);
  if (open.bottom) pen.fillRect(0, height - face, width, face);
}
