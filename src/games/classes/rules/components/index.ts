export { Marker } from '../../../../components/behaviours.js';
export {
  Chaser,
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
} from '../../../../components/index.js';
export * from './characters.js';
export * from './items.js';
export * from './places.js';
