export { Marker } from '../../../../components/behaviours.js';
export * from '../../../../components/index.js';
export * from './characters.js';
export * from './items.js';
export * from './places.js';
