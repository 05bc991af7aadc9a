import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { folder } from '../../../support/programs.js';
import { DUNGEON, openWorkbench, STATUS, templateFiles } from './support.js';

test('an open tab goes on with the same engine after the server is restarted', async () => {
  const first = await openWorkbench(folder(templateFiles('sokoban')));
  await first.click('game.ts');
  await first.server.stop();
  await first.server.restart();
  await (await first.openTab()).page.close();
  await first.typeAt('end', "import 'undercroft/kong';");
  await first.saved('game.ts').toContain('undercroft/kong');
  await first.sees('.problems', 'No problems');
  await first.textOf('.alerts').toBe('');
});

test('the workbench works through a forwarded port', async () => {
  const { server, openTab } = await openWorkbench(folder({ 'mine.yaml': STATUS }));
  const address = new URL(server.address());
  const { hostname, port } = address;
  const forwarder = createServer((socket) => {
    const onward = connect(Number(port), hostname);
    socket.pipe(onward).pipe(socket);
    for (const end of [socket, onward]) end.on('error', () => socket.destroy());
  });
  await once(forwarder.listen(0, hostname), 'listening');
  onTestFinished(() => void forwarder.close());
  address.port = String(forwarder.address().port);
  const { typeAt, saved } = await openTab(address.href);
  await typeAt('end', '# forwarded');
  await saved('mine.yaml').toBe(`${STATUS}# forwarded`);
});

test('a folder of projects offers to open each', async () => {
  const root = folder({
    'notes.txt': 'To do',
    'caves/dungeon.txt': DUNGEON,
    'mods/mine.yaml': STATUS,
    'art/a.md': '',
  });
  const { page, click, sees } = await openWorkbench(root);
  expect(await page.locator('.projects button').allInnerTexts()).toEqual(['caves', 'mods']);
  await click('caves');
  await sees('.cm-content', 'DUNGEON');
});
