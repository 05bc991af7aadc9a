import { expect, test } from 'vitest';
import { ROOT, read } from '../support/programs.js';
import { exportsOf, typesIn } from './declarations.js';

const entries = Object.values(JSON.parse(read(ROOT, 'package.json')).exports).flatMap(({ types }) =>
  types ? types.slice(2) : [],
);
const exported = new Set(entries.flatMap(exportsOf));
const placeOf = ({ file, name }) => `${file.replace('dist/types/', '')} ${name}`;

test('every type that a public signature mentions can be imported', () => {
  const mentioned = new Set(exported);
  for (const declaration of mentioned) for (const type of typesIn(declaration)) mentioned.add(type);
  expect(exported.size).toBeGreaterThan(300);
  expect([...mentioned].filter((type) => !exported.has(type)).map(placeOf)).toEqual([]);
});

test('every export has a doc comment, or is a component with a doc of its own', () => {
  const bare = [...exported].filter(
    ({ hasDoc, code }) => !hasDoc && !/const \w+: [^<]*\bComponent</.test(code),
  );
  expect(bare.map(placeOf)).toEqual([]);
});
