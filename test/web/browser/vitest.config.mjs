import { defineConfig } from 'vitest/config';
import usual from '../../../vitest.config.mjs';

const { projects: _, ...shared } = usual.test;

export default defineConfig({
  ...usual,
  test: { ...shared, include: ['test/web/browser/*.browser.ts'], expect: { poll: { timeout: 15_000 } } },
});
