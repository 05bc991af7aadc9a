import { Position, Solid } from '../engine/grid/spatial.js';
import { Glyph, Name } from './appearance.js';
import { Hazard, Health, Regeneration } from './health.js';
import { Durability, Inventory, Item, Stack } from './inventory.js';
import { Lock } from './lock.js';
import { Chaser, Motion } from './motion.js';
import { Spawner, SpawnOnDeath } from './spawning.js';

export {
  Chaser,
  Durability,
  Glyph,
  Hazard,
  Health,
  Inventory,
  Item,
  Lock,
  Motion,
  Name,
  Position,
  Regeneration,
  Solid,
  Spawner,
  SpawnOnDeath,
  Stack,
};
