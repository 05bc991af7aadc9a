import { type Point, ringDistance } from '../../../engine/grid/geometry.js';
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
