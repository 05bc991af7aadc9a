import { describe, expect, it } from 'vitest';
import { InputError } from '../../src/content/problems.js';
import { crypt, walled } from './crypt.js';
import { hostOf, openShell } from './support.js';

const ROOM = walled('@..');
const choice = (label) => ({
  value: label.toLowerCase(),
  label,
  summary: `About ${label}`,
  details: [{ text: `${label}'s gear` }],
});
const PARTY = {
  title: 'Party',
  choices: ['Monk', 'Thief', 'Witch'].map(choice),
  most: 2,
  initial: [],
  longestName: 5,
};
const PLACE = { title: 'Place', choices: ['Cave', 'Tower', 'Void'].map(choice), most: 1, initial: [] };
const MODE = { title: 'Mode', choices: ['Easy', 'Hard'].map(choice), most: 1, initial: ['hard'] };

async function openMenu(...questions) {
  const chosen = [];
  const startMenu = ({ options }) => ({
    intro: ['Once upon a time.'],
    questions,
    isSettled: false,
    choose(picks) {
      if (picks[0][0].value === 'void') throw new InputError('Nothing is there.');
      chosen.push(picks.map((list) => list.map(({ value, name }) => (name ? `${value} ${name}` : value))));
      return { options };
    },
  });
  return { ...(await openShell(crypt(ROOM, { startMenu }), { columns: 64, rows: 20 })), chosen };
}

describe('the start menu', () => {
  it('takes several picks, each with a name of its own', async () => {
    const screen = await openMenu(PARTY);
    expect(screen.text()).toMatch(/Once upon a time[\s\S]*About Witch[\s\S]*Monk's gear/);
    await screen.press('up', 'enter');
    expect(screen.text()).toContain('Pick at least one first.');
    await screen.press('1', 'Quentin', 'enter');
    expect(screen.text()).toContain('at most 5 characters');
    await screen.press('\x15', 'Thief', 'enter', 'enter', 'enter');
    expect(screen.text()).toContain('That name is taken.');
    await screen.press('Q', 'enter', '3');
    expect(screen.text()).toContain('No more than 2');
    await screen.press('down', 'enter');
    expect(screen.chosen).toEqual([[['monk Thief', 'thief Q']]]);
    await screen.close();
  });

  it('asks a second question on the same page, and stays open if the picks will not do', async () => {
    const screen = await openMenu(PLACE, MODE);
    await screen.press('3');
    expect(screen.text()).toMatch(/\[Hard\][\s\S]*Nothing is there\./);
    await screen.press('up', 'right', 'enter');
    expect(screen.chosen).toEqual([[['tower'], ['easy']]]);
    await screen.close();
  });

  it('comes again for a new game, and goes back to the old one', async () => {
    const screen = await openMenu(PLACE, MODE);
    await screen.press('enter', 'n', 'escape');
    expect(screen.text()).toContain('@');
    await screen.press(':', 'new towr', 'enter');
    expect(screen.text()).toContain('did you mean "tower"?');
    await screen.press(':', 'new Tower', 'enter');
    expect(screen.chosen.map(String)).toEqual(['cave,hard', 'tower,hard']);
    await screen.close();
  });
});

describe('the offer to go on', () => {
  it.each([
    ['is taken by Enter', undefined, 'enter', { resumed: true, begun: false }],
    ['is declined by Enter if there is a caveat', 'Another seed.', 'enter', { resumed: false, begun: true }],
    ['is left by q', undefined, 'q', { resumed: false, begun: false }],
  ])('%s', async (_, caveat, key, expected) => {
    const game = crypt(ROOM);
    const other = hostOf(game);
    const resume = () => other.begin(other.proposal.options);
    const screen = await openShell(game, {
      offer: { summary: 'Room 2', savedAt: 'at noon', caveat, resume },
    });
    expect(screen.text()).toMatch(/Room 2.*\n.*Saved at noon/);
    await screen.press(key);
    expect({ resumed: !!other.session, begun: !!screen.host.session }).toEqual(expected);
    expect(screen.shell.isDone).toBe(key === 'q');
    await screen.close();
  });
});
