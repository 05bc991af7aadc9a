import type { Box } from '../../../ui/frame.js';
import { fillRounded, inset, type Pen } from './sprites.js';
import { INK, shade } from './theme.js';

// The textures of the terrain. Each fills a sprite of one cell.

/** Which of a cell's neighbours are of another kind than itself. */
export interface Edges {
  readonly top: boolean;
  readonly right: boolean;
  readonly bottom: boolean;
  readonly left: boolean;
}

/** Numbers from 0 to 1 that depend only on the seed, so that a cell always looks the same. */
export type Noise = () => number;

export function noiseFrom(seed: number): Noise {
  let state = seed;
  return () => {
    state = Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) + 0x9e3779b9;
    state = Math.imul(state ^ (state >>> 13), 0x297a2d39);
    return (state >>> 8) / 2 ** 24;
  };
}

function wholeOf({ canvas }: Pen): Box {
  return { x: 0, y: 0, width: canvas.width, height: canvas.height };
}

function fill(pen: Pen, { x, y, width, height }: Box, color: string | CanvasGradient): void {
  pen.fillStyle = color;
  pen.fillRect(x, y, width, height);
}

function hairline({ canvas }: Pen): number {
  return Math.max(1, Math.round(canvas.width / 44));
}

function paintStone(pen: Pen, box: Box, color: string, relief: number): void {
  const line = hairline(pen);
  const { y, height } = box;
  fillRounded(pen, box, 2 * line, shade(color, -2 * relief));
  fillRounded(pen, { ...box, height: height - line }, 2 * line, shade(color, relief));
  fillRounded(pen, { ...box, y: y + line, height: height - 2 * line }, 2 * line, color);
}

function speckle(pen: Pen, noise: Noise): void {
  const { width, height } = pen.canvas;
  for (let count = 0; count < 46; count++) {
    const size = hairline(pen) * (0.7 + 1.6 * noise());
    const speck = { x: noise() * width, y: noise() * height, width: size * 1.5, height: size };
    fill(pen, speck, count % 2 ? '#ffffff0b' : '#00000018');
  }
}

function crack(pen: Pen, noise: Noise): void {
  const side = pen.canvas.width;
  let x = side * (0.2 + 0.6 * noise());
  pen.beginPath();
  for (let y = 0; y < side * 0.45; y += side * 0.11) {
    pen.lineTo(x, y);
    x += side * (noise() - 0.5) * 0.22;
  }
  pen.lineWidth = hairline(pen);
  pen.strokeStyle = '#00000038';
  pen.stroke();
}

/** A flagstone. `walls` says on which sides a wall casts its shadow. */
export function paintFloor(pen: Pen, color: string, walls: Edges, noise: Noise): void {
  const whole = wholeOf(pen);
  fill(pen, whole, shade(color, -0.42));
  paintStone(pen, inset(whole, hairline(pen) * 0.75), shade(color, (noise() - 0.68) * 0.11), 0.06);
  speckle(pen, noise);
  if (noise() < 0.16) crack(pen, noise);

  const side = whole.width;
  const shadow = (from: [number, number], to: [number, number], darkest: string) => {
    const fading = pen.createLinearGradient(...from, ...to);
    fading.addColorStop(0, darkest);
    fading.addColorStop(1, '#00000000');
    fill(pen, whole, fading);
  };
  if (walls.top) shadow([0, 0], [0, side * 0.42], '#000000a0');
  if (walls.left) shadow([0, 0], [side * 0.26, 0], '#00000078');
  if (walls.right) shadow([side, 0], [side * 0.88, 0], '#00000050');
}

/** Courses of stones in a running bond, which joins up with that of the next cell. */
function layCourses(pen: Pen, area: Box, courses: number, perCourse: number, color: string, noise: Noise) {
  const height = area.height / courses;
  const width = area.width / perCourse;
  fill(pen, area, shade(color, -0.5));
  for (let course = 0; course < courses; course++) {
    for (let x = course % 2 ? -width / 2 : 0; x < area.width; x += width) {
      const isShared = x < 0 || x + width > area.width;
      const stone = inset({ x, y: area.y + course * height, width, height }, hairline(pen) / 2);
      paintStone(pen, stone, isShared ? color : shade(color, (noise() - 0.6) * 0.2), 0.11);
    }
  }
}

/** A wall from above and a little from the south, so that its face shows where it is `open` below. */
export function paintWall(pen: Pen, color: string, open: Edges, noise: Noise): void {
  const whole = wholeOf(pen);
  const side = whole.width;
  const line = hairline(pen);
  const topHeight = open.bottom ? Math.round(side / 2) : side;
  layCourses(pen, whole, 2, 1, color, noise);
  if (open.bottom) {
    const face = { ...whole, y: topHeight, height: side - topHeight };
    layCourses(pen, face, 2, 2, shade(color, -0.4), noise);
    const fading = pen.createLinearGradient(0, topHeight, 0, side);
    fading.addColorStop(0, '#00000000');
    fading.addColorStop(1, '#00000060');
    fill(pen, face, fading);
    fill(pen, { ...whole, y: topHeight - line, height: line }, shade(color, 0.3));
  }
  speckle(pen, noise);
  const rim = shade(color, 0.24);
  if (open.top) fill(pen, { ...whole, y: line, height: line }, rim);
  if (open.left) fill(pen, { ...whole, x: line, width: line, height: topHeight }, rim);
  if (open.right) fill(pen, { ...whole, x: side - 2 * line, width: line, height: topHeight }, rim);
  outline(pen, whole, open);
}

function outline(pen: Pen, box: Box, open: Edges): void {
  const line = hairline(pen);
  if (open.top) fill(pen, { ...box, height: line }, INK);
  if (open.bottom) fill(pen, { ...box, y: box.height - line, height: line }, INK);
  if (open.left) fill(pen, { ...box, width: line }, INK);
  if (open.right) fill(pen, { ...box, x: box.width - line, width: line }, INK);
}

/** A wall from the side. */
export function paintBricks(pen: Pen, color: string, open: Edges, noise: Noise): void {
  const whole = wholeOf(pen);
  layCourses(pen, whole, 4, 1, color, noise);
  if (open.top) fill(pen, { ...whole, height: 2 * hairline(pen) }, shade(color, 0.3));
  outline(pen, whole, { ...open, top: false });
}

/** A steel girder. Its braces point along `slope`, -1 or 1; on a level girder they cross. */
export function paintGirder(pen: Pen, color: string, open: Edges, slope: number): void {
  const { width } = pen.canvas;
  const beam = { ...wholeOf(pen), height: Math.round(pen.canvas.height * 0.62) };
  const flange = Math.max(2, Math.round(beam.height / 6));
  const [top, bottom] = [flange, beam.height - flange];
  fill(pen, beam, shade(color, -0.74));
  pen.beginPath();
  if (slope === 0) {
    pen.moveTo(0, bottom);
    pen.lineTo(width / 2, top);
    pen.lineTo(width, bottom);
  } else {
    const tail = width * (0.5 - slope * 0.25);
    pen.moveTo(tail, top);
    pen.lineTo(width - tail, beam.height / 2);
    pen.lineTo(tail, bottom);
  }
  pen.lineWidth = flange * 0.7;
  pen.strokeStyle = shade(color, slope === 0 ? -0.25 : 0.15);
  pen.stroke();
  fill(pen, { ...beam, y: bottom, height: flange }, shade(color, -0.3));
  if (open.left) fill(pen, { ...beam, width: flange * 0.7 }, shade(color, -0.15));
  if (open.right) fill(pen, { ...beam, x: width - flange * 0.7 }, shade(color, -0.3));
  fill(pen, { ...beam, height: flange }, color);
  fill(pen, { ...beam, height: hairline(pen) }, shade(color, 0.45));
}

export function paintLadder(pen: Pen, color: string): void {
  const whole = wholeOf(pen);
  const { width, height } = whole;
  const rail = Math.max(1, Math.round(width / 7));
  for (let rung = 0; rung < 3; rung++) {
    const y = Math.round(((rung + 0.4) * height) / 3);
    fill(pen, { ...whole, y: y + rail / 2, height: rail }, '#00000080');
    fill(pen, { ...whole, y, height: rail }, shade(color, -0.2));
  }
  fill(pen, { ...whole, width: rail }, color);
  fill(pen, { ...whole, x: width - rail }, shade(color, -0.3));
}
