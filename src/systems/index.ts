// Shared behaviour, as the built-in games import them.

export * from './context.js';
export * from './effects/change-type.js';
export * from './effects/describe.js';
export * from './effects/effect.js';
export * from './effects/events.js';
export * from './effects/schema.js';
export * from './effects/statuses.js';
export * from './effects/vocabulary.js';
export * from './events.js';
export * from './finding.js';
export * from './health.js';
export * from './hit.js';
export * from './items/inventory.js';
export * from './items/locks.js';
export * from './moments.js';
export * from './motion/chase.js';
export { plainCollision } from './motion/collision.js';
export * from './motion/keep-distance.js';
export { headFor, intend, plainMovement } from './motion/movement.js';
export * from './names.js';
export * from './on-action.js';
export * from './spawning/population.js';
export * from './spawning/spawn.js';
export * from './spawning/spawners.js';
export * from './upkeep.js';
