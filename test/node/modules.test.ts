import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { placeOfError } from '../../src/game/plugins/plugin-error.js';
import { Position } from '../../src/index.js';
import { readSource } from '../../src/node/files.js';
import { bundleModule } from '../../src/node/modules/bundle.js';
import { runBundle } from '../../src/node/modules/run.js';
import { ENGINE_MODULES } from '../../src/project/engine-modules.js';
import { folder, ROOT, read } from '../support/programs.js';

/** The default export of the first file. */
async function load(files, root = folder(files)) {
  const { prepareStackTrace } = Error;
  onTestFinished(() => {
    Error.prepareStackTrace = prepareStackTrace;
  });
  const entry = readSource(join(root, Object.keys(files)[0]));
  return runBundle(await bundleModule(entry, ENGINE_MODULES), ENGINE_MODULES);
}

const COMPILED = "Object.defineProperty(exports, '__esModule', { value: true });\nexports.default = 7;";

describe("an author's module", () => {
  it.each(
    Object.entries({
      'an ES module in a CommonJS package': {
        'a.js': 'export default 7;',
        'package.json': '{"type":"commonjs"}',
      },
      'CommonJS in an ES package': { 'a.js': 'module.exports = 7;', 'package.json': '{"type":"module"}' },
      'CommonJS that is not strict': { 'a.cjs': 'with ({ n: 7 }) module.exports = n;' },
      "tsc's output": { 'a.js': COMPILED },
      "a re-export of tsc's output": { 'a.mjs': "export { default } from './b.cjs';", 'b.cjs': COMPILED },
      'TypeScript with imports': {
        'a.ts':
          "import { N } from './lib/b.js';\nimport data from './c.json';\nexport default N.Three + data.n;",
        'lib/b.ts': 'export enum N { Three = 3 }',
        'c.json': '{"n":4}',
      },
      'a top-level await': {
        'a.mjs': "export default (await import('./b.mjs')).n;",
        'b.mjs': 'export const n = 7;',
      },
      'a user of a package': {
        'a.js': "export { default } from 'seven';",
        'node_modules/seven/index.js': 'module.exports = 7;',
      },
      'UTF-16': { 'a.js': Buffer.from('\ufeffexport default 7;\r\n', 'utf16le') },
      'a reader of files beside each of its parts': {
        'a.js': "import three from './x/b.js';\nimport four from './y/c.cjs';\nexport default three + four;",
        'x/b.js':
          "import fs from 'node:fs';\nexport default +fs.readFileSync(new URL('n', import.meta.url), 'utf8');",
        'y/c.cjs': "module.exports = +require('fs').readFileSync(__dirname + '/n', 'utf8');",
        'x/n': '3',
        'y/n': '4',
      },
      'a maker of its own require': {
        'a.mjs':
          "import { createRequire } from 'node:module';\nconst require = createRequire(import.meta.url);\nexport default require('./n.json');",
        'n.json': '7',
      },
    }),
  )('may be %s', async (_, files) => {
    expect(await load(files)).toBe(7);
  });

  it('gets the running engine, even with another installed beside it', async () => {
    const other = { 'node_modules/undercroft/index.js': 'exports.Position = 1;' };
    expect(await load({ 'a.ts': "export { Position as default } from 'undercroft';", ...other })).toBe(
      Position,
    );
    expect(await load({ 'a.cjs': "module.exports = require('undercroft').Position;" })).toBe(Position);
  });

  it('can import every entry of the package but those that load modules themselves', () => {
    const entries = Object.entries(JSON.parse(read(ROOT, 'package.json')).exports);
    const names = entries.filter(([, entry]) => entry.types).map(([path]) => `undercroft${path.slice(1)}`);
    expect([...Object.keys(ENGINE_MODULES), 'undercroft/project', 'undercroft/testing'].sort()).toEqual(
      names.sort(),
    );
  });

  it.each([
    ['a syntax error', '\nconst é = "é" 5;', /b\.ts:2:15: error: Expected ";"/],
    ['a missing file', "import './c.js';", /b\.ts:1:8: error: Could not resolve ".\/c.js"/],
    [
      'a misspelt export',
      "import { Positon } from 'undercroft';\nPositon();",
      /b\.ts:1:10: error: .*"undercroft".*"Positon"/,
    ],
  ])('is refused for %s, at its place', async (_, text, message) => {
    await expect(load({ 'a.js': "import './b.js';", 'b.ts': text })).rejects.toThrow(message);
  });

  it.each(['', 'console.assert(import.meta.url);'])('throws from its true line (%#)', async (extra) => {
    const helper = 'my lib (#1) 100%/é.ts';
    const files = {
      'a.js': `export { default } from './${helper}';`,
      [helper]: `interface Gone {\n  n: number;\n}\n${extra}\nexport default (n: number) => { throw new Error('no'); };`,
    };
    const root = folder(files);
    const error = await load(files, root)
      .then((fail) => fail())
      .catch((thrown) => thrown);
    expect(placeOfError(error)).toEqual({ path: join(root, helper), line: 5, column: 39 });
  });
});
