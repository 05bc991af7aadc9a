import type { Entity } from '../../../engine/ecs/entity.js';
import { defineQuery } from '../../../engine/ecs/query.js';
import type { World } from '../../../engine/ecs/world.js';
import { Frame, type Style } from '../../../ui/frame.js';
import { Blast, Glyph, Hazard, Legend, Player, Position } from '../components.js';
import type { KongGame } from '../game.js';
import { legendLines } from '../legend.js';
import { BOARD, type Level } from '../level/level.js';

/** Something to show, fixed when it was made: it stays the same while the game moves on. */
export type Picture = (frame: Frame) => void;

interface Sprite {
  readonly x: number;
  readonly y: number;
  readonly text: string;
  readonly style: Style;
}

const LEGEND_STYLE: Style = { bold: true };
const legends = defineQuery(Legend, Position);
/** From back to front, so that nothing hides a danger, and no danger hides Mario. */
const props = defineQuery(Glyph, Position).without(Hazard, Player);
const dangers = defineQuery(Glyph, Position, Hazard).without(Player);
const heroes = defineQuery(Glyph, Position, Player);

/** The board as it is now. Scenery is drawn afresh under all that moves, so it is never erased. */
export function pictureOf(game: KongGame, showsPlayer = true): Picture {
  const { world, level } = game;
  const legend = world.all(legends).flatMap((entity) => {
    const { x, y } = world.positionOf(entity);
    return legendLines(game.standing).map((text, row) => ({ x, y: y + row, text, style: LEGEND_STYLE }));
  });
  const layers = showsPlayer ? [props, dangers, heroes] : [props, dangers];
  const figures = layers.flatMap((layer) => world.all(layer).flatMap((entity) => spritesOf(world, entity)));
  return (frame) => {
    const board = frame.part(BOARD);
    drawScenery(board, level);
    for (const { x, y, text, style } of [...legend, ...figures]) board.text(x, y, text, style);
  };
}

export function pictureAsText(picture: Picture): string {
  const frame = Frame.blank(BOARD.width, BOARD.height);
  picture(frame);
  return `${frame}\n`;
}

function drawScenery(frame: Frame, { scenery, tiles }: Level): void {
  scenery.forEach((char, cell) => {
    // Background is grey, so that an `O` or a `*` in it is not taken for the real thing.
    if (char !== ' ') {
      frame.text(BOARD.xOf(cell), BOARD.yOf(cell), char, { color: tiles[cell]?.color ?? 'gray' });
    }
  });
}

function spritesOf(world: World, entity: Entity): Sprite[] {
  const centre = world.positionOf(entity);
  const { char: text, color } = world.values(entity, Glyph)!;
  const style = { color, bold: true };
  if (!world.has(entity, Blast)) return [{ ...centre, text, style }];

  const reach = world.get(entity, Hazard.reach);
  const sprites: Sprite[] = [];
  for (let y = centre.y - reach; y <= centre.y + reach; y++) {
    for (let x = centre.x - reach; x <= centre.x + reach; x++) {
      if (!world.grid.isWall(x, y)) sprites.push({ x, y, text, style });
    }
  }
  return sprites;
}
