import {
  cellsIn,
  defineQuery,
  type Entity,
  type Figure,
  NO_ENTITY,
  type Point,
  samePoint,
  type Tile,
  type View,
  type World,
} from 'undercroft';
import { boardAsText, boardOf, memoised, squareAround } from 'undercroft/kit';
import { BOARD, type Level, legendLines } from '../level/level.js';
import { Blast, Hazard, Legend, Player, Position, Walker } from '../rules/components.js';
import { type KongGame, levelOf, standingOf } from '../rules/game.js';

/** The mark over a figure whose status has no glyph of its own. */
const STATUS_MARK = '!';

const legends = defineQuery(Legend, Position);

/** `dkong_01_pizzeria.screen` is `01 pizzeria`. */
export function titleOf({ name }: { readonly name: string }): string {
  return name.replace(/^dkong_|\.screen$/g, '').replaceAll('_', ' ') || name;
}

export const tilesOf = memoised((level: Level) => level.scenery.map((_, cell) => tileOf(level, cell)));

function tileOf({ scenery, tiles }: Level, cell: number): Tile | undefined {
  const [char = ' ', terrain] = [scenery[cell], tiles[cell]];
  if (char === ' ') return undefined;
  // Background is grey, so that an `O` or a `*` in it is not taken for the real thing.
  const look = { char, color: terrain?.color ?? 'gray' };
  if (!terrain?.solid) {
    return terrain?.ladder
      ? { ...look, name: 'Ladder', kind: 'ladder' }
      : { ...look, name: 'Background', kind: 'decor' };
  }
  const isSolid = (dy: number) => tiles[BOARD.cellAt(BOARD.xOf(cell), BOARD.yOf(cell) + dy)]?.solid;
  // Nothing in the rules tells a wall from a floor, but walls are drawn with letters or in stacks.
  const isUpright = /\p{L}/u.test(char) || (isSolid(-1) && isSolid(1));
  if (terrain.slope !== 'none') return { ...look, name: `Slope to the ${terrain.slope}`, kind: 'platform' };
  return isUpright ? { ...look, name: 'Wall', kind: 'wall' } : { ...look, name: 'Floor', kind: 'platform' };
}

function facingOf(world: World, entity: Entity): number {
  return world.values(entity, Player)?.facing ?? world.values(entity, Walker)?.heading ?? 0;
}

/** A blast is drawn on every open cell that it reaches. */
function spread(world: World, figure: Figure): Figure[] {
  if (!world.has(figure.entity, Blast)) return [figure];
  const cells = cellsIn(squareAround(figure.at, world.get(figure.entity, Hazard.reach)));
  // Displays tell figures apart by their entity, so each outer cell gets a number that no entity has.
  const entityAt = (at: Point) => (samePoint(at, figure.at) ? figure.entity : -2 - BOARD.cellAt(at.x, at.y));
  return cells
    .filter(({ x, y }) => !world.grid.isWall(x, y))
    .map((at) => ({ ...figure, entity: entityAt(at), at }));
}

export const boardView: View<KongGame> = {
  tileAt: (game, x, y) => tilesOf(levelOf(game))[BOARD.cellAt(x, y)],

  figure({ world }, { entity }) {
    const [isMario, isDanger] = [world.has(entity, Player), world.has(entity, Hazard)];
    return {
      // Nothing hides a danger, and no danger hides Mario.
      layer: isMario ? 2 : isDanger ? 1 : 0,
      side: isMario ? 'ally' : isDanger ? 'foe' : undefined,
      facing: facingOf(world, entity),
    };
  },

  board(game, _focus, usual) {
    const { world } = game;
    const level = levelOf(game);
    const standing = standingOf(game);
    const legendLabels = world.all(legends).flatMap((legend) => {
      const { x, y } = world.positionOf(legend);
      return legendLines(standing).map((text, row) => ({ at: { x, y: y + row }, text }));
    });
    const statusLabels = usual.figures.flatMap(({ at, statuses: [status] }) =>
      status ? { at: { x: at.x, y: at.y - 1 }, text: status.look?.char ?? STATUS_MARK } : [],
    );
    return {
      ...usual,
      title: titleOf(level),
      perspective: 'side',
      figures: usual.figures.flatMap((figure) => spread(world, figure)),
      labels: [...legendLabels, ...statusLabels].filter(({ at }) => BOARD.contains(at.x, at.y)),
    };
  },
};

/** The whole board, with nothing around it. */
export function boardText(game: KongGame): string {
  return boardAsText(boardOf(game, boardView, { actor: NO_ENTITY, cursor: undefined, mode: '' }, ''));
}
