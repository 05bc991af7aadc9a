import { describe, expect, test } from 'vitest';
import { open } from './view-support.js';

const SHIFT_RIGHT = '\x1b[1;2C';
const SHIFT_DOWN = '\x1b[1;2B';

const SPIKES = {
  legend: { '^': 'spikes' },
  mods: [{ entities: { spikes: { components: { Glyph: { char: 'x' }, Hazard: { damage: 2, reach: 0 } } } } }],
};

test('the panels and the log follow a battle, which can be undone', async () => {
  const terminal = await open('@S>', {
    has: ['sword', 'wood', 'wood', 'treasure'],
    goal: { goal: 'AND', subgoals: ['enemies', 'exit'] },
  });
  const row = terminal.lines().findIndex((line) => /@ +S +>/.test(line));
  expect(terminal.cell(terminal.lines()[row].indexOf('S'), row).getFgColor()).toBe(1);
  const text = await terminal.after('right');
  for (const part of ['17/20', 'Sword 6/7', 'Wood x2', '✓ Beat all enemies', ') Shield']) {
    expect(text).toContain(part);
  }
  expect(text).toContain('You hit the spider for 40 (none left).');
  expect(text).toContain('The spider hits you for 3 (20 → 17).');
  expect(await terminal.after('right')).toContain('You have won.');
  expect(await terminal.after('u', 'u')).toContain('Sword 7/7');
});

test('keys use, build, interact and rewind', async () => {
  const { after } = await open('@....M', {
    has: ['invisibility_potion', 'wood', 'wood', 'treasure', 'treasure', 'time_turner'],
  });
  expect(await after('i', 'enter')).toMatch(/Invisibility +14 ticks/);
  expect(await after('i')).toContain('You carry no potion and no bomb.');
  expect(await after('b', '1')).toContain('Shield 5/5');
  expect(await after('e', 'enter')).toContain('The mercenary is out of range');
  expect(await after('escape', '6', '6', '6', 'e', 'enter')).toContain('M+');
  expect(await after('r', 'down', 'enter')).toContain('from tick 4 to tick 0');
});

test('the view scrolls with the player, on a small terminal too', async () => {
  const terminal = await open(`@${'.'.repeat(58)}$`, { size: { columns: 64, rows: 20 } });
  expect(terminal.text()).not.toContain('$');
  expect(await terminal.after(...Array(55).fill('right'))).toMatch(/←.*@ · · · \$/);
});

test('an enemy that strays beyond the bounds is still drawn', async () => {
  const terminal = await open('@.S');
  await terminal.press(' ');
  const rowOf = (mark) => terminal.lines().findIndex((line) => mark.test(line));
  expect(rowOf(/^│ +S /)).toBeGreaterThan(0);
  expect(rowOf(/^│ +S /)).toBeLessThan(rowOf(/@ +· +·/));
});

test('a command can be typed and completed, and a save loaded', async () => {
  const { after } = await open('@.');
  expect(await after(':', 'mo', 'tab', 'r', 'tab', 'enter', 's', 'one', 'enter', ' ')).toContain('tick 2');
  expect(await after('l', 'tab', 'enter')).toContain('tick 1');
});

test('the commands of the line prompt can be typed too', async () => {
  const { after } = await open('@.$');
  const typed = (command) => after(':', ...command, 'enter');
  expect(await typed('legend')).toContain('Marks on this map');
  await after('escape');
  expect(await typed('mvoe up')).toContain('unknown command "mvoe"; did you mean "move"?');
  expect(await typed('new armory')).toContain('"armory"; did you mean "armoury"?');
  expect(await typed('new armoury hard')).toContain('armoury (hard)');
});

test('the menu says what each dungeon is, and has a new maze each time', async () => {
  const terminal = await open('@.', { isChosen: false });
  expect(terminal.text()).toMatch(/cellar.*Keys, boulders.*Wires, logic and bombs.*new maze/s);
  const first = await terminal.after('up', 'right', 'enter');
  const { entities } = terminal.state();
  expect(first).toMatch(/maze \(hard\).*10\/10/s);
  expect(await terminal.after('n', 'escape')).toBe(first);
  await terminal.after(':', ...'new maze hard', 'enter');
  expect(terminal.state().entities).not.toEqual(entities);
});

test('walls are solid blocks, and a large window has larger cells', async () => {
  const wallOn = async (size) => (await open(`${'#'.repeat(20)}|#@.$`, { size })).text().match(/█{30,}/)[0];
  expect(await wallOn({ columns: 80, rows: 24 })).toHaveLength(40);
  expect((await wallOn({ columns: 180, rows: 50 })).length).toBeGreaterThanOrEqual(80);
});

describe('travel', () => {
  test('one Enter walks round a hazard, a portal and a boulder, and one undo takes it back', async () => {
    const terminal = await open('##########|#@.^.P.O$#|#........#|#P########', SPIKES);
    await terminal.after('x');
    expect(await terminal.after('tab', 'tab', 'tab', 'tab')).toContain('Walk to the treasure');
    await terminal.after('enter');
    expect(terminal.state()).toMatchObject({ inventory: [{ type: 'treasure' }] });
    expect(terminal.text()).toContain('20/20');
    await terminal.after('u');
    expect(terminal.state().tick).toBe(0);
  });

  test('it stops when an enemy comes near', async () => {
    const terminal = await open('@..........M');
    expect(await terminal.after('x', 'enter')).toContain('You stop');
    expect(terminal.text()).toContain('20/20');
  });

  test('Enter on a far spawner walks up and destroys it', async () => {
    const { after } = await open('@....&', { has: ['sword'] });
    expect(await after('x', 'enter')).toContain('The spawner is destroyed.');
  });

  test('a run follows a corridor to a fork, by Shift or by g', async () => {
    const terminal = await open('########|#@..####|###.#.##|###....#|########');
    await terminal.after(SHIFT_RIGHT);
    expect(terminal.place()).toEqual([5, 3]);
    await terminal.after('u', 'g', 'right');
    expect(terminal.place()).toEqual([5, 3]);
    expect(await terminal.after(SHIFT_DOWN)).toContain('Something is in the way.');
  });

  test.each([
    ['on an item', '@..$..', 3],
    ['before a boulder', '@...O.', 3],
    ['before a hazard', '@..^..', 2],
    ['before a portal', '@..P..P', 2],
    ['before the exit', '@...>', 3],
    ['beside a thing', '@.....|..k...', 2],
  ])('a run stops %s', async (_, drawing, x) => {
    const terminal = await open(drawing, SPIKES);
    await terminal.after(SHIFT_RIGHT);
    expect(terminal.place()).toEqual([x, 0]);
  });
});

test('pointing at an enemy shows its figures, gear and cost, and Enter bribes it', async () => {
  const armoured = {
    entities: { mercenary: { components: { Inventory: { startsWith: [{ item: 'armour' }] } } } },
  };
  const { after } = await open('@.M', { has: ['treasure', 'sword'], mods: [armoured] });
  const text = await after('x');
  for (const part of ['costs 9 health', '18/18', 'Armour 7/7', 'Bribe the mercenary']) {
    expect(text).toContain(part);
  }
  expect(await after('enter')).toContain('The mercenary joins you.');
});

test('a status shows its ticks, and the log says what it does and why', async () => {
  const entities = {
    poison: {
      components: { Name: { text: 'Poison' }, Status: { turns: 3 }, On: { turn: { sting: { damage: 1 } } } },
    },
    spider: { components: { On: { hit: { venom: { apply: 'poison', to: 'other' } } } } },
  };
  const { after } = await open('@S.', { mods: [{ entities }], size: { columns: 120, rows: 40 } });
  expect(await after('x')).toContain('costs 3 health, and may bring poison');
  expect(await after('v')).toMatch(/On a hit: .*poison/i);
  const text = await after('escape', 'enter');
  expect(text).toContain("You get poison for 3 ticks, from the spider's venom.");
  expect(text).toMatch(/Poison +3 ticks/);
  expect(await after(' ')).toContain('You lose 1 (17 → 16), from your poison.');
});

test('a level that starts again says its goal again', async () => {
  const { after } = await open('@.>', { goal: { goal: 'exit' } });
  const text = await after('right', ':', 'restart', 'enter');
  expect(text.match(/Goal: reach the exit/g)).toHaveLength(2);
});
