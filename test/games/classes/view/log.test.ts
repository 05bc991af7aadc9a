import { describe, expect, it } from 'vitest';
import { sceneOf } from '../../../../src/game/scene/render.js';
import { classes } from '../../../../src/games/classes/definition.js';
import { exampleMod, tweak } from '../scenario.js';
import { openScreen } from './open-screen.js';
import { LARGE, open } from './support.js';

const roomWith = (things) => `DUNGEON\n1:4,3;D:3,1:0;${things}`;
const POTIONS = tweak('barbarian', { Inventory: { startsWith: [{ item: 'normal_health_potion' }] } });

/** The screen after one typed command, whose dice fall as given. */
async function after(command, draws, options) {
  const screen = await open({ party: 'B', ...LARGE, ...options });
  screen.rig(...draws);
  await screen.press(`:${command}`, 'enter');
  return screen.text();
}

describe('the log', () => {
  it.each([
    [3, {}, 'deals 7 (rolled 3 + 4). Zombie 1 takes 6 (7 - 1 armor).'],
    [11, { Health: { max: 6 } }, 'deals 15 (rolled 11 + 4). Zombie 1 takes 14 (15 - 1 armor) and falls.'],
    [11, { Resistance: { to: ['physical'] } }, 'Zombie 1 takes 6 (15 - 8 resisted - 1 armor).'],
    [1, { Stats: { armor: 9 } }, "Zombie 1's armor stops it."],
    [1, { Stats: { armor: 0 } }, 'Zombie 1 takes 5.'],
  ])('gives the sum of a blow with a roll of %i', async (roll, zombie, sentence) => {
    expect(await after('attack B 1,2', [roll], { mods: [tweak('zombie', zombie)] })).toContain(sentence);
  });

  it.each([
    [4, 'takes 2 (7 - 1 armor - 4 spared) from Barbarian.'],
    [9, 'takes 0 (7 - 1 armor - 6 spared) from Barbarian.'],
    [-2, 'takes 8 (7 - 1 armor + 2 extra) from Barbarian.'],
  ])('tells of a blow that an effect reduces by %i', async (reduce, sentence) => {
    const mods = [tweak('zombie', { On: { incoming: { shield: { reduce } } } })];
    const text = await after('attack B 1,2', [3], { mods });
    expect(text).toContain('deals 7 (rolled 3 + 4).');
    expect(text).toContain(sentence);
  });

  it("puts a weapon's formula into words", async () => {
    const mods = [tweak('greataxe', { Weapon: { damage: '1d4 + self.Health.current' } })];
    expect(await after('item GAXE', [], { mods })).toContain("1d4 + the wielder's health");
  });

  it('tells of a potion in its own voice, and never of 0 health', async () => {
    const hurt = tweak('barbarian', { Health: { current: 10 } });
    expect(await after('use B NHEP', [4, 4], { mods: [POTIONS, hurt] })).toContain(
      'Barbarian uses Normal Health Potion and regains 3 health.',
    );
    expect(await after('use B NHEP', [], { mods: [POTIONS] })).toContain(
      'Barbarian uses Normal Health Potion, but is unhurt already.',
    );
  });

  it('tells of a hazard in its own voice', async () => {
    const options = { dungeon: roomWith('F:1,2'), mods: [exampleMod('fittings.yaml')] };
    expect(await after('move B 1,1', [2], options)).toContain('Barbarian takes 2 from Brazier.');
  });

  it.each([
    [0, 5, 'The lock gives way.'],
    [9, 8, 'The lock gives way (rolled 8, needed 8).'],
    [9, 7, 'The lock holds (rolled 7, needed 8).'],
  ])('tells of a lock of %i and a roll of %i', async (difficulty, roll, sentence) => {
    const dungeon = roomWith(`T:1,1:${Math.max(1, difficulty)},ARRW,3`);
    expect(await after('loot B 1,1', [roll], { dungeon })).toContain(sentence);
  });

  it('says why an effect has happened', async () => {
    const venom = `entities:
      poison: { components: { Name: { text: Poison }, Status: { turns: 1 }, On: { turn: { burn: { damage: 2 } } } } }
      greataxe: { components: { On: { hit: { venom: { apply: poison, to: other } } } } }`;
    const text = await after('attack B 1,2', [1], { mods: [venom] });
    expect(text).toContain('Zombie 1 gains the status Poison for 1 turn, from Greataxe.');
    expect(text).toContain('Zombie 1 takes 2 from the status Poison.');
    expect(text).toContain('Zombie 1 loses the status Poison.');
  });

  it('has sums that add up, and nothing of the line prompt, through a whole adventure', async () => {
    const screen = await openScreen({ party: 'WBR', seed: 7 });
    await screen.close();
    const { session } = screen.host;
    const lines = [];
    while (session.game.status === 'playing') {
      const { events } = session.step(classes.bot(session.game).command);
      lines.push(...classes.view.log(session.game, events).map(({ text }) => text));
    }
    const sums = [...lines.join('\n').matchAll(/(\d+) \((?:rolled )?(\d+(?: [+-] \d+[ a-z]*?)+)\)/g)];
    expect(sums.length).toBeGreaterThan(40);
    for (const [sentence, total, terms] of sums) {
      const figures = terms.match(/(- )?\d+/g).map((term) => Number(term.replace(' ', '')));
      expect(
        figures.reduce((sum, figure) => sum + figure),
        sentence,
      ).toBe(Number(total));
    }
    expect(lines.filter((line) => /[["*]|regenerates| 0 health|needed -/.test(line))).toEqual([]);
  });
});

it('cues the enemies one after another', async () => {
  const screen = await openScreen({ party: 'B', dungeon: roomWith('Z:1,1:1;Z:1,2:2') });
  await screen.close();
  const { session } = screen.host;
  const [hero, first, second] = ['B', 'Z1', 'Z2'].map((label) => Number(screen.entity(label).id));
  screen.rig(1, 4, 1, 3);
  const { events } = session.step('move B 2,2');
  expect(sceneOf(classes, session, undefined, events).cues).toEqual([
    { kind: 'move', entity: hero, to: { x: 1, y: 1 } },
    { kind: 'strike', entity: first, cells: [{ x: 1, y: 1 }] },
    { kind: 'health', entity: hero, amount: -2 },
    { kind: 'strike', entity: second, cells: [{ x: 1, y: 1 }] },
    { kind: 'health', entity: hero, amount: -1 },
  ]);
});
