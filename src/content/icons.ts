import { ICON_NAMES } from '../generated/icons.js';
import { nearestName, quote } from '../text/words.js';
import { Problems } from './problems.js';
import type { SourceFile } from './source.js';
import type { Tree } from './trees/tree.js';
import { parseYaml } from './trees/yaml-tree.js';

/** Each suggestion compares a name with thousands. */
const MOST_SUGGESTIONS = 50;

/** Warns of each `icon` in a YAML file that the set does not have. Other mistakes are left to its reader. */
export function checkIcons(file: SourceFile, problems: Problems): void {
  const tree = file.text.includes('icon') ? parseYaml(file, new Problems()) : undefined;
  if (tree?.kind !== 'mapping') return;
  const known = new Set(ICON_NAMES.split(' '));
  // In an entity, only a Glyph's is a picture: a plugin's component may mean anything by the word.
  const icons = [...tree.entries].flatMap(([section, { value }]) => {
    return iconsIn(section === 'entities' ? valuesAt('Glyph', [value]) : [value]);
  });
  const unknown = icons.filter(({ name }) => !known.has(name));
  for (const [index, { name, at }] of unknown.entries()) {
    const nearest = index < MOST_SUGGESTIONS ? likeliestIcon(name, [...known]) : undefined;
    const advice = nearest ? `did you mean "${nearest}"?` : 'the names are those of game-icons.net';
    problems.warning(at, `unknown icon ${quote(name)}; ${advice}`);
  }
}

function iconsIn(trees: readonly Tree[]) {
  return valuesAt('icon', trees).flatMap((tree) => {
    const name = tree.kind === 'scalar' ? tree.value : undefined;
    return typeof name === 'string' && name !== '' ? { name, at: tree.at } : [];
  });
}

/** The values under a key, at any depth. */
function valuesAt(key: string, trees: readonly Tree[]): Tree[] {
  return trees.flatMap((tree) => {
    if (tree.kind === 'scalar') return [];
    if (tree.kind === 'sequence') return valuesAt(key, tree.items);
    return [...tree.entries].flatMap(([name, { value }]) => (name === key ? value : valuesAt(key, [value])));
  });
}

/** An icon with the name among its words, as `goblin-head` has `goblin`, or else an icon with a similar spelling. */
function likeliestIcon(name: string, known: readonly string[]): string | undefined {
  const words = name.toLowerCase().replace(/[\s_]+/g, '-');
  const containing = known.filter((icon) => `-${icon}-`.includes(`-${words}-`));
  return containing.sort((a, b) => a.length - b.length)[0] ?? nearestName(words, known);
}
