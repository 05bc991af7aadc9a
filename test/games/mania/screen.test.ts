import { expect, onTestFinished, test, vi } from 'vitest';
import { stringify } from 'yaml';
import { PlayHost } from '../../../src/cli/play-host.js';
import { orThrow } from '../../../src/content/problems.js';
import { mania } from '../../../src/games/mania/definition.js';
import { ManiaScreen } from '../../../src/games/mania/screen/mania-screen.js';
import { rulesFor } from '../../../src/session/library.js';
import { folder } from '../../support/programs.js';
import { openTerminal } from '../../support/terminal.js';
import { carrying, dungeonOf } from './support.js';

async function open(drawing, { has = [], goal = undefined, isChosen = true, size = {} } = {}) {
  vi.stubEnv('XDG_DATA_HOME', folder());
  const mod = { game: 'mania', settings: { spiderChance: 0 }, ...carrying('player', ...has) };
  const rules = rulesFor(mania, { mods: [stringify(mod)] });
  const files = [{ path: 'test.json', text: dungeonOf(drawing, { goal }) }];
  const level = orThrow((problems) => mania.readLevel(files, rules, problems));
  const host = new PlayHost(mania, { rules, files, level, seed: 1, options: { mode: 'standard' } }, isChosen);
  const terminal = await openTerminal(new ManiaScreen(host), size);
  onTestFinished(() => terminal.close());
  return terminal;
}

const after = async (terminal, ...keys) => {
  await terminal.press(...keys);
  return terminal.text();
};

test('the panels and the log follow a battle, which can be undone', async () => {
  const terminal = await open('@S>', {
    has: ['sword', 'wood', 'wood', 'treasure'],
    goal: { goal: 'AND', subgoals: ['enemies', 'exit'] },
  });
  const row = terminal.lines().findIndex((line) => line.includes('@ S >'));
  expect(terminal.cell(terminal.lines()[row].indexOf('S'), row).getFgColor()).toBe(1);
  const text = await after(terminal, 'right');
  for (const part of [
    '17/20',
    'Sword 6/7',
    'Wood x2',
    '✓ Beat all enemies',
    '│ shield',
    'Player hits Spider for 40',
  ]) {
    expect(text).toContain(part);
  }
  expect(await after(terminal, 'right')).toContain('You have won.');
  expect(await after(terminal, 'u', 'u')).toContain('Sword 7/7');
});

test('keys use, build, interact and rewind', async () => {
  const terminal = await open('@....M', {
    has: ['invisibility_potion', 'wood', 'wood', 'treasure', 'treasure', 'time_turner'],
  });
  expect(await after(terminal, 'i', 'enter')).toContain('invisibility 14');
  expect(await after(terminal, 'i')).toContain('You carry no potion and no bomb.');
  expect(await after(terminal, 'b', '1')).toContain('Shield 5/5');
  expect(await after(terminal, 'e', 'enter')).toContain('is out of range');
  expect(await after(terminal, 'right', 'right', 'right', 'e', 'enter')).toContain('M+');
  expect(await after(terminal, 'r', 'down', 'enter')).toContain('from tick 4 to tick 0');
});

test('the view scrolls with the player, on the smallest terminal too', async () => {
  const terminal = await open(`@${'.'.repeat(58)}$`, { size: { columns: 64, rows: 20 } });
  expect(terminal.text()).not.toContain('$');
  expect(await after(terminal, ...Array(55).fill('right'))).toMatch(/← .*@ · · · \$/);
});

test('an enemy that strays beyond the bounds is still drawn', async () => {
  const terminal = await open('@.S');
  await terminal.press(' ');
  const rowOf = (mark) => terminal.lines().findIndex((line) => line.includes(mark));
  expect(rowOf(' S ')).toBe(rowOf('@ · · ') - 1);
});

test('a command can be typed and completed, and a save loaded', async () => {
  const terminal = await open('@.');
  expect(await after(terminal, ':', 'mo', 'tab', 'r', 'tab', 'enter', 's', 'one', 'enter', ' ')).toContain(
    'tick 2',
  );
  expect(await after(terminal, 'l', 'tab', 'enter')).toContain('tick 1');
});

test('the menu offers the dungeons, the modes and a new maze each time', async () => {
  const terminal = await open('@.', { isChosen: false });
  expect(terminal.text()).toMatch(/cellar.*new maze.*\[standard\]/s);
  const first = await after(terminal, 'up', 'right', 'enter');
  expect(first).toMatch(/maze \(hard\).*10\/10/s);
  expect(await after(terminal, 'n', 'escape')).toBe(first);
  expect(await after(terminal, 'n', 'enter')).not.toBe(first);
});

test('the commands of the line prompt can be typed too', async () => {
  const terminal = await open('@.$');
  const typed = (command) => after(terminal, ':', ...command, 'enter');
  expect(await typed('legend')).toContain('Marks on this map');
  await terminal.press('escape');
  expect(await typed('sav x')).toContain('unknown command "sav"; did you mean "save"?');
  expect(await typed('new armory')).toContain('unknown dungeon "armory"');
  expect(await typed('new armoury hard')).toContain('armoury (hard)');
});
