/**
 * An entity is its serial number. Serial numbers count up and are never reused, so they give the order of
 * creation and survive a save. The number of a despawned entity simply has no components.
 */
export type Entity = number;

/** Stands for no entity. The value is 0, and `world.has` is false for it. */
export const NO_ENTITY: Entity = 0;

/** An entity's index in the arrays of a batch. Any spawn may renumber the rows, so never keep a row. */
export type Row = number;

/** Row 0 is never used, so it reads as an entity with no components. */
export const NO_ROW: Row = 0;

/** A world has grown past one of its stated limits. The message names the limit. */
export class LimitError extends RangeError {}
