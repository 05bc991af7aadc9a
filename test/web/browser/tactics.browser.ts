import { join } from 'node:path';
import { test } from 'vitest';
import { ROOT, run } from '../../support/programs.js';
import { openInFrame } from './framed.js';

const TACTICS = join(ROOT, 'examples/tactics');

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
  const { page, click, clickCell, sees } = await openInFrame([TACTICS, '--seed', '1']);

  await click('Start a new game');
  await sees('Something under the sand');
  await page.keyboard.press('Enter');
  const commands = firstMission();
  for (const { name, cells } of commands) {
    if (name === 'end') await page.keyboard.press('e');
    for (const cell of cells) await clickCell(cell);
  }
  await click(/Heavy shells/);
  await sees('Round 1 of 5: The pump station');
  await page.keyboard.press('e');
  await sees('Round 2 of 5');

  await page.reload();
  await sees(`Solved in ${commands.length} moves`);
  await click('Go on');
  await sees('Round 2 of 5: The pump station');
  await page.keyboard.press('r');
  await sees('Round 1 of 5: The pump station');
  await page.keyboard.press('u');
  await sees('Round 2 of 5');
}, 120_000);
