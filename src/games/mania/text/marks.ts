import { COLORS } from '../../../components/appearance.js';
import { type Entity, NO_ENTITY } from '../../../engine/ecs/entity.js';
import type { World } from '../../../engine/ecs/world.js';
import { Area } from '../../../engine/grid/area.js';
import type { Bounds, Point } from '../../../engine/grid/geometry.js';
import { graphemes, padEnd, textWidth } from '../../../text/width.js';
import type { Frame, Style } from '../../../ui/frame.js';
import { DIM, scrollStart } from '../../../ui/widgets.js';
import {
  Ally,
  Bomb,
  Boulder,
  Conductor,
  Creature,
  Door,
  Glyph,
  Key,
  Lamp,
  Logic,
  OlderSelf,
  Player,
  Portal,
  Position,
  Potion,
  Solid,
  Swamp,
  Switch,
} from '../components/index.js';
import { boxAroundBoth } from '../dungeon/dungeon.js';
import { findAt, isUnder, layerOf, playerOf } from '../entities.js';
import type { ManiaGame } from '../game.js';

/** A cell is two columns wide, which makes it about square and leaves room for a detail. */
export const CELL_WIDTH = 2;

export interface Mark {
  readonly text: string;
  readonly style: Style;
}

const FLOOR: Mark = { text: '· ', style: { ...DIM, dim: true } };
const BEYOND: Mark = { text: '░░', style: DIM };
const BLOCK_ELEMENT = /[\u2580-\u259f]/;
const POTION_LETTERS = { health: 'h', invincibility: 'i', invisibility: 'v', none: 'p' };

/** Whatever colour shows, the second column shows too. */
export function markOf(world: World, entity: Entity): Mark {
  const { char, color } = world.values(entity, Glyph) ?? { char: '?', color: 'default' as const };
  const mark = (detail: string, style: Style = {}): Mark => {
    const text = char + (graphemes(detail)[0] ?? '');
    return {
      text: padEnd(textWidth(text) > CELL_WIDTH ? char : text, CELL_WIDTH),
      style: { color, ...style },
    };
  };
  const isLit = world.has(entity, Lamp) && world.values(entity, Logic)?.on;

  if (world.has(entity, Ally)) return mark('+', { color: 'green', bold: true });
  if (isUnder(world, entity, 'invincibility')) return mark('!', { color: 'yellow', bold: true });
  if (isUnder(world, entity, 'invisibility')) return mark('?', { color: 'blue' });
  if (world.has(entity, OlderSelf)) return mark("'", { bold: true });
  if (world.has(entity, Creature)) return mark('', { bold: true, inverse: world.has(entity, Player) });
  if (world.values(entity, Bomb)?.armed) return mark('!', { color: 'red', bold: true });
  if (isLit || world.values(entity, Conductor)?.live) return mark('*', { color: 'yellow', bold: true });
  if (isOnSwitch(world, entity)) return mark('_', { color: 'cyan', bold: true });
  if (world.has(entity, Door) && !world.has(entity, Solid)) return { text: "' ", style: { color } };
  if (world.has(entity, Portal)) {
    const colour = world.get(entity, Portal.colour);
    return mark(colour, { color: COLORS.find((known) => known === colour) ?? color });
  }
  return mark(BLOCK_ELEMENT.test(char) ? char : detailOf(world, entity));
}

function isOnSwitch(world: World, entity: Entity): boolean {
  return world.has(entity, Boulder) && findAt(world, world.positionOf(entity), Switch) !== NO_ENTITY;
}

function detailOf(world: World, entity: Entity): string {
  if (world.has(entity, Swamp)) return String(Math.min(9, world.get(entity, Swamp.factor)));
  if (world.has(entity, Potion)) return POTION_LETTERS[world.get(entity, Potion.effect)];
  return (world.values(entity, Door) ?? world.values(entity, Key))?.code ?? '';
}

/** The highest layer, and the player above all else on its own, such as a bomb that it has placed. */
function markAt(world: World, { x, y }: Point): Mark | undefined {
  if (!world.grid.contains(x, y)) return BEYOND;
  const rank = (entity: Entity) => layerOf(world, entity) + (world.has(entity, Player) ? 0.5 : 0);
  const [top] = world.entitiesAt(x, y).sort((a, b) => rank(b) - rank(a));
  return top ? markOf(world, top) : undefined;
}

/** Where the player is, if it lives. */
export function playerPlace({ world }: ManiaGame): Point | undefined {
  return world.values(playerOf(world), Position);
}

/** The dungeon's bounds, stretched to take in `focus`. */
export function extentOf(game: ManiaGame, focus: Point): Bounds {
  return boxAroundBoth(game.conditions.dungeon.bounds, [focus]);
}

/**
 * Fills the frame with the map: centred if it fits, else scrolled to `focus`. What has strayed beyond the
 * bounds is drawn too, on blank ground. Returns the cells that are shown.
 */
export function drawMap(frame: Frame, game: ManiaGame, focus: Point): Bounds {
  const extent = new Area(extentOf(game, focus));
  const width = Math.floor(frame.width / CELL_WIDTH);
  const { height } = frame;
  const left = extent.left + firstShown(focus.x - extent.left, width, extent.width);
  const top = extent.top + firstShown(focus.y - extent.top, height, extent.height);
  for (let y = top; y < top + height; y++) {
    for (let x = left; x < left + width; x++) {
      const mark = markAt(game.world, { x, y }) ?? (extent.contains(x, y) ? FLOOR : undefined);
      if (mark) frame.text((x - left) * CELL_WIDTH, y - top, mark.text, mark.style);
    }
  }
  return { left, top, width, height };
}

/** Scrolling stops one cell past the end, so that a player at the edge sees what is beside it. */
function firstShown(focus: number, shown: number, total: number): number {
  return total <= shown ? -((shown - total) >> 1) : scrollStart(focus + 1, shown, total + 2) - 1;
}
