import {
  generateMaze as carveMaze,
  cellsIn,
  mersenneTwister,
  type Point,
  type Rules,
  type SourceFile,
} from 'undercroft';
import { Area, widened } from 'undercroft/kit';
import { Settings } from '../rules/content/sections.js';

export const MAZE_NAME = 'maze';

/** Where a maze may be open: all but its border. */
export function mazeInterior(rules: Rules): Area {
  const side = Settings.in(rules).mazeSize - 2;
  return new Area({ left: 1, top: 1, width: side, height: side });
}

/** A maze as the text of a dungeon file, so that saves and recordings hold it like any other. */
export function generateMaze(rules: Rules, seed: number, ends?: readonly [Point, Point]): SourceFile {
  const interior = mazeInterior(rules);
  const [start, end] = ends ?? [interior.pointOf(0), interior.pointOf(interior.size - 1)];
  const whole = carveMaze(mersenneTwister.seeded(seed), { ...widened(interior, 1), start, end });
  const walls = cellsIn(whole)
    .filter(({ x, y }) => !whole.isOpen(x, y))
    .map((point) => ({ type: 'wall', ...point }));
  const entities = [{ type: 'player', ...start }, { type: 'exit', ...end }, ...walls];
  const dungeon = { width: whole.width, height: whole.height, entities, 'goal-condition': { goal: 'exit' } };
  return { path: `${MAZE_NAME}.json`, text: JSON.stringify(dungeon) };
}
