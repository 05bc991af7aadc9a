import { prefabName, type World } from 'undercroft';

/** Such as `wood` or `arrow x3`, by the name that players see. */
export function amountOf(world: World, { item, count }: { item: string; count: number }): string {
  const name = prefabName(world.prefab(item)).toLowerCase();
  return count === 1 ? name : `${name} x${count}`;
}

/** Health to a tenth. The rules round nothing, and whoever lives is never shown at 0. */
export function rounded(health: number): number {
  return health > 0 ? Math.max(0.1, Math.round(health * 10) / 10) : 0;
}

/** The difference between two healths as they are shown, so that the figures on the screen add up. */
export function shownChange(before: number, after: number): number {
  return Math.round((rounded(after) - rounded(before)) * 10) / 10;
}
