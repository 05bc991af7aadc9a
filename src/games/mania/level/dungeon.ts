import type { ComponentValues } from '../../../engine/ecs/component.js';
import type { Prefab } from '../../../engine/ecs/prefab.js';
import type { Bounds, Point } from '../../../engine/grid/geometry.js';
import type { Spelling } from '../rules/content/sections.js';

export const GOAL_NAMES = ['exit', 'enemies', 'boulders', 'treasure'] as const;

export type GoalName = (typeof GOAL_NAMES)[number];

export type Goal = GoalName | { readonly operator: 'AND' | 'OR'; readonly subgoals: readonly Goal[] };

/** One entity of a dungeon file. */
export interface Placement extends Point {
  readonly prefab: Prefab;
  readonly as: Spelling['as'];
  /** What the file's extra fields set, over the prefab's values. */
  readonly extras: readonly ComponentValues[];
}

export interface Dungeon {
  readonly name: string;
  /** One line for the menu; `''` if the file has none. */
  readonly description: string;
  readonly placements: readonly Placement[];
  /** The box around all the placements. */
  readonly bounds: Bounds;
  /** Where the player starts. */
  readonly entry: Point;
  readonly goal: Goal | undefined;
}

export function boxAround(points: readonly Point[]): Bounds {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return { left, top, width: right - left + 1, height: bottom - top + 1 };
}

/** The smallest box that holds both `bounds` and the points. */
export function boxAroundBoth({ left, top, width, height }: Bounds, points: readonly Point[]): Bounds {
  return boxAround([{ x: left, y: top }, { x: left + width - 1, y: top + height - 1 }, ...points]);
}

export function widened({ left, top, width, height }: Bounds, margin: number): Bounds {
  return { left: left - margin, top: top - margin, width: width + 2 * margin, height: height + 2 * margin };
}
