import { defineConfig } from 'vitest/config';
import usual from '../../../vitest.config.mjs';

export default defineConfig({
  ...usual,
  test: { ...usual.test, include: ['test/web/browser/*.browser.ts'], expect: { poll: { timeout: 15_000 } } },
});
