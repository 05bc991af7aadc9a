import {
  type Entity,
  findAt,
  type Look,
  lookOf,
  NO_ENTITY,
  nameOf,
  placed,
  type Tile,
  type World,
} from 'undercroft';
import { COLORS, defineDerived, graphemes, padEnd, textWidth } from 'undercroft/kit';
import * as has from '../rules/components/index.js';
import { isLit, isUnder, layerOf } from '../rules/entities.js';
import { FEATURES, onlyBlocks } from '../rules/terrain.js';

/** In text a cell is two columns wide, which makes it about square and leaves room for a badge. */
const CELL_WIDTH = 2;

const BLOCK_ELEMENT = /[\u2580-\u259f]/;
const POTION_LETTERS = { health: 'h', invincibility: 'i', invisibility: 'v', none: 'p' };

/** How an entity looks now. Every state that the colour shows is also shown by the badge. */
export function markOf(world: World, entity: Entity): Look {
  return markAndStateOf(world, entity).look;
}

/** `state` says in words what sets the mark apart from others of its kind, for the legend. */
function markAndStateOf(world: World, entity: Entity): { look: Look; state: string } {
  const look = lookOf(world, entity);
  const mark = (detail: string, state: string, color = look.color) => ({
    look: { ...look, color, badge: detail.length > 1 ? graphemes(detail)[0] : detail || undefined },
    state,
  });

  if (world.has(entity, has.Ally)) return mark('+', 'ally', 'green');
  if (isUnder(world, entity, 'invincibility')) return mark('!', 'invincible', 'yellow');
  if (isUnder(world, entity, 'invisibility')) return mark('?', 'invisible', 'blue');
  if (world.has(entity, has.OlderSelf)) return mark("'", '');
  if (world.has(entity, has.Creature)) return { look, state: '' };
  if (world.values(entity, has.Bomb)?.armed) return mark('!', 'armed', 'red');
  if (isLit(world, entity) || world.values(entity, has.Conductor)?.live) return mark('*', 'on', 'yellow');
  if (isOnSwitch(world, entity)) return mark('_', 'on a switch', 'cyan');
  if (world.has(entity, has.Door) && !world.has(entity, has.Solid)) {
    return { look: { char: "'", color: look.color, icon: 'doorway' }, state: 'open' };
  }
  if (world.has(entity, has.Portal)) {
    const colour = world.get(entity, has.Portal.colour);
    const color = COLORS.find((known) => known === colour);
    return mark(colour, colour, color);
  }
  const detail = detailOf(world, entity);
  if (world.has(entity, has.Swamp)) return mark(detail, `factor ${detail}`);
  return mark(detail, world.has(entity, has.Potion) ? '' : detail);
}

function isOnSwitch(world: World, entity: Entity): boolean {
  if (!world.has(entity, has.Boulder) || !world.has(entity, has.Position)) return false;
  return findAt(world, world.positionOf(entity), has.Switch) !== NO_ENTITY;
}

function detailOf(world: World, entity: Entity): string {
  if (world.has(entity, has.Swamp)) return String(Math.min(9, world.get(entity, has.Swamp.factor)));
  if (world.has(entity, has.Potion)) return POTION_LETTERS[world.get(entity, has.Potion.effect)];
  return (world.values(entity, has.Door) ?? world.values(entity, has.Key))?.code ?? '';
}

/** A mark as the two columns of a cell. A block fills both. */
export function markText({ char, badge = BLOCK_ELEMENT.test(char) ? char : '' }: Look): string {
  return padEnd(textWidth(char + badge) > CELL_WIDTH ? char : char + badge, CELL_WIDTH);
}

// Each scene asks for every wall's tile several times, so the answer is kept.
const tileIfWall = defineDerived(
  [has.Solid, has.Glyph, has.Name, ...FEATURES],
  (world, entity): Tile | false => {
    const look = lookOf(world, entity);
    const isWall = (look.char === '#' || BLOCK_ELEMENT.test(look.char)) && onlyBlocks(world, entity);
    return isWall && { ...look, name: nameOf(world, entity), kind: 'wall' };
  },
);

/** A wall is whatever is drawn as one, and does nothing but stand in the way. Anything else has no tile. */
export function wallTile(world: World, entity: Entity): Tile | false {
  return world.derived(entity, tileIfWall);
}

/** An entity's place in the order of drawing: its layer, with the player above all else on the player's layer. */
export function rankOf(world: World, entity: Entity): number {
  return layerOf(world, entity) + (world.has(entity, has.Player) ? 0.5 : 0);
}

/** Each mark that is on the map now, with what it stands for. */
export function legendOf(world: World): { look: Look; name: string }[] {
  // Walls are most of a map, and a wall that looks like the wall before adds nothing.
  let last: Tile | undefined;
  const distinct = world.all(placed).filter((entity) => {
    const tile = wallTile(world, entity);
    if (tile && tile.name === last?.name && tile.char === last.char) return false;
    last = tile || last;
    return true;
  });
  const entries = distinct.map((entity) => {
    const { look, state } = markAndStateOf(world, entity);
    const name = nameOf(world, entity) + (state ? ` (${state})` : '');
    return [`${look.char}${look.badge ?? ''} ${name}`, { look, name }] as const;
  });
  return [...new Map(entries).values()].sort((a, b) => (a.name < b.name ? -1 : 1));
}
