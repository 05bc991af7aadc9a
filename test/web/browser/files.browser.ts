import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, read } from '../../support/programs.js';
import { openGame, template } from './support.js';

const SOKOBAN = [template('sokoban'), '--level', '2'];
const CLASSES = ['classes', '--party', 'B', '--seed', '3'];
const FIGHT = ['move B 3,2', 'move B 3,3', 'attack B 2,4'];

test("saves are the CLI's own files, in both directions", async () => {
  const game = await openGame(CLASSES);
  game.undercroft(['play', ...CLASSES, '--json'], [...FIGHT, 'save ./theirs.json', ''].join('\n'));
  for (const command of FIGHT) await game.type(command);
  const ours = await game.download('save');
  expect(read(game.cwd, ours)).toBe(read(game.cwd, 'theirs.json'));

  await game.button('Undo').click();
  await game.sees(/15\/15/, '.stage-panels');
  await game.open('theirs.json');
  await game.sees(/\b1\/15/, '.stage-panels');
});

test("the CLI's recording plays with a scrubber, and can be taken over", async () => {
  const game = await openGame(CLASSES);
  game.undercroft(
    ['play', ...CLASSES, '--json', '--record', 'theirs.jsonl'],
    [...FIGHT, 'undo', ''].join('\n'),
  );
  // As a Windows editor would save it.
  const text = read(game.cwd, 'theirs.jsonl').replaceAll('\n', '\r\n');
  writeFileSync(join(game.cwd, 'theirs.jsonl'), `\ufeff${text}\r\n`);
  await game.open('theirs.jsonl');
  await game.sees(/Step 0 of 4$/m);
  await game.page.getByRole('slider').fill('3');
  await game.sees(/\b1\/15/, '.stage-panels');
  await game.button('Back').click();
  await game.sees(/15\/15/, '.stage-panels');
  await game.button('Play').click();
  await game.sees(/Step 4 of 4/);
  await game.button('Take over from here').click();
  await game.type('attack B 2,4');
  await game.sees(/\b1\/15/, '.stage-panels');
});

test('a file that will not do is named, and the game goes on', async () => {
  const game = await openGame(SOKOBAN, { files: { 'notes.txt': 'hello' } });
  game.undercroft(['play', ...CLASSES, '--json'], 'save ./other.json\n');
  writeFileSync(join(game.cwd, 'cut.json'), read(game.cwd, await game.download('save')).slice(0, 300));
  for (const [name, refusal] of [
    ['notes.txt', 'notes.txt is not an Undercroft save or recording'],
    ['other.json', 'other.json is a game of "classes", not of Sokoban'],
    ['cut.json', 'cut.json is cut off or damaged'],
  ]) {
    await game.open(name);
    await game.sees(refusal, '.notice');
  }
  await game.press('ArrowRight');
  await game.sees(/Moves\s+1/);
});

test('two tabs that go on with one game keep a game each', async () => {
  const first = await openGame(SOKOBAN);
  await first.press('ArrowRight');
  await first.reloadAndGoOn();
  const second = await first.openTab();
  await second.button('Go on').click();
  await second.press('ArrowUp', 'ArrowUp');
  await second.button('New game').click();
  await first.press('ArrowDown');
  await first.page.reload();

  const moves = [];
  for (const index of [0, 1]) {
    await first.page.getByRole('button', { name: 'Go on' }).nth(index).click();
    moves.push((await first.page.locator('.stage-panels').innerText()).match(/Moves\s+(\d+)/)[1]);
    await first.button('New game').click();
  }
  expect(moves).toEqual(['2', '3']);
});

function fillStorage() {
  for (let size = 2 ** 23, count = 0; size >= 1; ) {
    try {
      localStorage.setItem(`filler ${count++}`, 'x'.repeat(size));
    } catch {
      size /= 2;
    }
  }
}

function refuseStorage() {
  Object.defineProperty(window, 'localStorage', {
    get() {
      throw new DOMException('Access is denied.', 'SecurityError');
    },
  });
}

test.each([
  ['is full', fillStorage],
  ['does not let the page store', refuseStorage],
])('play goes on, and the page says so, when the browser %s', async (reason, before) => {
  const game = await openGame(SOKOBAN, { before });
  await game.press('ArrowRight');
  await game.sees(reason, '.notice');
  await game.type('save mine');
  await game.sees(reason, '.prompt');
  await game.press('ArrowUp');
  await game.sees(/Moves\s+2/);
});

test('a campaign brings its mods and plugins, and its words stay text', async () => {
  const markup = '</script><!--<script><img src=x onerror=alert(1)>';
  const files = {
    'mine/dungeon.txt': 'DUNGEON\n1:4,3;D:1,1:0;Z:2,3:1;\n',
    'mine/story.txt': `STORY\nN_ROOM_1:${markup};\n`,
    'mine/thorns.js': read(ROOT, 'configs/mods/thorns.js'),
    'mine/shout.ts': `export default ({ addCommand, addMessage }) => {
      addMessage('shout', ${JSON.stringify(`Hark ${markup}`)});
      addCommand({ name: 'shout', run: (world, step) => step.say('shout') });
      addCommand({ name: 'trip', run() { throw new Error('over a root'); } });
    };`,
    'mine/mod.yaml': `entities: { zombie: { components: { Thorns: {}, Name: { text: "<b>Zed" } } } }`,
  };
  const game = await openGame(['./mine', '--party', 'B'], { files });
  await game.sees(markup, '[role=log]');
  await game.sees('<b>Zed', '.stage-panels');
  await game.type('trip');
  await game.sees(/shout\.ts.*over a root/is, '.prompt');
  await game.type('shout');
  await game.sees(`Hark ${markup}`, '[role=log]');
  await game.click({ x: 2, y: 1 });
  await game.sees('pricked by thorns', '[role=log]');
  expect(await game.page.locator('img, b').count()).toBe(0);
});
