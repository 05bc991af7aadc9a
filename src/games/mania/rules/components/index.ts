export {
  Chaser,
  Durability,
  Glyph,
  Hazard,
  Health,
  Inventory,
  Item,
  Lock,
  Marker,
  Motion,
  Name,
  Position,
  Regeneration,
  Solid,
  Spawner,
  SpawnOnDeath,
  Stack,
} from 'undercroft';
export * from './circuits.js';
export * from './creatures.js';
export * from './items.js';
export * from './places.js';
