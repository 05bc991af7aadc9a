// Shared behaviour, as the built-in games import them.

export * from './chase.js';
export * from './collision.js';
export * from './context.js';
export * from './effects/change-type.js';
export * from './effects/describe.js';
export * from './effects/effect.js';
export * from './effects/events.js';
export * from './effects/impact.js';
export * from './effects/lore.js';
export * from './effects/schema.js';
export * from './effects/statuses.js';
export * from './effects/vocabulary.js';
export * from './finding.js';
export * from './health.js';
export * from './inventory.js';
export * from './keep-distance.js';
export * from './locks.js';
export * from './moments.js';
export * from './movement.js';
export * from './names.js';
export * from './on-action.js';
export * from './population.js';
export * from './spawn.js';
export * from './spawners.js';
export * from './upkeep.js';
