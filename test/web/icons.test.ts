import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkIcons } from '../../src/content/icons.js';
import { Problems } from '../../src/content/problems.js';
import { classes } from '../../src/games/classes/definition.js';
import { kong } from '../../src/games/kong/definition.js';
import { mania } from '../../src/games/mania/definition.js';
import { ROOT, read } from '../support/programs.js';

function warningsOf(text) {
  const file = { path: 'mod.yaml', text };
  const problems = new Problems();
  checkIcons(file, problems);
  return problems.report(file).problems.map(({ line, column, message }) => `${line}:${column} ${message}`);
}

const withIcon = (icon) => `entities:\n  imp:\n    components:\n      Glyph: { char: i, icon: ${icon} }\n`;

test.each([
  ['goblin-haed', 'did you mean "goblin-head"?'],
  ['shambling', 'did you mean "shambling-mound"?'],
  ['Wizard Face', 'did you mean "wizard-face"?'],
  ['zigzag-leef', 'did you mean "zigzag-leaf"?'],
  ['qqqqqqqq', 'the names are those of game-icons.net'],
])('the unknown icon %s is placed, with advice', (icon, advice) => {
  expect(warningsOf(withIcon(icon))).toEqual([`4:31 unknown icon "${icon}"; ${advice}`]);
});

test("a section's icon is checked, and a plugin's field of that name is not", () => {
  expect(warningsOf('statuses: { dizzy: { icon: spirral } }')).toHaveLength(1);
  expect(warningsOf('entities: { imp: { components: { Shrine: { icon: saint-orrin } } } }')).toEqual([]);
});

test('the shipped content and templates name only icons that there are', () => {
  const paths = ['configs', 'examples'].flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true }).map((name) => join(folder, name)),
  );
  const files = paths.filter((path) => path.endsWith('.yaml'));
  expect(files.flatMap((path) => warningsOf(read(ROOT, path)).map((text) => `${path}:${text}`))).toEqual([]);
});

test.each([classes, mania, kong])('all that $title draws has an icon', ({ builtIn }) => {
  const bare = Object.entries(builtIn.content.entities).filter(([, { Glyph }]) => Glyph && !Glyph.icon);
  expect(bare.map(([name]) => name)).toEqual([]);
});
