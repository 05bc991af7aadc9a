import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { renameWhenFree } from '../../src/node/rename.js';
import { folder, read } from '../support/programs.js';

test('a rename waits for a file that another program holds', () => {
  const root = folder({ draft: 'new', save: 'old' });
  const busy = () => {
    throw Object.assign(new Error('held'), { code: 'EBUSY' });
  };
  const rename = vi.fn(renameSync).mockImplementationOnce(busy).mockImplementationOnce(busy);
  renameWhenFree(join(root, 'draft'), join(root, 'save'), rename);
  expect(read(root, 'save')).toBe('new');
});

test('any other failure of a rename is reported at once', () => {
  const rename = vi.fn(renameSync);
  expect(() => renameWhenFree(join(folder(), 'missing'), 'save', rename)).toThrow('ENOENT');
  expect(rename).toHaveBeenCalledOnce();
});
