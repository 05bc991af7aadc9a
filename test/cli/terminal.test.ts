import { spawn, spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { environment, folder, programPath, read, watch } from '../support/programs.js';

// These need a pseudo-terminal, which util-linux's `script` gives without a native module.
const hasScript = spawnSync('script', ['--version'], { encoding: 'utf8' }).stdout?.includes('util-linux');

const LEAVE_SCREEN = '\x1b[?1049l';
const SAVES = 'data/undercroft/saves/classes';

function openShell(cwd = folder()) {
  const env = environment(cwd, { TERM: 'xterm', PS1: 'ready$ ', SHELL: '/bin/sh' });
  const session = watch(
    spawn('script', ['-qc', 'stty cols 80 rows 24; exec bash --norc', '/dev/null'], { cwd, env }),
  );
  /** Types, and waits for what follows to show `expected`. */
  const type = async (text, expected) => {
    session.seen.stdout = '';
    session.child.stdin.write(text);
    await session.waitFor(expected);
  };
  const program = `'${process.execPath}' '${programPath('undercroft')}'`;
  const launch = (args, expected) => type(`sh -c "echo \\$\\$ > pid; exec ${program} ${args}"\n`, expected);
  return { ...session, cwd, type, launch };
}

describe.runIf(hasScript)('on a pseudo-terminal', () => {
  it('SIGTERM restores the terminal and keeps the game, and the next start goes on with it', async () => {
    const shell = openShell();
    await shell.launch('--party B', 'Room 1');
    await shell.type(':move B 2,2\r:use B HAXE\r', 'Handaxe');
    process.kill(Number(read(shell.cwd, 'pid')), 'SIGTERM');
    await shell.waitFor(`${LEAVE_SCREEN}seed 1\r\nSaved as auto-classes`);
    await shell.type('stty -a\n', ' icanon');

    await shell.launch('', 'progress.');
    await shell.type('\r', 'Handaxe');
  });

  it('Ctrl-Z gives the terminal back, and fg takes it again', async () => {
    const shell = openShell();
    await shell.launch('--party B', 'Room 1');
    await shell.type('\x1a', 'Stopped');
    expect(shell.seen.stdout).toContain(LEAVE_SCREEN);
    await shell.type('fg\n', 'Room 1');
    await shell.type('q', LEAVE_SCREEN);
  });

  it('fg after SIGSTOP brings raw mode back', async () => {
    const shell = openShell();
    await shell.launch('--party B', 'Room 1');
    process.kill(Number(read(shell.cwd, 'pid')), 'SIGSTOP');
    await shell.waitFor('Stopped');
    await shell.type('fg\n', 'Room 1');
    await shell.type('q', LEAVE_SCREEN);
  });

  it.each([
    ['throws', "throw new Error('boom')"],
    ['throws later', "setTimeout(() => { throw new Error('boom'); })"],
  ])('quick actions are all saved when a plugin %s', async (_, failure) => {
    const plugin = `export default ({ addCommand }) => addCommand({ name: 'boom', run() { ${failure}; } });`;
    const shell = openShell(folder({ 'p.js': plugin }));
    await shell.launch('--party B --mod p.js', 'Room 1');
    await shell.type(':move B 2,2\r:use B HAXE\r:boom\r', 'ready$');
    expect(shell.seen.stdout.split(LEAVE_SCREEN)[1]).toMatch(/p\.js:1:.*boom/);
    await shell.launch('--party B --mod p.js', 'progress.');
    await shell.type('\r', 'Handaxe');
  });

  it('a pasted line plays nothing, goes into the command line, and Caps Lock changes no key', async () => {
    const shell = openShell();
    const paste = (text) => `\x1b[200~${text}\x1b[201~`;
    await shell.launch('--party B', 'Room 1');
    await shell.type(`${paste('gg see you later\r')}:${paste('save Mine')}\rQ`, 'ready$');
    expect(readdirSync(join(shell.cwd, SAVES))).toEqual(['Mine.json']);
  });

  it('a dumb terminal gets no progress bar', async () => {
    const shell = openShell();
    await shell.type('TERM=dumb\n', 'ready$');
    await shell.launch('simulate --games 2', 'Win rate');
    expect(shell.seen.stdout).not.toContain('starting');
  });

  it('the line prompt is autosaved too, and starting anew keeps the game before', async () => {
    const shell = openShell();
    await shell.launch('--plain --party B', 'do?\r\n> ');
    await shell.type('use B HAXE\n', 'do?\r\n> ');
    await shell.type('\x03', 'ready$');
    await shell.launch('--plain --party W', '[y/N]');
    expect(shell.seen.stdout).toMatch(/Room 1, with Barbarian\s+It was begun with another --party/);
    await shell.type('\nuse W DAGG\nquit\n', 'ready$');
    expect(read(shell.cwd, SAVES, 'auto-classes.json')).toContain('"hero":"B"');
    expect(read(shell.cwd, SAVES, 'auto-classes-2.json')).toContain('"hero":"W"');
  });

  it('loading again and again does not push out the game that was in the slot', async () => {
    const shell = openShell();
    await shell.launch('--plain --party W', 'do?\r\n> ');
    await shell.type('save early\nuse W DAGG\nuse W QACD\nquit\n', 'ready$');
    const unfinished = read(shell.cwd, SAVES, 'auto-classes.json');
    await shell.launch('--plain --load early', 'do?\r\n> ');
    await shell.type(`${'use W DAGG\nload early\n'.repeat(12)}quit\n`, 'ready$');
    expect(read(shell.cwd, SAVES, 'auto-classes.json')).toBe(unfinished);
  });

  it("a project's games outlast a move of its folder, each is offered, and undo goes back past the restart", async () => {
    const shell = openShell();
    await shell.launch('new mine --template sokoban', 'Made mine');
    await shell.launch('play ./mine --level 2', 'Moves');
    await shell.type(':move right\rq', 'Saved as auto-sokoban');
    await shell.launch('play ./mine --level 3', 'Start a new game');
    await shell.type('\r', 'Moves');
    await shell.type('\x1b[A\x1b[B\x1b[C\x1b[Dq', 'Saved as auto-sokoban-2');
    renameSync(join(shell.cwd, 'mine'), join(shell.cwd, 'moved'));
    await shell.launch('play ./moved --level 2', 'loading');
    await shell.type('\r', 'Moves');
    await shell.type('u', 'undone');
    await shell.type('q', 'ready$');
  });

  it('a mod that has been edited since is pointed out, and a new game is then the default', async () => {
    const mod = (max) => `entities: { barbarian: { components: { Health: { max: ${max} } } } }`;
    const shell = openShell(folder({ 'm.yaml': mod(20) }));
    await shell.launch('--party B --mod m.yaml', '20/20');
    await shell.type(':use B HAXE\rq', 'ready$');
    await shell.launch('--party B --mod m.yaml', 'progress.');
    await shell.type('\r', 'Handaxe');
    await shell.type('q', 'ready$');
    writeFileSync(join(shell.cwd, 'm.yaml'), mod(99));
    await shell.launch('--party B --mod m.yaml', 'differ');
    await shell.type('\r', '99/99');
  });

  it("a newer release's autosave is left as it is", async () => {
    const shell = openShell();
    const newer = '{"format":"undercroft-save","version":99}';
    mkdirSync(join(shell.cwd, SAVES), { recursive: true });
    writeFileSync(join(shell.cwd, SAVES, 'auto-classes.json'), newer);
    await shell.launch('--party B', 'autosave is left as it is');
    await shell.type(':use B HAXE\rq', 'Saved as auto-classes-2');
    expect(readdirSync(join(shell.cwd, SAVES))).toHaveLength(2);
    expect(read(shell.cwd, SAVES, 'auto-classes.json')).toBe(newer);
  });
});

describe.runIf(hasScript)("an author's game on a pseudo-terminal", () => {
  const LOOPING = `export default ({ addCommand }) =>
    addCommand({ name: 'spin', doc: 'never end', run() { for (;;); } });`;
  const isAlive = (pid) =>
    spawnSync('ps', ['-o', 'stat=', '-p', pid], { encoding: 'utf8' }).stdout.match(/^[^Z\s]/m) !== null;

  async function launched() {
    const shell = openShell(folder({ 'loop.js': LOOPING }));
    await shell.launch('--party B --mod loop.js', 'Room 1');
    return { ...shell, pid: read(shell.cwd, 'pid').trim() };
  }

  async function stuck() {
    const shell = await launched();
    await shell.type(':', 'Tab');
    shell.child.stdin.write('spin\r');
    await new Promise((resolve) => setTimeout(resolve, 300));
    return shell;
  }

  it.each([
    ['Ctrl-C', (shell) => shell.child.stdin.write('\x03'), 130],
    ['SIGTERM', (shell) => process.kill(Number(shell.pid), 'SIGTERM'), 143],
  ])('is ended in an endless loop by %s, which restores the terminal', async (_, end, status) => {
    const shell = await stuck();
    end(shell);
    await shell.waitFor(`${LEAVE_SCREEN}The game did not answer`);
    await shell.type('echo status $?; stty -a\n', ' icanon');
    expect(shell.seen.stdout).toContain(`status ${status}`);
  });

  it('is ended in an endless loop by closing the terminal', async () => {
    const shell = await stuck();
    expect(isAlive(shell.pid)).toBe(true);
    shell.child.kill('SIGKILL');
    await expect.poll(() => isAlive(shell.pid), { timeout: 10_000 }).toBe(false);
  });

  it('survives Ctrl-Z, and is saved at SIGTERM', async () => {
    const shell = await launched();
    await shell.type('\x1a', 'Stopped');
    await shell.type('fg\n', 'Room 1');
    await shell.type(':move B 2,2\r:use B HAXE\r', 'Handaxe');
    process.kill(Number(shell.pid), 'SIGTERM');
    await shell.waitFor('Saved as');
    await shell.type('echo status $?; stty -a\n', ' icanon');
    expect(shell.seen.stdout).toContain('status 143');
  });

  it('quits by itself', async () => {
    const shell = await launched();
    await shell.type('q', LEAVE_SCREEN);
    await expect.poll(() => isAlive(shell.pid), { timeout: 10_000 }).toBe(false);
    await shell.type('echo status $?\n', 'status 0');
  });
});
