// What the page says must be true, and input must reach only what it was meant for.
import { expect, test } from 'vitest';
import { nextFrame, placeOf } from './chromium.js';
import { openGame, template } from './support.js';

const ZOMBIE = { x: 3, y: 1 };
const NEIGHBOUR = { x: 1, y: 0 };
const DOUBLE_CLICK_GAP_MS = 60;

const AILMENTS = `entities:
  poisoned:
    components: { Name: { text: Poisoned }, Status: { turns: 3 }, On: { turn: { burn: { damage: 1 } } } }
  barbarian: { components: { Resistance: { to: [fire] } } }
  greataxe: { components: { On: { hit: { venom: { apply: poisoned, to: other } } } } }
  zombie: { components: { Health: { max: 60 }, Boss: {} } }`;

/** The first two heroes start beside the zombie. */
const FILES = {
  'arena.txt': 'DUNGEON\n1:4,3;D:3,1:0;Z:1,2:1;D:1,4:2\n2:3,3;D:3,2:1;L:1,2:1',
  'ailments.yaml': AILMENTS,
  'frail.yaml': 'entities: { zombie: { components: { Health: { max: 1 }, Boss: {} } } }',
};

const adventure = (party) => openGame(['classes', '--party', party, '--seed', '1']);
const arena = (party, ...flags) =>
  openGame(['classes', 'arena.txt', '--party', party, '--seed', '1', ...flags], { files: FILES });
const commandsOf = async (game, ...flags) => (await game.verify(...flags)).commands;

/** The red, green and blue of a cell's floor, between its border and any figure. */
async function colorOf(page, cell) {
  const [x, y] = await placeOf(page, cell);
  return page.locator('canvas').evaluate(
    (canvas, [x, y]) => {
      const { left, top } = canvas.getBoundingClientRect();
      const inset = 0.4 * Number(canvas.dataset.grid.split(' ')[2]);
      // Reading the board's own canvas would slow it down, and make the browser warn.
      const pen = new OffscreenCanvas(1, 1).getContext('2d');
      pen.drawImage(canvas, Math.round(left - x + inset), Math.round(top - y + inset));
      return [...pen.getImageData(0, 0, 1, 1).data];
    },
    [x, y],
  );
}

/** Sends a key event that Playwright's keyboard cannot make. */
function sendKey(page, init) {
  return page.locator('canvas').dispatchEvent('keydown', { bubbles: true, cancelable: true, ...init });
}

test('a refusal hides no warning, and friendly fire has figures and a colour of its own', async () => {
  const game = await arena('B,W');
  await game.hover(NEIGHBOUR);
  await game.type('dance');
  await game.sees(/\w/, '.prompt [role=alert]');
  await game.hover({ x: 3, y: 2 });
  await game.sees(/^$/, '.prompt [role=alert]');
  await game.hover(NEIGHBOUR);
  await game.press('u');
  await game.sees(/nothing to undo.*Also hits Wizard! \(\d+ to \d+/s, '.prompt');
  const [, , allyBlue] = await colorOf(game.page, { x: 1, y: 1 });
  const [, , otherBlue] = await colorOf(game.page, NEIGHBOUR);
  expect(allyBlue).toBeGreaterThan(otherBlue + 25);
});

test('the line says what a click would do after a foe has moved from under the mouse', async () => {
  const game = await adventure('B');
  await game.hover(ZOMBIE);
  await game.sees('Zombie 1', '.prompt');
  await game.type('use B HAXE');
  await game.sees(/Zombie 1 moves/, '[role=log]');
  await game.sees('Walk to 2,4', '.prompt');
});

test('the line follows the cell under the mouse when the view scrolls', async () => {
  const wall = '#'.repeat(80);
  const levels = { 'long.xsb': `${wall}\n${'#@'.padEnd(76)}$. #\n${wall}\n` };
  const game = await openGame([template('sokoban'), 'long.xsb', '--level', '1'], { files: levels });
  const [mouseX] = await placeOf(game.page, { x: 22, y: 1 });
  await game.hover({ x: 22, y: 1 });
  await game.press(...Array(30).fill('ArrowRight'));
  const [[heroX], [nextX]] = [
    await placeOf(game.page, { x: 31, y: 1 }),
    await placeOf(game.page, { x: 32, y: 1 }),
  ];
  const steps = Math.round((mouseX - heroX) / (nextX - heroX));
  expect(steps).toBeGreaterThan(1);
  await game.sees(new RegExp(`\\D${steps} steps`), '.prompt');
});

test('a double click in a dialog does not click the board behind it', async () => {
  const game = await adventure('B');
  const { mouse } = game.page;
  await game.press('i');
  const row = await game.page
    .getByRole('dialog')
    .getByRole('button', { name: /Handaxe/ })
    .boundingBox();
  const [x] = await placeOf(game.page, { x: 2, y: 2 });
  const y = row.y + row.height / 2;
  await mouse.move(x, y);
  await mouse.dblclick(x, y, { delay: DOUBLE_CLICK_GAP_MS });
  expect(await commandsOf(game)).toEqual(['use B HAXE']);
});

test('keys take on no new meaning at an ending, and a held Enter does not dismiss it', async () => {
  const game = await arena('B', '--mod', 'frail.yaml');
  const { page } = game;
  await game.press('n', 'Enter');
  const ending = page.getByRole('region', { name: 'Ending' });
  await ending.waitFor();
  await game.press('n');
  await expect.poll(() => page.evaluate(() => document.activeElement.textContent)).toBe('Play again');
  await page.locator('canvas').focus();
  await page.keyboard.down('Enter');
  await game.button('Play again').focus();
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await nextFrame(page);
  expect(await ending.count()).toBe(1);
  await game.press('Enter');
  await ending.waitFor({ state: 'detached' });
});

test("digits choose rows, the number pad needs no Num Lock, and the browser's keys are not offered", async () => {
  const game = await openGame([template('roguelike'), '--seed', '1']);
  await sendKey(game.page, { key: 'PageDown', code: 'Numpad3' });
  await sendKey(game.page, { key: 'Home', code: 'Numpad7' });
  await game.press('d', '1', '?');
  await game.sees('Commands', 'dialog');
  expect(await game.page.getByRole('dialog').innerText()).not.toMatch(/Ctrl-[nqr]/i);
  await game.press('Escape');
  const commands = await commandsOf(game, '--game', template('roguelike'));
  expect(commands).toEqual(['move down-right', 'move up-left', 'drop healing']);
});

test('a hint is in words, chooses its hero and is marked on the board until the game changes', async () => {
  const game = await adventure('W,B,R');
  const { page } = game;
  await game.press('h');
  await game.sees(/Hint: (Wizard|Barbarian|Rogue): (Equip|Walk to|Attack) /, '[role=log]');
  const [, hero] = (await page.getByRole('log').innerText()).match(/Hint: (\w+)/);
  await game.sees(hero, '.row[aria-current]');

  const puzzle = await openGame([template('sokoban'), '--level', '1']);
  const blue = async () => (await colorOf(puzzle.page, { x: 2, y: 2 }))[2];
  const plain = await blue();
  await puzzle.press('h');
  await puzzle.sees('Hint: Move right', '[role=log]');
  expect(await blue()).toBeGreaterThan(plain + 15);
  await puzzle.press('ArrowUp', 'ArrowDown');
  await expect.poll(blue).toBeLessThan(plain + 15);
});

test('a hint for a squad names the unit that is to act', async () => {
  const game = await openGame([template('tactics'), '--seed', '1']);
  if (await game.button('Start a new game').isVisible()) await game.button('Start a new game').click();
  await game.button('Continue').click();
  for (let step = 0; step < 4; step++) await game.press('h', 'g');
  const hints = (await game.page.getByRole('log').innerText()).match(/Hint: .*/g);
  expect(hints).toEqual(
    Array(4).fill(expect.stringMatching(/^Hint: (Ram|Mortar|Winch): (Move to \d,\d|Fire on \w+)$/)),
  );
});

test('undone lines are marked, after a reload and in a replay too, and an undone roll is said to come again', async () => {
  const game = await arena('B');
  const struck = () => game.page.locator('[role=log] s').allInnerTexts();
  await game.press('n', 'Enter');
  await game.sees(/Greataxe deals/, '[role=log]');
  await game.reloadAndGoOn();
  await game.press('u');
  await game.sees(/undone\. The same action will get the same rolls/, '[role=log]');
  const lines = await struck();
  expect(lines[0]).toContain('Greataxe deals');

  await game.open(await game.download('recording'));
  await game.sees(/Step 0 of \d+\b(?!…)/, '.prompt');
  await game.press('End');
  await expect.poll(struck).toEqual(lines);
  await game.button('Back').click();
  await expect.poll(struck).toEqual([]);
});

test('statuses, resistances and a lone boss are worded plainly, and a card says what a status does', async () => {
  const game = await arena('B', '--mod', 'ailments.yaml');
  await game.sees('Greataxe; resists Fire', '.stage-panels');
  await game.press('n', 'Enter');
  await game.sees(
    /Zombie gains the status Poisoned for 3 turns.*Zombie takes 1 from the status Poisoned/s,
    '[role=log]',
  );
  await game.sees(/Poisoned, \d turns left\s+Each turn: 1 damage/, '.stage-examined');
  expect(await game.page.locator('.stage').innerText()).not.toContain('Zombie 1');
});

test('an unfinished level is offered by its title, and a legend says which switch is on', async () => {
  const kong = await openGame(['kong', '--level', '1']);
  await kong.press('ArrowLeft');
  await kong.page.waitForTimeout(500);
  await kong.page.reload();
  await kong.sees('Level 01 pizzeria', '.offer');

  const types = ['player', 'boulder', 'switch', 'switch', 'exit'];
  const entities = types.map((type, x) => ({ type, x, y: 0 }));
  const dungeon = { 'switches.json': JSON.stringify({ entities, 'goal-condition': { goal: 'exit' } }) };
  const mania = await openGame(['mania', 'switches.json'], { files: dungeon });
  if (await mania.button('Start a new game').isVisible()) await mania.button('Start a new game').click();
  await mania.press('ArrowRight', 'm');
  await mania.sees(/Boulder \(on a switch\).*Switch\s.*Switch \(on\)/s, 'dialog');
});
