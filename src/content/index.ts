// Files, formulas and their problems, as the built-in games import them.

export * from './command.js';
export * from './entity-checks.js';
export * from './formula.js';
export * from './limits.js';
export * from './problems.js';
export * from './schema.js';
export * from './source.js';
export * from './trees/tree.js';
export * from './unique.js';
