export {
  Chaser,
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
export * from './characters.js';
export * from './items.js';
export * from './places.js';
