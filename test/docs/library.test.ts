import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { ROOT, read } from '../support/programs.js';

describe('the library', () => {
  function importsOf(path, found = new Set()) {
    for (const [, name] of read(path).matchAll(/^(?:import|export|\}).*?"([^"]+)";$/gm)) {
      if (name.startsWith('.')) importsOf(join(dirname(path), name), found);
      else found.add(name);
    }
    return [...found];
  }

  it('imports nothing from Node, or from anywhere else, but in the entries that read files', () => {
    const {
      './node': nodeEntry,
      './project': _project,
      './testing': _testing,
      ...entries
    } = JSON.parse(read(ROOT, 'package.json')).exports;
    const paths = Object.values(entries).flatMap((entry) => entry.default ?? []);
    expect(paths.flatMap((path) => importsOf(join(ROOT, path)))).toEqual([]);
    expect(importsOf(join(ROOT, nodeEntry.default))).toContain('node:fs');
  });

  it('ships with the notices of what it bundles', () => {
    expect(readdirSync(join(ROOT, 'dist'))).toContain('NOTICES.md');
    expect(read(ROOT, 'dist/NOTICES.md')).toContain('## bitecs 0.4.0 (MPL-2.0)');
  });
});
