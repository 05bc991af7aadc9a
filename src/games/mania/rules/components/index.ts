export { Marker } from '../../../../components/behaviours.js';
export * from '../../../../components/index.js';
export * from './circuits.js';
export * from './creatures.js';
export * from './items.js';
export * from './places.js';
