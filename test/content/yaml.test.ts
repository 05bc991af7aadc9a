import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { Problems } from '../../src/content/problems.js';
import { sourceFile } from '../../src/content/source.js';
import { plainValue } from '../../src/content/trees/tree.js';
import { parseYaml } from '../../src/content/trees/yaml-tree.js';

function read(text) {
  const problems = new Problems();
  const tree = parseYaml(sourceFile('a.yaml', text), problems);
  return tree ? plainValue(tree) : problems.format().split('\n')[0];
}

describe('anchors, aliases and merge keys mean what they mean to the library', () => {
  test.each([
    ['a: &a { x: 1, y: 2 }\nb: { y: 3, <<: *a }', { x: 1, y: 3 }],
    ['a: &a { x: 1, y: 2 }\nb: { <<: *a, y: 3 }', { x: 1, y: 3 }],
    ['a: &a { x: 1 }\nc: &c { x: 2, y: 2 }\nb: { <<: [*a, *c] }', { x: 1, y: 2 }],
    ['a: &a { x: { p: 1 } }\nb: { <<: *a, x: { q: 2 } }', { x: { q: 2 } }],
    ['a: &a { x: 1 }\nb: { !!merge <<: *a }', { x: 1 }],
    ['b: { "<<": 1, text: << }', { '<<': 1, text: '<<' }],
    ['n: &n 1\ns: &s { x: *n }\nm: &n 2\nb: [*s, *n]', [{ x: 1 }, 2]],
    ['a: &n [&n 1]\nb: *n', 1],
    ['&k zombie: 1\nb: *k', 'zombie'],
    ['a: &k zombie\nb: { *k : 1 }', { zombie: 1 }],
    [`a: &a 1\nb: [${Array(5000).fill('*a')}]`, Array(5000).fill(1)],
  ])('%#', (text, b) => {
    expect(read(text).b).toEqual(b);
    expect(read(text)).toEqual(parse(text, { merge: true, maxAliasCount: -1 }));
  });

  test.each([
    ['a: *b\nb: &b 1', /1:4: error: there is no anchor named "b"/],
    ['a: { <<: 3 }', /1:6: error: << takes an alias of a mapping/],
    ['say: {{self}} waits', /1:\d+: error/],
    ['{ a: 1 }: 2', /1:1: error: a key must be a name/],
    ['a: 1\n---\nb: 2', /2:1: error: a second YAML document/],
  ])('%j is refused', (text, expected) => {
    expect(read(text)).toMatch(expected);
  });
});
