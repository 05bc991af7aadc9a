import { expect, test } from 'vitest';
import { folder } from '../../../support/programs.js';
import { DUNGEON, openWorkbench, templateFiles } from './support.js';

test('a reload keeps the seed, the level, the moves and the painted map', async () => {
  const { page, tab, sees, command } = await openWorkbench(folder(templateFiles('sokoban')));
  const [seed, map] = [page.getByLabel('Seed'), page.getByLabel('The map to paint')];
  await seed.fill('77');
  await seed.press('Enter');
  await tab('Paint');
  await map.selectOption('1');
  await sees('.player', /Level 2/i);
  await command('move up');
  await sees('.player', /Moves\s+1/);
  await page.reload();
  await sees('.player', /Moves\s+1/);
  await sees('.player', /Level 2/i);
  expect([await seed.inputValue(), await map.inputValue()]).toEqual(['77', '1']);
});

test('the game keeps the keys in a browser that does not focus a clicked button', async () => {
  const blurAsSafariDoes = () =>
    addEventListener('mousedown', (event) => {
      if (!event.target.closest('button')) return;
      event.preventDefault();
      document.activeElement.blur();
    });
  const { page, sees } = await openWorkbench(folder(templateFiles('sokoban')), { before: blurAsSafariDoes });
  await page.locator('.player canvas').press('ArrowUp');
  await sees('.player', /Moves\s+1/);
  await page.locator('.player').getByRole('button', { name: /undo/i }).click();
  await sees('.player', /Moves\s+0/);
  await page.keyboard.press('ArrowUp');
  await sees('.player', /Moves\s+1/);
});

test('the inspector uses the names in the game, and links a blow to its weapon', async () => {
  const content = `game: classes
entities:
  venom:
    components:
      Status: { turns: 9 }
      On: { turn: { burn: { damage: 1 } } }
  zombie:
    components:
      Health: { max: 500 }
      On: { turn: { spit: { to: nearest, within: 9, apply: venom } } }
`;
  const dungeon = DUNGEON.replace('L:1,5:1', 'Z:1,2:1');
  const { page, tab, sees, cell, command } = await openWorkbench(
    folder({ 'dungeon.txt': dungeon, 'a.yaml': content }),
  );
  for (let count = 0; count < 6; count++) await command('use R DAGG');
  await tab('Inspect');
  await sees('.frames', /Damage\s+Wizard\s+hit\s+Effect burn/);
  await page.mouse.click(...(await cell('.inspector', 1, 0)));
  await sees('.entity-title h3', /^Zombie 1$/);
  await page.locator('.event', { hasText: 'weapon Dagger' }).getByRole('button').click();
  await sees('.cm-activeLine', 'dagger:');
});
