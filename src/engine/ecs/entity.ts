/**
 * An entity is its serial number. Serials count up and are never reused, so they give the order of
 * creation, survive a save, and a stale one simply reads as gone.
 */
export type Entity = number;

export const NO_ENTITY: Entity = 0;

/** An entity's index in the columns. Any spawn may renumber the rows, so nothing may keep one. */
export type Row = number;

/** Row 0 is never used, so it reads as an entity with no components. */
export const NO_ROW: Row = 0;

/** A world has grown past one of its stated limits. The message names it. */
export class LimitError extends RangeError {}
