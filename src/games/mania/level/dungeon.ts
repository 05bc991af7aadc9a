import type { Bounds, ComponentValues, Point, Prefab } from 'undercroft';
import type { Spelling } from '../rules/content/sections.js';

export const GOAL_NAMES = ['exit', 'enemies', 'boulders', 'treasure'] as const;

/** The name of a single goal. */
export type GoalName = (typeof GOAL_NAMES)[number];

/** What wins a dungeon: a single goal, or several joined by AND or OR. */
export type Goal = GoalName | { readonly operator: 'AND' | 'OR'; readonly subgoals: readonly Goal[] };

/** One entity of a dungeon file. */
export interface Placement extends Point {
  readonly prefab: Prefab;
  readonly as: Spelling['as'];
  /** What the file's extra fields set, over the prefab's values. */
  readonly extras: readonly ComponentValues[];
}

/** A dungeon file, once it has been read. */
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
