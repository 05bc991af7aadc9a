import { defineConfig } from 'vitest/config';
import inChromium from './vitest.config.mjs';

const MAIN_FILES = ['games', 'files', 'feedback', 'layout', 'hidden-tab'];

export default defineConfig({
  ...inChromium,
  test: {
    ...inChromium.test,
    include: MAIN_FILES.map((name) => `test/web/browser/${name}.browser.ts`),
    globalSetup: [],
    env: { ...inChromium.test.env, TEST_BROWSER: 'firefox' },
  },
});
