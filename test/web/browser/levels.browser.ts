import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openGame } from './support.js';

const dungeon = (exitX) =>
  JSON.stringify({
    entities: [
      { type: 'player', x: 0, y: 0 },
      { type: 'exit', x: exitX, y: 0 },
    ],
    'goal-condition': { goal: 'exit' },
  });

test("Dungeonmania's dungeons follow one another, and a win is remembered after a reload", async () => {
  const files = { 'mine/a-near.json': dungeon(2), 'mine/b-far.json': dungeon(3) };
  const game = await openGame(['mania', 'mine'], { files });
  await game.button('Start a new game').click();
  await game.press('ArrowRight', 'ArrowRight');
  await game.button('Next level').click();
  await game.sees(/b-far/i);
  await game.press('ArrowRight');
  await game.type('restart');
  expect((await game.verify()).verdict).toContain('5 steps as recorded');

  await game.page.reload();
  await game.sees(/a-near\s+Solved in 2 moves/i);
  expect(await game.page.getByRole('radio', { name: /b-far/i }).isChecked()).toBe(true);
  await game.button('Go on').click();
  await game.press('ArrowRight', 'ArrowRight', 'ArrowRight');
  await game.sees(/Best\s+3/, '.ending');
  expect(await game.button('Next level').count()).toBe(0);
});

test('a game from before an update is no longer called old once it has gone on to a level of the update', async () => {
  const files = { 'mine/a-near.json': dungeon(2), 'mine/b-far.json': dungeon(3) };
  const game = await openGame(['mania', 'mine'], { files });
  await game.button('Start a new game').click();
  await game.press('ArrowRight');
  writeFileSync(join(game.cwd, 'mine/b-far.json'), dungeon(4));
  game.undercroft(['export', 'mania', 'mine', '--out', 'game.html']);
  await game.page.reload();
  await game.sees('begun with other levels');
  await game.button('Go on').click();
  await game.press('ArrowRight');
  await game.button('Next level').click();
  await game.press('ArrowRight');

  await game.page.reload();
  await game.button('Go on').waitFor();
  expect(await game.page.locator('body').innerText()).not.toContain('begun with other levels');
});
