import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path/posix';
import { expect, test } from 'vitest';

/**
 * The folders of src/, lowest first. A folder imports only from the rows above its own, so two folders of
 * one row know nothing of each other. Each game is a folder of its own.
 */
const LAYERS = [
  ['text'],
  ['engine'],
  ['components'],
  ['content'],
  ['systems', 'generated'],
  ['game'],
  ['search'],
  ['session'],
  ['ui', 'bench'],
  ['types.ts'],
  ['index.ts', 'kit.ts'],
  ['games', 'web', 'node'],
  ['project'],
  ['cli'],
];
const MAY_USE_NODE = ['node', 'project', 'cli'];

const layerOf = (path) => path.split('/')[0];
const rowOf = (path) => LAYERS.findIndex((row) => row.includes(layerOf(path)));
const unitOf = (path) => path.split('/', layerOf(path) === 'games' ? 2 : 1).join('/');

const files = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => /\.tsx?$/.test(path) && layerOf(path) !== 'generated');

const imports = files.flatMap((file) => {
  const text = readFileSync(`src/${file}`, 'utf8');
  const specifiers = [...text.matchAll(/^(?:import|export|\})[^'\n]*? from '(.+)';$|\bimport\('(.+?)'\)/gm)];
  return specifiers.map(([, fixed, dynamic]) => ({ file, specifier: fixed ?? dynamic }));
});

const ownImports = imports
  .filter(({ specifier }) => specifier.startsWith('.'))
  .map(({ file, specifier }) => ({ file, target: join(dirname(file), specifier) }));

test('every folder has its place among the layers', () => {
  expect(files.filter((file) => rowOf(file) < 0)).toEqual([]);
  expect(ownImports.length).toBeGreaterThan(files.length);
});

test('imports point one way, and no game imports another', () => {
  const upward = ownImports.filter(({ file, target }) => {
    // The parsers are generated from grammar/, and import nothing.
    if (layerOf(target) === 'generated' && layerOf(file) === 'content') return false;
    return unitOf(file) !== unitOf(target) && rowOf(target) >= rowOf(file);
  });
  expect(upward).toEqual([]);
});

test("a game's rules, levels, view and bot import nothing of the engine but the package's entries", () => {
  const isPart = (path) => /^games\/\w+\/(rules|level|view|bot|generated)\//.test(path);
  const ofParts = imports.filter(({ file }) => isPart(file));
  const deep = ownImports.filter(({ file, target }) => isPart(file) && !isPart(target));
  expect(deep).toEqual([]);
  expect(
    new Set(ofParts.map(({ specifier }) => specifier).filter((name) => name.startsWith('undercroft'))),
  ).toEqual(new Set(['undercroft', 'undercroft/kit']));
});

test('no import leads in a circle, not even of types', () => {
  const moduleOf = (path) => path.replace(/\.(js|tsx?)$/, '');
  let remaining = ownImports.map(({ file, target }) => [moduleOf(file), moduleOf(target)]);
  // What imports nothing, or is imported by nothing, is in no circle.
  for (let count = Infinity; remaining.length < count; ) {
    count = remaining.length;
    const [importers, imported] = [0, 1].map((end) => new Set(remaining.map((edge) => edge[end])));
    remaining = remaining.filter(([from, to]) => imported.has(from) && importers.has(to));
  }
  expect(remaining.map((edge) => edge.join(' -> '))).toEqual([]);
});

test('only node/, project/ and cli/ need Node', () => {
  const users = imports.filter(({ specifier }) => specifier.startsWith('node:'));
  expect(users.filter(({ file }) => !MAY_USE_NODE.includes(layerOf(file)))).toEqual([]);
});

test('bitecs is behind one adapter', () => {
  const users = imports.filter(({ specifier }) => specifier.startsWith('bitecs'));
  expect(new Set(users.map(({ file }) => file)).size).toBe(1);
});
