import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  // The templates import the engine by its name, as an author's game does.
  resolve: {
    alias: [{ find: /^undercroft$/, replacement: fileURLToPath(new URL('src/index.ts', import.meta.url)) }],
  },
  test: {
    include: ['test/**/*.test.ts'],
    // Loading the engine anew for each file would take longer than most files' tests.
    isolate: false,
    // One more than the cores, since the tests of the programs spend much of their time waiting.
    maxWorkers: availableParallelism() + 1,
    setupFiles: ['test/support/setup.ts'],
    // No test is timed. This only ends one that hangs.
    testTimeout: 120_000 * Number(process.env.SOAK ?? 1),
    hookTimeout: 120_000,
  },
});
