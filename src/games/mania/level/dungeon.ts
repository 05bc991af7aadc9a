import type { Bounds, ComponentValues, Point, Prefab } from 'undercroft';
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
