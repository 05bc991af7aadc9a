import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { folder, ROOT, run } from '../../support/programs.js';
import { DESKTOP, launch, placeOf } from './chromium.js';

const TACTICS = join(ROOT, 'examples/tactics');
const AROUND =
  '<iframe sandbox="allow-scripts allow-same-origin" src="game.html" width="1200" height="700"></iframe>';

/** The bot's commands for the first mission, each as its name and its cells. */
function firstMission() {
  const { stdout } = run('undercroft', ['play', TACTICS, '--seed', '1', '--json'], {
    input: 'auto\n'.repeat(40),
  });
  const states = stdout
    .trimEnd()
    .split('\n')
    .slice(1)
    .map((line) => JSON.parse(line));
  const commands = states.map(({ events }) => events[0].command.split(' '));
  return commands
    .slice(
      0,
      commands.findIndex(([name]) => name === 'fit'),
    )
    .map(([name, ...words]) => {
      const cells = words
        .map((word) => word.split(','))
        .map(([row, column]) => ({ x: column - 1, y: row - 1 }));
      return { name, cells };
    });
}

test('the tactics template plays in a frame, from its title to its second mission and back after a reload', async () => {
  const cwd = folder({ 'around.html': AROUND });
  const { status, stderr } = run('undercroft', ['export', TACTICS, '--seed', '1', '--out', 'game.html'], {
    cwd,
  });
  expect(status, stderr).toBe(0);
  const browser = await launch();
  onTestFinished(() => browser.close());
  const page = await browser.newPage(DESKTOP);
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  await page.goto(pathToFileURL(join(cwd, 'around.html')).href);
  const frame = () => page.frames()[1];
  const click = (name) => frame().getByRole('button', { name }).first().click();
  const sees = (text) => expect.poll(() => frame().locator('body').innerText()).toMatch(text);

  await click('Start a new game');
  await sees('Something under the sand');
  await page.keyboard.press('Enter');
  const commands = firstMission();
  for (const { name, cells } of commands) {
    if (name === 'end') await page.keyboard.press('e');
    for (const cell of cells) await page.mouse.click(...(await placeOf(frame(), cell)));
  }
  await click(/Heavy shells/);
  await sees('The pump station: round 1 of 5');
  await page.keyboard.press('e');
  await sees('round 2 of 5');

  await page.reload();
  await sees(`Solved in ${commands.length} moves`);
  await click('Go on');
  await sees('The pump station: round 2 of 5');
  await page.keyboard.press('r');
  await sees('The pump station: round 1 of 5');
  await page.keyboard.press('u');
  await sees('round 2 of 5');
  expect(errors).toEqual([]);
}, 120_000);
