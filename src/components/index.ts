export { Position, Solid } from '../engine/grid/spatial.js';
export { Glyph, Name } from './appearance.js';
export { Hazard, Health, Regeneration } from './health.js';
export { Durability, Inventory, Item, Stack } from './inventory.js';
export { Lock } from './lock.js';
export { Chaser, Motion } from './motion.js';
export { Spawner, SpawnOnDeath } from './spawning.js';
