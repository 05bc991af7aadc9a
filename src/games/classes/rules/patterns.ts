import type { Area } from '../../../engine/grid/area.js';
import {
  EIGHT_WAYS,
  inReadingOrder,
  offset,
  type Point,
  ringDistance,
  samePoint,
} from '../../../engine/grid/geometry.js';
import type { Rules } from '../../../game/rules.js';
import { type Pattern, sectionsOf } from './content/sections.js';

export function patternNamed(rules: Rules, name: string): Pattern {
  const pattern = sectionsOf(rules).patterns[name];
  if (!pattern) throw new Error(`there is no damage pattern named "${name}"`);
  return pattern;
}

export function areAdjacent(a: Point, b: Point): boolean {
  return ringDistance(a, b) === 1;
}

export function canReach(pattern: Pattern, from: Point, target: Point): boolean {
  return pattern.reach === 'ranged' || areAdjacent(from, target);
}

/** Whether it hits more than the field that it is aimed at. */
export function spreads(pattern: Pattern): boolean {
  return pattern.beyond + pattern.sweep + pattern.around.length > 0;
}

/** The fields of the room that an attack hits, by row and then column. */
export function fieldsHit(room: Area, pattern: Pattern, from: Point, target: Point): Point[] {
  if (!spreads(pattern)) return room.contains(target.x, target.y) ? [target] : [];
  const fields = [target];
  for (const by of pattern.around) fields.push(offset(target, by));
  const heading = { x: Math.sign(target.x - from.x), y: Math.sign(target.y - from.y) };
  const way = EIGHT_WAYS.findIndex((candidate) => samePoint(candidate, heading));
  // An attack on one's own field has no direction.
  if (way >= 0) {
    fields.push(...beyond(room, target, heading, pattern.beyond), ...swept(target, way, pattern.sweep));
  }

  const hit: Point[] = [];
  for (const field of fields.sort(inReadingOrder)) {
    const isRepeat = hit.length > 0 && samePoint(field, hit[hit.length - 1]!);
    if (!isRepeat && room.contains(field.x, field.y)) hit.push(field);
  }
  return hit;
}

function beyond(room: Area, target: Point, heading: Point, count: number): Point[] {
  const fields: Point[] = [];
  let next = offset(target, heading);
  while (fields.length < count && room.contains(next.x, next.y)) {
    fields.push(next);
    next = offset(next, heading);
  }
  return fields;
}

/** The target's neighbours on the ring around the field just before it, which in melee is the attacker's. */
function swept(target: Point, way: number, count: number): Point[] {
  const wayAt = (turns: number) => EIGHT_WAYS.at((way + turns) % EIGHT_WAYS.length)!;
  const pivot = { x: target.x - wayAt(0).x, y: target.y - wayAt(0).y };
  const fields: Point[] = [];
  for (let turns = 1; turns <= count; turns++) {
    fields.push(offset(pivot, wayAt(turns)), offset(pivot, wayAt(-turns)));
  }
  return fields;
}
