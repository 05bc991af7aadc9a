import { describe, expect, it } from 'vitest';
import { ROOT, read, run } from '../../../support/programs.js';
import { openScreen } from '../view/open-screen.js';
import { hintFor, startGame } from './support.js';

const FIRST_HINT = hintFor(startGame());
const play = (input, ...flags) =>
  run('undercroft', ['play', '--party', 'W,B,R', '--seed', '1', ...flags], { input }).stdout;

describe('hint and auto', () => {
  it('work at the line prompt, where auto prints what the typed command would', () => {
    const printed = play('HINT\nauto now\n auto \n');
    expect(printed).toContain(`** Hint: ${FIRST_HINT} (to fight Zombie 1)\n`);
    expect(printed).toContain('!! auto takes no parameters.\n');
    expect(play(`${FIRST_HINT}\n`).endsWith(printed.split(/\*\* Auto: .*\n/)[1])).toBe(true);
  });

  it('work under --json, where auto takes one action and can play a whole game', () => {
    const lines = play(`hint\n${'auto\n'.repeat(300)}`, '--json')
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(lines.slice(0, 4).map(({ actionsTaken }) => actionsTaken)).toEqual([0, 0, 1, 2]);
    expect(lines[1].events).toMatchObject([{ type: 'message', key: 'hint', command: FIRST_HINT }]);
    expect(lines[2].events[0]).toMatchObject({ key: 'auto', command: FIRST_HINT });
    expect(lines.at(-1).error.kind).toBe('GameOver');
  });

  it('work on the full screen, by key and by name', async () => {
    const terminal = await openScreen({ party: 'WBR' });
    const actions = () => terminal.game().actionsTaken;
    await terminal.press('h');
    const [, advice] = terminal.text().match(/Hint: (\w+: (?:Equip|Walk to|Attack) \S+)/);
    expect(actions()).toBe(0);
    await terminal.press('g');
    expect([terminal.text().includes(`Auto: ${advice}`), actions()]).toEqual([true, 1]);
    await terminal.press(':', 'auto', 'enter');
    expect(actions()).toBe(2);
    await terminal.close();
  });

  it('are taken by Enter, whatever the action is', async () => {
    const [byEnter, byAuto] = [
      await openScreen({ party: 'WBR', seed: 7 }),
      await openScreen({ party: 'WBR', seed: 7 }),
    ];
    for (let action = 0; action < 25; action++) {
      await byEnter.press('h', 'enter');
      await byAuto.press('g');
      expect(byEnter.game()).toEqual(byAuto.game());
    }
    expect(byEnter.game().actionsTaken).toBe(25);
    await Promise.all([byEnter.close(), byAuto.close()]);
  });

  it('are no part of a2', () => {
    const files = ['dungeon_config.txt', 'story_config.txt'].map((name) => `${ROOT}/configs/${name}`);
    const { stdout } = run('a2', files, { input: '1\nAda\nW\nhint\nauto\n' });
    expect(stdout.match(/That is not a command/g)).toHaveLength(2);
    expect(read(ROOT, 'dist/undercroft.cjs')).toContain('function bestPrecaution');
    expect(read(ROOT, 'dist', 'a2.cjs')).not.toMatch(/bestPrecaution|wastedHealing/);
  });
});
