import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parseSeed } from '../../src/node/seed.js';
import { folder, ROOT, read, run, start } from '../support/programs.js';

const STORY = join(ROOT, 'configs/story_config.txt');
const ADVENTURE = [join(ROOT, 'configs/dungeon_config.txt'), STORY];

function play(rooms, lines, options = {}) {
  const cwd = folder({ 'dungeon.txt': `DUNGEON\n${rooms}` });
  return run('a2', ['dungeon.txt', STORY], { cwd, input: lines.join('\n'), ...options });
}

describe('a2', () => {
  it('sets up a party, asking again after each wrong answer', () => {
    const input = ['4', ' +2 ', 'Владимирыч', 'x', 'b', 'Владимирыч', 'Elevenchars', '', 'B', 'r', 'quit'];
    const { stdout, status } = run('a2', ADVENTURE, { input: input.join('\r\n') });
    expect(stdout).toContain(`How many players want to join the adventure? (1 to 3)
> Please enter a number of players between 1 and 3.
> \nPlayer 1 what do you wish to be called? (max length 10 characters)
> Владимирыч, please choose a player type:
  [W] Wizard     0/1
  [B] Barbarian  0/1
  [R] Rogue      0/1
> Please enter a letter representing your desired player type (W, B, or R).
> \nPlayer 2 what do you wish to be called? (max length 10 characters)
> Please enter a unique name with not more than 10 characters.
> Please enter a unique name with not more than 10 characters.
> , please choose a player type:
  [W] Wizard     0/1
  [B] Barbarian  1/1
  [R] Rogue      0/1
> This player type is no longer available. Please choose a different player type.
> \n-- Players --------------------------------------
  Player 1: Barbarian [B] "Владимирыч"
  Player 2: Rogue [R] ""
`);
    expect(stdout).toContain(
      ' 1 |   |   |#D2|   |   |\n   +---+---+---+---+---+\n 2 |   |   |   | Z1|   |\n',
    );
    expect(stdout).toContain(
      ' 3 | B | R |   |   |   |\n   +---+---+---+---+---+\n 4 |#D0|   |   |   |   |\n',
    );
    expect([stdout.slice(-3), status]).toEqual(['\n> ', 0]);
  });

  it('refuses a party that would not fit', () => {
    const { stdout } = play('1:3,1;D:1,1:0;L:1,3:1', ['2', '1']);
    expect(stdout).toContain(
      'has space for only 1 player.\nPlease enter a number of players between 1 and 1.\n> \nPlayer 1',
    );
  });

  it('writes the score, asking again for a path that will not do', () => {
    const { stdout, cwd } = play('1:2,1;D:1,1:0', [
      '1',
      'Ada',
      'B',
      'move B 1,1',
      '',
      'no/such.txt',
      ' Score.txt ',
    ]);
    expect(stdout.match(/cannot be written/g)).toHaveLength(2);
    expect(read(cwd, 'Score.txt')).toMatch(
      /^-- Players -+\n {2}Barbarian \[B\] "Ada" survived\.\n.*actions\n\n$/s,
    );
  });

  it('keeps a large room aligned, each letter under its column number', () => {
    const lines = play('1:12,11;D:1,1:0;Z:11,12:10', ['1', 'Ada', 'B']).stdout.split('\n');
    expect(new Set(lines.filter((line) => /[|+]$/.test(line)).map((line) => line.length)).size).toBe(1);
    expect(lines.find((line) => line.includes('Z10|')).indexOf('Z')).toBe(
      lines.find((line) => / 11 +12/.test(line)).indexOf('12'),
    );
  });

  it('has none of the further commands', () => {
    const { stdout } = play('1:2,1;D:1,1:0', ['1', 'Ada', 'B', 'save x', 'undo', 'item DAGG', 'hint']);
    expect(stdout.match(/not a command/g)).toHaveLength(4);
  });

  it('exits with 2 for wrong parameters, and with 3 for the first bad file', () => {
    expect(run('a2', [STORY])).toMatchObject({ status: 2, stdout: 'Error: Wrong number of parameters!\n' });
    expect(run('a2', ['none.txt', 'nor.txt'])).toMatchObject({
      status: 3,
      stdout: 'Error: Invalid file (none.txt)!\n',
    });
    const swapped = run('a2', [ADVENTURE[0], ADVENTURE[0]]);
    expect(swapped.status).toBe(3);
    expect(swapped.stderr).toMatch(/dungeon_config\.txt:1:1: error: .*\n {2}DUNGEON\n {2}\^\n$/);
  });

  it('refuses a file over the limit, even one without end', () => {
    const cwd = folder({ 'huge.txt': 'DUNGEON\n' });
    truncateSync(join(cwd, 'huge.txt'), 17 * 2 ** 20);
    for (const path of ['huge.txt', '/dev/zero']) {
      expect(run('a2', [path, STORY], { cwd }).stderr).toContain('limit of 16 MB');
    }
  });

  it('refuses a line over the limit, and goes on', () => {
    const { stdout, stderr } = play('1:2,1;D:1,1:0', ['1', 'x'.repeat(200_000), 'Ada', 'B']);
    expect(stderr.match(/limit of 64 KB/g)).toHaveLength(1);
    expect(stdout).toContain('Barbarian [B] "Ada"');
  });

  it('shows control characters of a name or a story as symbols', () => {
    const cwd = folder({ 'story.txt': 'STORY\nN_INTRO:\x1b[2J;' });
    const { stdout } = run('a2', [ADVENTURE[0], 'story.txt'], { cwd, input: '1\n\x1b[31m\nB\n' });
    expect(stdout).toMatch(/^\*\* ␛\[2J\n.*"␛\[31m"/s);
    expect(stdout).not.toContain('\x1b');
  });

  it('shows the prompt before it waits on a pipe, and ends quietly on Ctrl-C', async () => {
    const { child, seen, ended, waitFor } = start('a2', ADVENTURE);
    await waitFor('(1 to 3)\n> ');
    child.stdin.write('1\n');
    await waitFor('characters)\n> ');
    child.kill('SIGINT');
    expect([await ended, seen.stderr]).toEqual([{ status: null, signal: 'SIGINT' }, '']);
  });

  it('ends quietly when its reader has seen enough', async () => {
    const { child, seen, ended, waitFor } = start('a2', ADVENTURE);
    await waitFor('> ');
    child.stdout.destroy();
    child.stdin.write('9\n');
    expect([await ended, seen.stderr]).toEqual([{ status: 0, signal: null }, '']);
  });
});

describe('RAND_SEED', () => {
  it.each([
    [' \t+1234', 1234],
    ['4294968530', 1234],
    ['-1', 4294967295],
    ['18446744073709551616', 4294967295],
    ['-18446744073709551615', 1],
    ['', 0],
    ['-', 0],
    ['12 ', undefined],
    ['0x10', undefined],
  ])('%j is %s', (text, seed) => {
    expect(parseSeed(text)).toBe(seed);
  });
});
