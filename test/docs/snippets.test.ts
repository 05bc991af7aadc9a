import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { componentReference, REFERENCE_PATH } from '../../scripts/write-reference.js';
import { environment, folder, programPath, ROOT, read } from '../support/programs.js';

// In the docs, a block marked `file=NAME` is a file to write, and a `console` block has commands with
// their output, in which `...` stands for anything.

const pages = ['README.md', ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`)].filter((name) =>
  name.endsWith('.md'),
);

function blocksOf(page) {
  return [...read(ROOT, page).matchAll(/^```(\w*)(?: file=(\S+))?\n(.*?)^```$/gms)].map(
    ([, language, file, text]) => ({ language, file, text }),
  );
}

function installedFolder() {
  const cwd = folder();
  mkdirSync(join(cwd, 'node_modules/.bin'), { recursive: true });
  symlinkSync(ROOT, join(cwd, 'node_modules/undercroft'));
  for (const name of Object.keys(JSON.parse(read(ROOT, 'package.json')).bin)) {
    const script = `#!/bin/sh\nexec '${process.execPath}' '${programPath(name)}' "$@"\n`;
    writeFileSync(join(cwd, 'node_modules/.bin', name), script, { mode: 0o755 });
  }
  return cwd;
}

function patternOf(output) {
  const parts = output.trimEnd().split(/\s*\.\.\.\s*/);
  return new RegExp(`^${parts.map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('[^]*')}\\s*$`);
}

describe('the docs', () => {
  const runnable = pages.filter((page) => blocksOf(page).some((block) => block.language === 'console'));

  it.each(runnable)('%s prints what it says', (page) => {
    const cwd = installedFolder();
    const env = environment(cwd, { PATH: `${cwd}/node_modules/.bin:${process.env.PATH}` });
    for (const { language, file, text } of blocksOf(page)) {
      if (file) mkdirSync(dirname(join(cwd, file)), { recursive: true });
      if (file) writeFileSync(join(cwd, file), text);
      if (language !== 'console') continue;
      for (const [, command, output] of text.matchAll(/^\$ (.*)\n((?:(?!\$ ).*\n)*)/gm)) {
        const { stdout } = spawnSync('sh', ['-c', `(${command}) 2>&1`], { cwd, env, encoding: 'utf8' });
        expect(stdout.replace(/^seed \d+\n/m, ''), command).toMatch(patternOf(output));
      }
    }
  });

  it.each(pages)('%s links only to files and headings that exist', (page) => {
    const links = [...read(ROOT, page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)];
    const broken = links.filter(([, path, anchor]) => {
      const target = path === '' ? join(ROOT, page) : join(ROOT, dirname(page), path);
      if (!existsSync(target)) return true;
      const headings = anchor ? [...read(target).matchAll(/^#+ (.*)/gm)] : [];
      const anchors = headings.map(([, title]) =>
        title
          .toLowerCase()
          .replace(/[^\w -]/g, '')
          .replaceAll(' ', '-'),
      );
      return anchor && !anchors.includes(anchor);
    });
    expect(broken.map(([link]) => link)).toEqual([]);
  });

  it('has a current component reference (npm run docs writes it)', () => {
    expect(read(ROOT, REFERENCE_PATH)).toBe(componentReference());
  });
});
