/**
 * An entity is its serial number. Serials count up and are never reused, so they give the order of
 * creation, survive a save, and a stale one simply reads as gone.
 */
export type Entity = number;

export const NO_ENTITY: Entity = 0;

/** An entity's row in the stores: its bitecs id. Slots are reused, so nothing may depend on them. */
export type Slot = number;

export const NO_SLOT: Slot = 0;
