import { EIGHT_WAYS, offset, type Point, ringDistance, samePoint } from '../../../../engine/grid/geometry.js';
import type { Grid } from '../../../../engine/grid/grid.js';
import type { Pattern } from '../../rules/content/sections.js';
import type { Arm } from '../figures/kit.js';

/** The place in ring 1 of each step, by `3 * y + x + 4`; -1 for no step or a longer one. */
const RING_PLACES = [7, 0, 1, 6, -1, 2, 5, 4, 3];

function placeInRing(x: number, y: number): number {
  return Math.abs(x) > 1 || Math.abs(y) > 1 ? -1 : RING_PLACES[3 * y + x + 4]!;
}

/** Whether `fieldsHit` would list a field. A fight asks this too often to make the list each time. */
export function isHit(pattern: Pattern, from: Point, aim: Point, field: Point): boolean {
  const x = field.x - aim.x;
  const y = field.y - aim.y;
  if (x === 0 && y === 0) return true;
  const { around } = pattern;
  for (let index = 0; index < around.length; index++) {
    if (around[index]!.x === x && around[index]!.y === y) return true;
  }
  if (pattern.beyond === 0 && pattern.sweep === 0) return false;

  const headingX = Math.sign(aim.x - from.x);
  const headingY = Math.sign(aim.y - from.y);
  if (headingX === 0 && headingY === 0) return false;
  const distance = ringDistance(aim, field);
  if (distance <= pattern.beyond && x === distance * headingX && y === distance * headingY) return true;

  const place = pattern.sweep > 0 ? placeInRing(x + headingX, y + headingY) : -1;
  if (place < 0) return false;
  const turns = Math.abs(place - placeInRing(headingX, headingY));
  return Math.min(turns, EIGHT_WAYS.length - turns) <= pattern.sweep;
}

/** The fields to aim at that would hit a target, its own first. */
export function aimsAt(grid: Grid, arm: Arm, from: Point, target: Point): Point[] {
  const { pattern } = arm;
  const aims = arm.isRanged || ringDistance(from, target) === 1 ? [target] : [];
  for (const by of arm.isRanged ? pattern.around : EIGHT_WAYS) {
    const aim = arm.isRanged ? { x: target.x - by.x, y: target.y - by.y } : offset(from, by);
    if (isHit(pattern, from, aim, target) && !samePoint(aim, target) && grid.contains(aim.x, aim.y)) {
      aims.push(aim);
    }
  }
  return aims;
}
