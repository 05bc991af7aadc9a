import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

/** These start the built programs hundreds of times, which takes as long as all the other tests. */
const END_TO_END = ['test/cli/**/*.test.ts', 'test/docs/snippets.test.ts'];

const sourceOf = (name) => fileURLToPath(new URL(`src/${name}`, import.meta.url));

/** This checks the rival libraries of `npm run bench`, and not the engine. */
const RIVALS = ['test/bench/contenders.test.ts'];

export default defineConfig({
  // The games and the templates import the engine by its name, as an author's game does.
  resolve: {
    alias: [
      { find: /^undercroft$/, replacement: sourceOf('index.ts') },
      { find: /^undercroft\/kit$/, replacement: sourceOf('kit.ts') },
    ],
  },
  test: {
    projects: [
      {
        extends: true,
        test: { name: 'main', include: ['test/**/*.test.ts'], exclude: [...END_TO_END, ...RIVALS] },
      },
      { extends: true, test: { name: 'cli', include: END_TO_END } },
      { extends: true, test: { name: 'bench', include: RIVALS } },
    ],
    // Loading the engine anew for each file would take longer than most files' tests.
    isolate: false,
    maxWorkers: '100%',
    setupFiles: ['test/support/setup.ts'],
    // No test is timed. This only ends one that hangs.
    testTimeout: 120_000 * Number(process.env.SOAK ?? 1),
    hookTimeout: 120_000,
  },
});
