import { chmodSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { mergeTexts } from '../../src/web/workbench/files/merge.js';
import { ProjectStorage } from '../../src/web/workbench/files/project-storage.js';
import { Workspace } from '../../src/web/workbench/files/workspace.js';
import { folder, read } from '../support/programs.js';
import { serve } from './support.js';

/** A project of one file, and a browser that pages can be opened in. */
function project(text = 'first') {
  const root = folder({ 'a.txt': text });
  const kept = new Map();
  const storage = {
    get length() {
      return kept.size;
    },
    key: (index) => [...kept.keys()][index],
    getItem: (key) => kept.get(key) ?? null,
    setItem: (key, value) => kept.set(key, value),
    removeItem: (key) => kept.delete(key),
  };
  const open = async () => {
    const { client, stop } = await serve(root);
    const page = new Workspace(
      client,
      new ProjectStorage(root, () => storage),
      await client.call('state', {}),
    );
    await page.sync();
    return { page, stop, document: () => page.documents.get('a.txt') };
  };
  const path = join(root, 'a.txt');
  return { root, open, kept, path, disk: () => read(path), write: (text) => writeFileSync(path, text) };
}

test('an edit is saved, and what changes on the disk shows up', async () => {
  const { open, kept, path, disk, write } = project();
  const { page, document } = await open();
  page.edit('a.txt', 'mine');
  expect(kept.size).toBe(1);
  await page.sync();
  expect([disk(), kept.size]).toEqual(['mine', 0]);
  write('theirs');
  await page.sync();
  expect(document().file.text).toBe('theirs');
  rmSync(path);
  await page.sync();
  expect(page.files).toEqual([]);
});

test('what is typed during a save is saved too', async () => {
  const { open, disk } = project();
  const { page, document } = await open();
  for (let count = 1; count <= 30; count++) {
    page.edit('a.txt', `text ${count}`);
    void page.sync();
    await new Promise((resolve) => setTimeout(resolve, count % 4));
  }
  await page.sync();
  expect([disk(), document().conflict]).toEqual(['text 30', undefined]);
});

test.each(['mine', 'theirs'])('a conflict touches neither text until "%s" is chosen', async (keep) => {
  const { root, open, kept, disk, write } = project();
  const { page, document } = await open();
  page.edit('a.txt', 'mine');
  write('theirs');
  await page.sync();
  await page.sync();
  expect([disk(), document().file.text, document().conflict.theirs.text]).toEqual([
    'theirs',
    'mine',
    'theirs',
  ]);
  const keptAt = await page.resolve('a.txt', keep);
  expect(read(root, keptAt)).toBe(keep === 'mine' ? 'theirs' : 'mine');
  expect([disk(), document().file.text, kept.size]).toEqual([keep, keep, 0]);
});

test('a file that is deleted under an edit is asked about', async () => {
  const { open, path, disk } = project();
  const { page, document } = await open();
  page.edit('a.txt', 'mine');
  rmSync(path);
  await page.sync();
  expect(document().conflict).toEqual({ mine: 'mine', theirs: undefined });
  await page.resolve('a.txt', 'mine');
  expect(disk()).toBe('mine');
});

test.each([
  [undefined, 'draft'],
  ['theirs', 'theirs'],
])('a draft outlasts the server and the page (meanwhile on the disk: %s)', async (meanwhile, expected) => {
  const { open, disk, write } = project();
  const { page, stop } = await open();
  await stop();
  page.edit('a.txt', 'draft');
  await page.sync();
  expect([disk(), page.syncError.message]).toEqual(['first', 'The server does not answer.']);
  if (meanwhile) write(meanwhile);
  const { document } = await open();
  expect([disk(), document().file.text, document().conflict?.theirs.text]).toEqual([
    expected,
    'draft',
    meanwhile,
  ]);
});

test('a file that cannot be written says why, and is saved once it can', async () => {
  const { open, path, disk } = project();
  const { page, document } = await open();
  chmodSync(path, 0o444);
  page.edit('a.txt', 'mine');
  await page.sync();
  expect(document().failure).toContain('read-only');
  chmodSync(path, 0o644);
  await page.sync();
  expect([disk(), document().failure]).toEqual(['mine', undefined]);
});

test.each([
  ['neighbouring lines', 'A b c', 'a B c', 'A B c'],
  ['an insertion beside a change', 'a x b c', 'a B c', 'a x B c'],
  ['a removal and a change', 'b c', 'a b C', 'b C'],
  ['the same change twice', 'A b c', 'A b C', 'A b C'],
  ['two changes of one line', 'a X c', 'a Y c', undefined],
  ['two insertions at one place', 'a x b c', 'a y b c', undefined],
  ['a change within a removal', 'c', 'a B c', undefined],
  ['an insertion within a removal', 'c', 'a x b c', undefined],
])('merging %s', (_, mine, theirs, merged) => {
  const lines = (words) => words?.replaceAll(' ', '\n');
  expect(mergeTexts(lines('a b c'), lines(mine), lines(theirs))).toBe(lines(merged));
  expect(mergeTexts(lines('a b c'), lines(theirs), lines(mine))).toBe(lines(merged));
});

test('the drafts of two closed tabs are both saved', async () => {
  const { open, kept, disk } = project('a\nb\nc');
  const tabs = [await open(), await open()];
  tabs[0].page.edit('a.txt', 'A\nb\nc');
  tabs[1].page.edit('a.txt', 'a\nb\nC');
  await open();
  expect([disk(), kept.size]).toEqual(['A\nb\nC', 0]);
});

test('a draft that the first release has stored is saved', async () => {
  const { root, open, kept, disk } = project();
  const { base } = (await open()).document();
  kept.set(`undercroft-workbench|${root}|draft|a.txt`, JSON.stringify({ text: 'draft', base }));
  await open();
  expect([disk(), kept.size]).toEqual(['draft', 0]);
});

test('a conflict ends when its edit is undone', async () => {
  const { open, write } = project();
  const { page, document } = await open();
  page.edit('a.txt', 'mine');
  write('theirs');
  await page.sync();
  page.edit('a.txt', 'first');
  await page.sync();
  expect([document().file.text, document().conflict]).toEqual(['theirs', undefined]);
});
