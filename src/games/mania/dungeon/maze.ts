import type { SourceFile } from '../../../content/source.js';
import { Area, type Cell } from '../../../engine/grid/area.js';
import { FOUR_WAYS, type Point } from '../../../engine/grid/geometry.js';
import { mersenneTwister, pick, type Random } from '../../../engine/random.js';
import type { Rules } from '../../../game/rules.js';
import { sectionsOf } from '../sections.js';
import { widened } from './dungeon.js';

export const MAZE_NAME = 'maze';

/** Where a maze may be open: all but its border. */
export function mazeInterior(rules: Rules): Area {
  const side = sectionsOf(rules).settings.mazeSize - 2;
  return new Area({ left: 1, top: 1, width: side, height: side });
}

/** A maze as the text of a dungeon file, so that saves and recordings hold it like any other. */
export function generateMaze(rules: Rules, seed: number, ends?: readonly [Point, Point]): SourceFile {
  const interior = mazeInterior(rules);
  const [start, end] = ends ?? [interior.pointOf(0), interior.pointOf(interior.size - 1)];
  const open = carve(interior, start, end, mersenneTwister.seeded(seed));
  const whole = new Area(widened(interior, 1));
  const walls = Array.from({ length: whole.size }, (_, cell) => whole.pointOf(cell))
    .filter(({ x, y }) => !open.has(interior.cellAt(x, y)))
    .map((point) => ({ type: 'wall', ...point }));
  const entities = [{ type: 'player', ...start }, { type: 'exit', ...end }, ...walls];
  const dungeon = { width: whole.width, height: whole.height, entities, 'goal-condition': { goal: 'exit' } };
  return { path: `${MAZE_NAME}.json`, text: JSON.stringify(dungeon) };
}

/** Randomised Prim. Gives the open cells. */
function carve(area: Area, start: Point, end: Point, random: Random): Set<Cell> {
  const open = new Set<Cell>();
  const frontier: Cell[] = [];
  const found = new Set<Cell>();
  const around = (cell: Cell, steps: number) =>
    FOUR_WAYS.map((way) => ({ x: area.xOf(cell) + steps * way.x, y: area.yOf(cell) + steps * way.y }))
      .filter(({ x, y }) => area.contains(x, y))
      .map(({ x, y }) => area.cellAt(x, y));
  const openUp = (cell: Cell) => {
    open.add(cell);
    for (const next of around(cell, 2)) {
      if (!open.has(next) && !found.has(next)) frontier.push(next);
      found.add(next);
    }
  };

  openUp(area.cellAt(start.x, start.y));
  while (frontier.length > 0) {
    const cell = frontier.splice(random.draw(frontier.length) - 1, 1)[0]!;
    const joinable = around(cell, 2).filter((other) => open.has(other));
    open.add((cell + pick(random, joinable)) / 2);
    openUp(cell);
  }
  const exit = area.cellAt(end.x, end.y);
  open.add(exit);
  const neighbours = around(exit, 1);
  if (!neighbours.some((cell) => open.has(cell))) open.add(pick(random, neighbours));
  return open;
}
