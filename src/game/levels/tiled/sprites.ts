import type { Size } from '../../../engine/grid/generate/floor-plan.js';
import type { Sprite, Stamp } from '../../scene/scenery.js';
import type { Layer } from './map-file.js';
import type { MapObject } from './objects.js';
import { localBoxOf, turned } from './shapes.js';
import type { Picture, PlacedTile } from './tileset.js';

/** The pictures that a tile shows: its own, or those of its animation. */
export function picturesOf({ tileset, id }: PlacedTile): (Picture & { readonly duration?: number })[] {
  const animation = tileset.animationOf(id);
  const still = tileset.has(id) ? tileset.pictureOf(id) : undefined;
  return animation.length > 0 ? animation : still ? [still] : [];
}

function spriteOf(tile: PlacedTile, { tints }: Layer): Sprite | undefined {
  const pictures = picturesOf(tile);
  const [first] = pictures;
  if (!first) return undefined;
  const { flipX, flipY, flipDiagonal } = tile;
  const isOneSheet = pictures.every(({ sheet, crop }) => sheet.name === first.sheet.name && !crop);
  return {
    sheet: first.sheet.name,
    frames: pictures.map(({ frame }) => frame),
    durations: pictures.length > 1 ? pictures.map(({ duration }) => Math.max(1, duration!)) : undefined,
    sources: isOneSheet ? undefined : pictures.map(({ sheet, crop }) => ({ sheet: sheet.name, crop })),
    flipX,
    flipY,
    flipDiagonal,
    tints,
  };
}

/** The size at which a tile is drawn in a box, and the margins that this leaves. */
function fitted(tile: PlacedTile, box: Size): Size & { readonly marginX: number; readonly marginY: number } {
  const own = tile.tileset.keepsAspect ? picturesOf(tile)[0] : undefined;
  const scale = own && Math.min(box.width / own.width, box.height / own.height);
  const { width, height } = own && scale ? { width: own.width * scale, height: own.height * scale } : box;
  return { width, height, marginX: (box.width - width) / 2, marginY: (box.height - height) / 2 };
}

/** A tile as it stands on a cell of a tile layer. */
export function spriteOfTile(tile: PlacedTile, layer: Layer, cell: Size): Sprite | undefined {
  const sprite = spriteOf(tile, layer);
  const { offset, fitsCell } = tile.tileset;
  if (!sprite || !fitsCell) return sprite && { ...sprite, offset };
  const { width, height, marginX, marginY } = fitted(tile, cell);
  const own = picturesOf(tile)[0]!;
  const x = marginX + (offset.x * width) / (own.width || width);
  const y = -marginY + (offset.y * height) / (own.height || height);
  return { ...sprite, size: { width, height }, offset: { x, y } };
}

/** A tile object as it lies in its layer. */
export function stampOf(object: MapObject, layer: Layer): Stamp | undefined {
  const { tile, rotation, opacity } = object;
  const sprite = tile && spriteOf(tile, layer);
  if (!tile || !sprite) return undefined;
  const box = localBoxOf(object);
  const own = picturesOf(tile)[0]!;
  const { width, height, marginX, marginY } = fitted(tile, box);
  const { offset } = tile.tileset;
  const left = box.left + marginX + (offset.x * width) / (own.width || width);
  const bottom = box.top + marginY + height + (offset.y * height) / (own.height || height);
  // Tiled turns an object around its position, and a stamp turns around its bottom left corner.
  const corner = turned({ x: left, y: bottom }, rotation);
  const at = { x: object.x + corner.x, y: object.y + corner.y - height };
  return { sprite, at, width, height, rotation, opacity };
}

/** A tile object as a figure, which stands on the middle of its cell's lower edge. Only quarter turns are kept. */
export function spriteOfObject(object: MapObject, layer: Layer, cell: Size): Sprite | undefined {
  const stamp = stampOf(object, layer);
  if (!stamp) return undefined;
  const { width, height } = stamp;
  let { sprite } = stamp;
  const quarters = ((Math.round(object.rotation / 90) % 4) + 4) % 4;
  for (let turn = 0; turn < quarters; turn++) {
    sprite = {
      ...sprite,
      flipDiagonal: !sprite.flipDiagonal,
      flipX: !sprite.flipY,
      flipY: sprite.flipX ?? false,
    };
  }
  const shownWidth = sprite.flipDiagonal ? height : width;
  return { ...sprite, size: { width, height }, offset: { x: (cell.width - shownWidth) / 2, y: 0 } };
}
