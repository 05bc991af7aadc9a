import { EIGHT_WAYS, offset, type Point, ringDistance, samePoint } from 'undercroft';
import { type Area, inReadingOrder } from 'undercroft/kit';
import type { Pattern } from './content/sections.js';

/** Whether a pattern hits more than the cell that is aimed at. */
export function spreads(pattern: Pattern): boolean {
  return pattern.beyond + pattern.sweep + pattern.around.length > 0;
}

/** The cells of the area that an attack hits, by row and then column. */
export function cellsHit(area: Area, pattern: Pattern, from: Point, target: Point): Point[] {
  if (!spreads(pattern)) return area.contains(target.x, target.y) ? [target] : [];
  const cells = [target];
  for (const by of pattern.around) cells.push(offset(target, by));
  const heading = { x: Math.sign(target.x - from.x), y: Math.sign(target.y - from.y) };
  const way = EIGHT_WAYS.findIndex((candidate) => samePoint(candidate, heading));
  // An attack on one's own cell has no direction.
  if (way >= 0) {
    cells.push(...beyond(area, target, heading, pattern.beyond), ...swept(target, way, pattern.sweep));
  }

  const hit: Point[] = [];
  for (const cell of cells.sort(inReadingOrder)) {
    const isRepeat = hit.length > 0 && samePoint(cell, hit[hit.length - 1]!);
    if (!isRepeat && area.contains(cell.x, cell.y)) hit.push(cell);
  }
  return hit;
}

function beyond(area: Area, target: Point, heading: Point, count: number): Point[] {
  const cells: Point[] = [];
  let next = offset(target, heading);
  while (cells.length < count && area.contains(next.x, next.y)) {
    cells.push(next);
    next = offset(next, heading);
  }
  return cells;
}

/** The target's neighbours on the ring around the cell just before it, which in melee is the attacker's. */
function swept(target: Point, way: number, count: number): Point[] {
  const wayAt = (turns: number) => EIGHT_WAYS.at((way + turns) % EIGHT_WAYS.length)!;
  const pivot = { x: target.x - wayAt(0).x, y: target.y - wayAt(0).y };
  const cells: Point[] = [];
  for (let turns = 1; turns <= count; turns++) {
    cells.push(offset(pivot, wayAt(turns)), offset(pivot, wayAt(-turns)));
  }
  return cells;
}

/** The place in ring 1 of each step, by `3 * y + x + 4`; -1 for no step or a longer one. */
const RING_PLACES = [7, 0, 1, 6, -1, 2, 5, 4, 3];

function placeInRing(x: number, y: number): number {
  return Math.abs(x) > 1 || Math.abs(y) > 1 ? -1 : RING_PLACES[3 * y + x + 4]!;
}

/** Whether `cellsHit` would list a cell. The bot asks too often to make the list each time. */
export function isHit(pattern: Pattern, from: Point, aim: Point, cell: Point): boolean {
  const x = cell.x - aim.x;
  const y = cell.y - aim.y;
  if (x === 0 && y === 0) return true;
  const { around } = pattern;
  for (let index = 0; index < around.length; index++) {
    if (around[index]!.x === x && around[index]!.y === y) return true;
  }
  if (pattern.beyond === 0 && pattern.sweep === 0) return false;

  const headingX = Math.sign(aim.x - from.x);
  const headingY = Math.sign(aim.y - from.y);
  if (headingX === 0 && headingY === 0) return false;
  const distance = ringDistance(aim, cell);
  if (distance <= pattern.beyond && x === distance * headingX && y === distance * headingY) return true;

  const place = pattern.sweep > 0 ? placeInRing(x + headingX, y + headingY) : -1;
  if (place < 0) return false;
  const turns = Math.abs(place - placeInRing(headingX, headingY));
  return Math.min(turns, EIGHT_WAYS.length - turns) <= pattern.sweep;
}
