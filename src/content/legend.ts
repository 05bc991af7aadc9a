/** In a legend: the character is a wall. */
export const WALL = { isWall: true } as const;

/**
 * What a character of a map stands for: a wall, a type of entity or terrain, or a list of types. An empty list
 * is bare floor.
 */
export type LegendEntry = typeof WALL | string | readonly string[];

/** What the characters or classes in a game's maps stand for, and in Tiled's maps also the names. */
export interface Legends {
  readonly legend?: Readonly<Record<string, LegendEntry>> | undefined;
  readonly names?: Readonly<Record<string, LegendEntry>> | undefined;
}

/** A legend from a save has its own copies of `WALL`. */
export function isWall(entry: LegendEntry | undefined): entry is typeof WALL {
  return typeof entry === 'object' && 'isWall' in entry;
}

export function typesOf(entry: LegendEntry): readonly string[] {
  return isWall(entry) ? [] : [entry].flat();
}
