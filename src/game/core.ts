export type { GameDefinition as GameCore } from './definition.js';
