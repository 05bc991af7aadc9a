import { defineConfig } from 'vitest/config';
import usual from '../../../vitest.config.mjs';

const { projects: _, ...shared } = usual.test;

export default defineConfig({
  ...usual,
  test: {
    ...shared,
    include: ['test/web/browser/**/*.browser.ts'],
    globalSetup: ['test/web/browser/workbench/shared-browser.ts'],
    // support.ts starts a browser for each file that loads it, so each must load it anew.
    isolate: true,
    expect: { poll: { timeout: 15_000 } },
  },
});
