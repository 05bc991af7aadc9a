import type { Figure, Look } from '../../../game/scene/scene.js';
import type { Box } from '../../../ui/frame.js';
import { drawFrame, type Frame } from '../art/frame.js';
import type { Pose } from './animation.js';
import type { Canvas } from './camera.js';
import { boxOnCell } from './scenery.js';
import { fillRounded, inset, outlinedText, type Pen, type Sprites } from './sprites.js';
import { ALLY, GOLD, HARM, HEALING, INK, PAPER, TINTS } from './theme.js';

const PADLOCK: Look = { char: '!', color: 'white', icon: 'padlock' };
/** A figure's size as a share of a cell's height. From the side a cell is narrow, so a figure overlaps the cell. */
const SCALES = { fromAbove: 0.88, item: 0.72, fromSide: 1.3 };
const MOST_STATUSES = 3;
/** In cells. */
const TORCH_RADIUS = 3.5;

export function drawFigures(canvas: Canvas, poses: readonly Pose[]): void {
  const { pen, board, art } = canvas;
  const hasParty = isParty(poses);
  for (const { pose, box } of inView(canvas, poses)) {
    pen.globalAlpha = pose.opacity * (pose.figure.isRemembered ? 0.45 : 1);
    const body = levelBodyOf(canvas, pose.figure, box) ?? typeBodyOf(canvas, pose.figure, box);
    // Without lighting there are no shadows, and only a party needs rings.
    const hasFooting = art.hasLighting || (hasParty && pose.figure.side === 'ally');
    if (body) drawSpriteBody(canvas, pose, body);
    else {
      if (hasFooting && board.perspective === 'top') drawFooting(canvas, pose.figure, box);
      drawBody(canvas, pose, box);
    }
  }
  pen.globalAlpha = 1;
}

/** Health, statuses and badges. They are drawn after all the figures, so that no figure hides another's. */
export function drawIndicators(canvas: Canvas, poses: readonly Pose[]): void {
  const { pen } = canvas;
  for (const { pose, box } of inView(canvas, poses)) {
    const { figure, opacity } = pose;
    pen.globalAlpha = opacity;
    if (!figure.isRemembered) drawIndicatorsOf(canvas, pose, box);
    if (!figure.isActor || !isParty(poses)) continue;
    if (levelBodyOf(canvas, figure, box) ?? typeBodyOf(canvas, figure, box)) drawPointer(pen, box);
  }
  pen.globalAlpha = 1;
}

function inView({ pen, camera }: Canvas, poses: readonly Pose[]): { pose: Pose; box: Box }[] {
  const { width, height } = pen.canvas;
  // A tall sprite below the view reaches up into it.
  const bottom = height + 2 * camera.cell.height;
  return poses
    .map((pose) => ({ pose, box: camera.boxOf(pose.at) }))
    .filter(({ box }) => box.x > -box.height && box.y > -box.height && box.x < width && box.y < bottom);
}

function isParty(poses: readonly Pose[]): boolean {
  return poses.filter(({ figure }) => figure.side === 'ally').length > 1;
}

/** Shows which member of a party is steered, where its sprite would hide a ring. */
function drawPointer(pen: Pen, { x, y, width, height }: Box): void {
  const [middle, size] = [x + width / 2, height * 0.15];
  pen.beginPath();
  pen.moveTo(middle - size, y - size);
  pen.lineTo(middle + size, y - size);
  pen.lineTo(middle, y + size / 3);
  pen.closePath();
  pen.lineJoin = 'round';
  pen.lineWidth = size / 2;
  pen.strokeStyle = INK;
  pen.stroke();
  pen.fillStyle = GOLD;
  pen.fill();
}

/** A warm light on the ground around the actor. */
export function drawTorchlight({ pen, sprites, camera, board }: Canvas, poses: readonly Pose[]): void {
  const actor = poses.find(({ figure }) => figure.isActor);
  if (!actor) return;
  const box = camera.boxOf(actor.at);
  const radius = Math.round(box.height * TORCH_RADIUS);
  const light = sprites.get('light', 2 * radius, 2 * radius, (pen) => {
    const glow = pen.createRadialGradient(radius, radius, 0, radius, radius, radius);
    glow.addColorStop(0, '#ffb65c38');
    glow.addColorStop(0.5, '#ffa04018');
    glow.addColorStop(1, '#ffa04000');
    pen.fillStyle = glow;
    pen.fillRect(0, 0, 2 * radius, 2 * radius);
  });
  // From above, it falls only on the cells that there are.
  if (board.perspective === 'top') pen.globalCompositeOperation = 'source-atop';
  pen.drawImage(light, box.x + (box.width >> 1) - radius, box.y + (box.height >> 1) - radius);
  pen.globalCompositeOperation = 'source-over';
}

/** A shadow, or a ring for one of the player's own. */
function drawFooting({ pen, sprites }: Canvas, { isActor, side, layer }: Figure, box: Box): void {
  if (layer === 0) return;
  const ring = isActor ? GOLD : side === 'ally' ? ALLY : undefined;
  const footing = sprites.get(`footing ${ring}`, box.width, box.height, (pen) => {
    const size = box.width;
    if (ring) pen.arc(size / 2, size / 2, size * 0.47, 0, 2 * Math.PI);
    else pen.ellipse(size / 2, size * 0.82, size * 0.32, size * 0.11, 0, 0, 2 * Math.PI);
    pen.fillStyle = ring ? `${ring}${isActor ? '50' : '1c'}` : '#00000058';
    pen.fill();
    if (!ring) return;
    pen.lineWidth = Math.max(1.5, size / (isActor ? 22 : 44));
    pen.strokeStyle = ring;
    pen.stroke();
  });
  pen.drawImage(footing, box.x, box.y);
}

/** A figure's frame, and the box on the canvas that the frame fills. */
interface SpriteBody {
  readonly frame: Frame;
  readonly box: Box;
}

/** The picture that the level gives a figure, at the scale of the level's scenery. */
function levelBodyOf(
  { board: { scenery }, art, clock }: Canvas,
  figure: Figure,
  cell: Box,
): SpriteBody | undefined {
  if (!scenery || figure.sprite) return undefined;
  const own = figure.entity ? scenery.figures?.get(figure.entity) : undefined;
  const ofType = art.spriteOf(figure) ? undefined : scenery.types?.get(figure.type ?? '');
  const sprite = own && own.type === figure.type ? own.sprite : ofType;
  const frame = art.frameOf(sprite, clock);
  if (!sprite || !frame) return undefined;
  const { x, y, width, height } = boxOnCell(sprite, frame);
  const across = (pixels: number) => Math.round((pixels * cell.width) / scenery.cell.width);
  const down = (pixels: number) => Math.round((pixels * cell.height) / scenery.cell.height);
  return {
    frame,
    box: {
      x: cell.x + across(x),
      y: cell.y + cell.height + down(y),
      width: across(width),
      height: down(height),
    },
  };
}

/** A frame is as wide as a cell is high, and a taller frame stands out above its cell. */
function typeBodyOf({ art, clock }: Canvas, figure: Figure, cell: Box): SpriteBody | undefined {
  const frame = art.frameOf(art.spriteOf(figure), clock);
  if (!frame) return undefined;
  const width = cell.height;
  const height = Math.round((width * frame.height) / frame.width);
  const x = cell.x + Math.round((cell.width - width) / 2);
  return { frame, box: { x, y: cell.y + cell.height - height, width, height } };
}

function drawSpriteBody({ pen }: Canvas, { figure, flinch }: Pose, { frame, box }: SpriteBody): void {
  const place = { ...box, x: box.x + Math.round(shakeOf(flinch) * box.width) };
  const facing = figure.facing === -1 ? { ...frame, flipX: !frame.flipX } : frame;
  drawFrame(pen, facing, place);
  if (flinch === 0) return;
  pen.globalAlpha *= flinch;
  pen.globalCompositeOperation = 'lighter';
  drawFrame(pen, facing, place);
  pen.globalCompositeOperation = 'source-over';
}

/** How far a figure that has been hit is shifted, as a share of its width. */
function shakeOf(flinch: number): number {
  return Math.sin(flinch * 14) * flinch * 0.07;
}

function drawBody({ pen, sprites, board }: Canvas, { figure, flinch }: Pose, box: Box): void {
  const fromAbove = board.perspective === 'top';
  const scale = !fromAbove ? SCALES.fromSide : figure.layer === 1 ? SCALES.item : SCALES.fromAbove;
  const sprite = sprites.look(figure, box.height * scale);
  const size = sprite.width;
  const shake = shakeOf(flinch) * size;
  const x = box.x + Math.round((box.width - size) / 2 + shake);
  const y = box.y + Math.round(fromAbove ? (box.height - size) * 0.4 : box.height - size * 0.96);
  const isMirrored = figure.facing === -1 && figure.icon !== undefined;
  if (isMirrored) pen.setTransform(-1, 0, 0, 1, 2 * x + size, 0);
  pen.drawImage(sprite, x, y);
  if (flinch > 0) {
    pen.globalAlpha *= flinch;
    pen.drawImage(sprites.look({ ...figure, color: figure.color === 'red' ? 'white' : 'red' }, size), x, y);
  }
  if (isMirrored) pen.resetTransform();
}

function drawIndicatorsOf({ pen, sprites, camera, art }: Canvas, { figure, health }: Pose, box: Box): void {
  const size = box.height;
  const mark = Math.max(size * 0.34, 11 * camera.density);
  if (figure.health && health !== undefined && (figure.side || health < figure.health.max)) {
    drawHealth(pen, box, health / figure.health.max, figure.side === 'foe');
  }
  if (figure.isLocked) {
    const lock = sprites.look(PADLOCK, mark * 1.25);
    pen.drawImage(lock, box.x + box.width - lock.width, box.y + size - lock.height);
  }
  for (const [index, { name, look }] of figure.statuses.slice(0, MOST_STATUSES).entries()) {
    const y = box.y + Math.round(index * mark * 0.8);
    const frame = look && art.frameOf(art.spriteOf(look));
    if (frame) drawFrame(pen, frame, { x: box.x, y, width: Math.round(mark), height: Math.round(mark) });
    else pen.drawImage(sprites.look(look ?? { char: [...name][0] ?? '?', color: 'magenta' }, mark), box.x, y);
  }
  if (figure.badge) {
    const badge = badgeSprite(sprites, figure.badge, Math.round(mark * 0.9));
    pen.drawImage(badge, box.x + box.width - badge.width, box.y);
  }
}

function badgeSprite(sprites: Sprites, text: string, height: number): HTMLCanvasElement {
  const width = Math.round(height * Math.max(1, 0.35 + 0.5 * text.length));
  return sprites.get(`badge ${text}`, width, height, (pen) => {
    fillRounded(pen, { x: 0, y: 0, width, height }, height, `${INK}e0`);
    outlinedText(pen, text, width / 2, height * 0.54, height * 0.78, PAPER);
  });
}

function drawHealth(pen: Pen, box: Box, share: number, isFoe: boolean): void {
  const height = Math.max(4, Math.round(box.height * 0.11));
  const width = Math.round(box.height * 0.74);
  const trough = { x: box.x + ((box.width - width) >> 1), y: box.y + box.height - height, width, height };
  fillRounded(pen, trough, height, INK);
  const full = inset(trough, Math.max(1, Math.round(height / 6)));
  const color = isFoe ? HARM : share > 0.5 ? HEALING : share > 0.25 ? TINTS.yellow : HARM;
  fillRounded(pen, full, height, '#443c48');
  if (share > 0)
    fillRounded(pen, { ...full, width: Math.max(2, full.width * Math.min(1, share)) }, height, color);
}
