/** A game of fewer steps is spared the loading of `node:v8`. */
export const LONG_GAME_STEPS = 50;

/** A game's garbage dies at once, so a larger young generation or more threads to sweep it only cost. */
const COLLECTOR_FLAGS = ['--semi-space-growth-factor=1', '--no-parallel-scavenge'];

/**
 * A long scripted game is still over in a fraction of a second, so code that is optimised early and
 * plainly wins. Node 22 has a quick compiler for that, and complains of a flag that it no longer knows.
 */
const NODE_20_COMPILER_FLAGS = [
  '--ticks-before-optimization=1',
  '--max-inlined-bytecode-size-cumulative=0',
  '--no-turbo-loop-peeling',
];

export function tuneForLongGame(): void {
  const { setFlagsFromString } = require('node:v8') as typeof import('node:v8');
  const compilerFlags = process.version.startsWith('v20.') ? NODE_20_COMPILER_FLAGS : [];
  for (const flag of [...COLLECTOR_FLAGS, ...compilerFlags]) setFlagsFromString(flag);
}
