import { COLORS } from '../../../components/appearance.js';
import { type Entity, NO_ENTITY } from '../../../engine/entity.js';
import type { Bounds, Point } from '../../../engine/geometry.js';
import type { World } from '../../../engine/world.js';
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
const POTION_LETTERS = { health: 'h', invincibility: 'i', invisibility: 'v' };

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

/** The highest layer, and of those the oldest, so that a player shows above a bomb that it has placed. */
function markAt(world: World, { x, y }: Point): Mark {
  if (!world.grid.contains(x, y)) return BEYOND;
  const rank = (entity: Entity) => layerOf(world, entity) + (world.has(entity, Player) ? 0.5 : 0);
  const [top] = world.entitiesAt(x, y).sort((a, b) => rank(b) - rank(a));
  return top ? markOf(world, top) : FLOOR;
}

/** Where the player is, if it lives. */
export function playerPlace({ world }: ManiaGame): Point | undefined {
  return world.values(playerOf(world), Position);
}

/** The dungeon's bounds, stretched to take in `focus`. */
export function extentOf(game: ManiaGame, focus: Point): Bounds {
  return boxAroundBoth(game.conditions.dungeon.bounds, [focus]);
}

/** Draws as much as fits around `focus`, in the middle of the frame. Returns the cells that are shown. */
export function drawMap(frame: Frame, game: ManiaGame, focus: Point): Bounds {
  const extent = extentOf(game, focus);
  const width = Math.min(extent.width, Math.floor(frame.width / CELL_WIDTH));
  const height = Math.min(extent.height, frame.height);
  const left = extent.left + scrollStart(focus.x - extent.left, width, extent.width);
  const top = extent.top + scrollStart(focus.y - extent.top, height, extent.height);
  const map = frame.part({ x: (frame.width - width * CELL_WIDTH) >> 1, y: (frame.height - height) >> 1 });
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const { text, style } = markAt(game.world, { x: left + column, y: top + row });
      map.text(column * CELL_WIDTH, row, text, style);
    }
  }
  return { left, top, width, height };
}
