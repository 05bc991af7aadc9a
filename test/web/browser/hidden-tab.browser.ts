import { expect, test } from 'vitest';
import { IS_FIREFOX } from './firefox.js';
import { openGame } from './support.js';

// Playwright keeps every tab of Chromium visible.
test.runIf(IS_FIREFOX)(
  'a game in real time stands still in a hidden tab, is saved, and waits for its player',
  async () => {
    const game = await openGame(['kong', '--level', '1', '--seed', '1']);
    const { page } = game;
    const stored = () => page.evaluate(() => JSON.stringify({ ...localStorage }));
    const isHidden = () => page.evaluate(() => document.hidden);
    // A tab that is left also loses the focus, which would pause the game by itself.
    await page.evaluate(() => addEventListener('blur', (event) => event.stopImmediatePropagation(), true));
    const unplayed = await stored();
    await game.press('ArrowLeft');
    await expect.poll(() => page.getByRole('region', { name: 'Pause' }).count()).toBe(0);
    await page.waitForTimeout(300);

    const cover = await page.evaluateHandle(() => ({ tab: open('about:blank') }));
    await expect.poll(isHidden).toBe(true);
    const whenHidden = await stored();
    expect(whenHidden).not.toBe(unplayed);
    await page.waitForTimeout(2500);
    await cover.evaluate(({ tab }) => tab.close());
    await page.bringToFront();
    await expect.poll(isHidden).toBe(false);
    await game.sees('Paused');

    // A reload writes any step that has not been saved yet.
    await page.reload();
    expect(await stored()).toBe(whenHidden);
  },
);
