import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { LARGEST_BODY } from '../../src/node/workbench/server.js';
import { serveWorkbench } from '../../src/project/workbench/serve.js';
import { folder, ROOT, read, run, start } from '../support/programs.js';
import { build, DUNGEON, serve } from './support.js';

/** Unlike `fetch`, it sends any path and any header as they are. */
function statusOf({ hostname, port }, path, headers = {}, method = 'GET') {
  return new Promise((resolve, reject) => {
    const sent = request({ hostname, port, path, headers, method, agent: false }, (response) => {
      resolve(response.statusCode);
      sent.destroy();
    });
    sent.on('error', reject).flushHeaders();
  });
}

async function save(client, path, text) {
  const { versions } = await client.call('state', {});
  return client.call('write', { path, text, base: versions[path] });
}

describe('who is served', () => {
  test('the token, the Host and the Origin must all be right', async () => {
    const { address, client } = await serve(folder({ 'dungeon.txt': DUNGEON }));
    const page = `/${address.search}`;
    const script = `${new URL(client.base).pathname}assets/workbench.js`;
    expect(address.hostname).toBe('127.0.0.1');
    for (const path of [page, script]) {
      expect(await statusOf(address, path)).toBe(200);
      expect(await statusOf(address, path, { host: `localhost:${address.port}` })).toBe(200);
      const forwarded = { host: 'localhost:8080', origin: 'http://localhost:8080' };
      expect(await statusOf(address, path, forwarded)).toBe(200);
      expect(await statusOf(address, path, { origin: forwarded.origin })).toBe(403);
      expect(await statusOf(address, path, { host: 'localhost.example.test' })).toBe(403);
      expect(await statusOf(address, path, { host: `example.test:${address.port}` })).toBe(403);
      expect(await statusOf(address, path, { origin: 'http://example.test' })).toBe(403);
      expect(await statusOf(address, path, { origin: 'null' })).toBe(403);
    }
    for (const path of ['/', '/?token=', `/?token=${'x'.repeat(24)}`, '/assets/workbench.js', '/state']) {
      expect(await statusOf(address, path), path).toBe(401);
    }
  });

  test('a body that is too large, or of the wrong shape, is refused', async () => {
    const { address, client } = await serve(folder({ 'dungeon.txt': DUNGEON }));
    const write = `${new URL(client.base).pathname}write`;
    expect(await statusOf(address, write, { 'content-length': LARGEST_BODY + 1 }, 'POST')).toBe(413);
    expect(await statusOf(address, write, { 'transfer-encoding': 'chunked' }, 'POST')).toBe(411);
    expect((await fetch(`${client.base}write`, { method: 'POST', body: '{' })).status).toBe(400);
    await expect(client.call('write', { path: 'a.txt', text: 7 })).rejects.toThrow(/^text: /);
  });
});

describe('the folder', () => {
  test('nothing outside it is read or written, by .. or by a link', async () => {
    const root = folder({
      'mine/dungeon.txt': DUNGEON,
      'other/notes.txt': 'private',
      'other/lib.js': 'export default 7',
    });
    const mine = join(root, 'mine');
    symlinkSync('../other/notes.txt', join(mine, 'file.txt'));
    symlinkSync('../other', join(mine, 'folder'));
    symlinkSync('../other', join(mine, '.undercroft'));
    symlinkSync('../other/new.txt', join(mine, 'dangling.txt'));
    writeFileSync(join(mine, 'plugin.js'), "export { default } from '../other/lib.js';");
    const { address, client } = await serve(mine);

    const { versions, omissions } = await client.call('state', {});
    expect(Object.keys(versions)).toEqual(['dungeon.txt', 'plugin.js']);
    expect(omissions).toContain("file.txt leads out of the project's folder");
    const paths = ['../other/notes.txt', join(root, 'other/notes.txt'), 'file.txt', 'folder/notes.txt'];
    for (const path of [...paths, 'folder/deep/new.txt', 'dangling.txt', '.git/config', '..\\other\\x', '']) {
      await expect(client.call('read', { paths: [path] }), path).rejects.toThrow();
      await expect(client.call('write', { path, text: 'x' }), path).rejects.toThrow();
      await expect(client.call('remove', { path }), path).rejects.toThrow();
      await expect(client.call('backUp', { path }), path).rejects.toThrow();
    }
    await expect(client.call('remove', { path: 'dungeon.txt' })).rejects.toThrow('leads out');
    expect((await client.call('code', {})).errors).toMatchObject([
      { path: 'plugin.js', message: expect.stringContaining('leads out') },
    ]);
    expect(await statusOf(address, `${new URL(client.base).pathname}assets/../../package.json`)).toBe(404);
    expect(readdirSync(join(root, 'other'))).toEqual(['lib.js', 'notes.txt']);
    expect(read(root, 'other/notes.txt')).toBe('private');
  });

  test('a write on an old version changes nothing, and gives the newer text', async () => {
    const root = folder({ 'dungeon.txt': DUNGEON });
    const { client } = await serve(root);
    const base = (await client.call('state', {})).versions['dungeon.txt'];
    writeFileSync(join(root, 'dungeon.txt'), 'theirs');
    for (const stale of [base, undefined]) {
      const { file } = await client.call('write', { path: 'dungeon.txt', text: 'mine', base: stale });
      expect(file.text).toBe('theirs');
    }
    expect(read(root, 'dungeon.txt')).toBe('theirs');
  });

  test.each([
    ['a.txt', (text) => Buffer.from(text.replaceAll('\n', '\r\n'))],
    ['a.txt', (text) => Buffer.from(text.replaceAll('\n', '\r'))],
    ['a.txt', (text) => Buffer.from(text.replace('\n', '\r\n'))],
    ['a.txt', (text) => Buffer.from(`\ufeff${text}`)],
    ['a.txt', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['a.txt', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['a.screen', (text) => Buffer.from(text, 'latin1')],
  ])('%s keeps its line ends and its encoding (%#)', async (name, encode) => {
    const root = folder({ [name]: encode('café\nold\n') });
    const { client } = await serve(root);
    expect(await client.call('read', { paths: [name] })).toMatchObject([{ text: 'café\nold\n' }]);
    await save(client, name, 'café\nnew\n');
    expect(readFileSync(join(root, name))).toEqual(encode('café\nnew\n'));
    expect(readdirSync(root)).toEqual([name]);
  });

  test.each([
    ['windows-1251', 'cff0e8e2e5f22c20ece8f02120ddf2ee20efeee4e7e5ece5ebfce520eef7e5edfc20f1f2e0f0eee52e'],
    ['Shift_JIS', '82b182f182c982bf82cd90a28a45814282b182ea82cd8cc382a296c08b7b82c582b78142'],
    ['code page 437', 'c9cdcdbb20436166822080e1'],
    ['windows-1252', '9351756f7465649420802035209620636166e9'],
  ])('a file in %s keeps its bytes, whatever encoding is guessed', async (_, hex) => {
    const bytesWith = (line) => Buffer.concat([Buffer.from(hex, 'hex'), Buffer.from(`\n${line}\n`)]);
    const root = folder({ 'a.txt': bytesWith('old') });
    const { client } = await serve(root);
    let [file] = await client.call('read', { paths: ['a.txt'] });
    // So much English changes the guess, but the text is still written in the encoding that it was read in.
    for (const line of ['and then the others came to the door '.repeat(40), 'new']) {
      const text = file.text.replace(/.*\n$/, `${line}\n`);
      ({ file } = await client.call('write', {
        path: 'a.txt',
        text,
        base: file.version,
        charset: file.charset,
      }));
      expect(readFileSync(join(root, 'a.txt'))).toEqual(bytesWith(line));
    }
  });

  test('a path through a file is refused in words', async () => {
    const { client } = await serve(folder({ 'dungeon.txt': DUNGEON }));
    for (const path of ['dungeon.txt/a.yaml', 'dungeon.txt/deep/a.yaml']) {
      await expect(save(client, path, '')).rejects.toThrow('a part of its path is a file');
    }
  });

  test('a file that is removed can be had back', async () => {
    const root = folder({ 'dungeon.txt': DUNGEON });
    await (await serve(root)).client.call('remove', { path: 'dungeon.txt' });
    const removed = join(root, '.undercroft/removed');
    expect(existsSync(join(root, 'dungeon.txt'))).toBe(false);
    expect(read(removed, readdirSync(removed)[0], 'dungeon.txt')).toBe(DUNGEON);
  });

  test('one that is not there yet is made from a template', async () => {
    const path = join(folder(), 'new');
    const { client } = await serve(path);
    expect((await client.call('state', {})).offer.templates).toContain('campaign');
    await client.call('create', { template: 'campaign', name: '' });
    expect((await client.call('state', {})).versions).toHaveProperty(['dungeon.txt']);
    await expect(client.call('create', { template: 'sokoban', name: '' })).rejects.toThrow('already');
  });
});

test('code is compiled again when it changes, with its mistakes located, and is never run', async () => {
  const part = 'export const size = 1;';
  const plugin = "import { size } from './part.ts';\nprocess.exit(size);\nexport default () => {};";
  const { client } = await serve(folder({ 'part.ts': part, 'plugin.js': plugin }));
  const { scripts } = await client.call('code', {});
  expect(scripts.map(({ path }) => path)).toEqual(['plugin.js']);
  const lines = (await (await fetch(client.base + scripts[0].url)).text()).split('\n');
  expect(scripts[0].lines[lines.findIndex((line) => line.includes('process.exit'))]).toMatchObject({
    path: 'plugin.js',
    line: 2,
  });
  await save(client, 'part.ts', '\nexport const size = ;');
  expect((await client.call('code', {})).errors).toMatchObject([{ path: 'part.ts', line: 2, column: 21 }]);
});

test('a simulation counts as `simulate` does, and can be cancelled', async () => {
  const root = folder({ 'dungeon.txt': DUNGEON });
  const { client } = await serve(root);
  const { files, options } = build({ 'dungeon.txt': DUNGEON }).proposal;
  const job = { game: 'classes', files, options, yaml: [], referenced: {} };
  const cancelling = new AbortController();
  const endless = client.simulate({ ...job, games: 100_000 }, cancelling.signal);
  expect((await endless.next()).value.results.games).toBeLessThan(100_000);
  cancelling.abort();

  const reports = [];
  for await (const { results } of client.simulate({ ...job, games: 6 }, undefined)) reports.push(results);
  expect(reports.length).toBeGreaterThan(1);
  expect(JSON.parse(run('undercroft', ['simulate', root, '--games', '6', '--json']).stdout)).toMatchObject(
    reports.at(-1),
  );
});

test('an export has the game, and nothing of the workbench', async () => {
  const { client } = await serve(folder({ 'dungeon.txt': DUNGEON }));
  const { html } = await client.call('export', {});
  expect(html).toContain('Z:2,4:1;L:1,5:1');
  expect(html).not.toMatch(/Roll to unlock|codemirror/i);
});

test.each([
  ["console.log('[1]');\nthrow new Error('no luck');", { path: 'plugin.js', line: 2, message: /no luck/ }],
  ['process.exit(3);', { path: '', line: 1, message: /has failed/ }],
])(
  'a check outlasts code that fails, and the export is refused (%#)',
  async (code, { message, ...place }) => {
    const { client } = await serve(folder({ 'plugin.js': `${code}\nexport default () => {};` }));
    expect(await client.call('check', {})).toMatchObject([
      { ...place, message: expect.stringMatching(message) },
    ]);
    await expect(client.call('export', {})).rejects.toThrow('not exported while it has errors');
  },
);

test('edit prints its address first, and says so if its port is taken', async () => {
  const root = folder({ 'dungeon.txt': DUNGEON });
  const { seen, waitFor } = start('undercroft', ['edit', root, '--no-open', '--port', '0']);
  await waitFor('\n');
  expect(seen.stdout).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\?token=[\w-]{24}\n$/);
  await expect(serveWorkbench(root, Number(new URL(seen.stdout).port), ROOT)).rejects.toThrow('is in use');
  await expect(serveWorkbench(join(root, 'dungeon.txt'), 0, ROOT)).rejects.toThrow('is a file');
});
