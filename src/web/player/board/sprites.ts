import type { Look } from '../../../game/scene/scene.js';
import type { Box } from '../../../ui/frame.js';
import { INK, SANS, shade, tintOf } from './theme.js';

export type Pen = CanvasRenderingContext2D;

/** The side of the square in which an icon's path is drawn. */
export const ICON_BOX = 512;
/** Room around that square for the outline. */
export const ICON_MARGIN = 26;
const MOST_SPRITES = 2000;

const iconPaths = new Map<string, string>();

/** Makes icons known, as SVG path data by name. A look with any other icon is drawn as a token. */
export function addIcons(paths: Readonly<Record<string, string>>): void {
  for (const [name, path] of Object.entries(paths)) iconPaths.set(name, path);
}

/** When this count has grown, a look that was drawn as a token may have an icon. */
export function iconCount(): number {
  return iconPaths.size;
}

export function iconPathOf({ icon }: Pick<Look, 'icon'>): string | undefined {
  return icon === undefined ? undefined : iconPaths.get(icon);
}

/** Pictures that are painted once and then copied, which is several times as fast as painting each frame. */
export class Sprites {
  private readonly painted = new Map<string, HTMLCanvasElement>();

  get(name: string, width: number, height: number, paint: (pen: Pen) => void): HTMLCanvasElement {
    const key = `${name} ${width} ${height}`;
    let sprite = this.painted.get(key);
    if (!sprite) {
      if (this.painted.size >= MOST_SPRITES) this.painted.clear();
      sprite = Object.assign(document.createElement('canvas'), { width, height });
      paint(sprite.getContext('2d')!);
      this.painted.set(key, sprite);
    }
    return sprite;
  }

  /** A look's icon or token, `side` pixels square. */
  look(look: Look, side: number): HTMLCanvasElement {
    const path = iconPathOf(look);
    const size = Math.max(1, Math.round(side));
    return this.get(`${path ? look.icon : `token ${look.char}`} ${look.color}`, size, size, (pen) => {
      const scale = size / (ICON_BOX + 2 * ICON_MARGIN);
      pen.scale(scale, scale);
      pen.translate(ICON_MARGIN, ICON_MARGIN);
      if (path) paintIcon(pen, new Path2D(path), tintOf(look.color));
      else paintToken(pen, look.char, tintOf(look.color));
    });
  }
}

function litFromAbove(pen: Pen, tint: string): CanvasGradient {
  const light = pen.createLinearGradient(0, 0, 0, ICON_BOX);
  light.addColorStop(0, shade(tint, 0.5));
  light.addColorStop(0.45, tint);
  light.addColorStop(1, shade(tint, -0.22));
  return light;
}

function paintIcon(pen: Pen, path: Path2D, tint: string): void {
  pen.lineJoin = 'round';
  pen.lineWidth = 2 * ICON_MARGIN;
  pen.strokeStyle = INK;
  pen.stroke(path);
  pen.fillStyle = litFromAbove(pen, tint);
  pen.fill(path);
}

function paintToken(pen: Pen, char: string, tint: string): void {
  const middle = ICON_BOX / 2;
  const disc = (radius: number, fill: string | CanvasGradient) => {
    pen.beginPath();
    pen.arc(middle, middle, radius, 0, 2 * Math.PI);
    pen.fillStyle = fill;
    pen.fill();
  };
  disc(256, INK);
  disc(232, litFromAbove(pen, tint));
  disc(192, shade(tint, -0.8));
  pen.font = `700 270px ${SANS}`;
  pen.textAlign = 'center';
  pen.fillStyle = shade(tint, 0.3);
  const { actualBoundingBoxAscent: above, actualBoundingBoxDescent: below } = pen.measureText(char);
  pen.fillText(char, middle, middle + (above - below) / 2, 330);
}

/** Text that can be read on any ground. */
export function outlinedText(
  pen: Pen,
  text: string,
  x: number,
  y: number,
  size: number,
  color: string,
): void {
  pen.font = `700 ${Math.round(size)}px ${SANS}`;
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  pen.lineJoin = 'round';
  pen.lineWidth = size / 4;
  pen.strokeStyle = INK;
  pen.strokeText(text, x, y);
  pen.fillStyle = color;
  pen.fillText(text, x, y);
}

export function fillRounded(pen: Pen, box: Box, radius: number, color: string): void {
  pen.beginPath();
  pen.roundRect(box.x, box.y, box.width, box.height, radius);
  pen.fillStyle = color;
  pen.fill();
}

export function inset({ x, y, width, height }: Box, by: number): Box {
  return { x: x + by, y: y + by, width: width - 2 * by, height: height - 2 * by };
}
