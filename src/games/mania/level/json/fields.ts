// Reads the fields of JSON that people and other programs have written, under any of their spellings.

import type { Problems } from 'undercroft';
import { type Mapping, nearestName, quote, type Sequence, type Tree } from 'undercroft/kit';

/** A name in the form in which names are compared: `movementFactor` and `movement_factor` are the same. */
export function plainKey(name: string): string {
  return name.toLowerCase().replace(/[\s_-]/g, '');
}

/** A field under any of its spellings. A null is as good as no field. */
export function fieldOf({ entries }: Mapping, ...names: string[]): Tree | undefined {
  const isNamed = (key: string) => names.some((name) => plainKey(name) === plainKey(key));
  const key = entries.has(names[0]!) ? names[0] : [...entries.keys()].find(isNamed);
  const value = key === undefined ? undefined : entries.get(key)?.value;
  return value?.kind === 'scalar' && value.value === null ? undefined : value;
}

/** As `fieldOf`, but a missing field is reported, at its misspelt name if the file has such a name. */
export function requireField(
  owner: Mapping,
  name: string,
  what: string,
  problems: Problems,
): Tree | undefined {
  const value = fieldOf(owner, name);
  if (value) return value;
  const slip = nearestName(name, owner.entries.keys());
  if (slip === undefined || plainKey(slip) === name) problems.error(owner.at, `${what} needs "${name}"`);
  else {
    problems.error(owner.entries.get(slip)!.keyAt, `unknown field ${quote(slip)}; did you mean "${name}"?`);
  }
  return undefined;
}

/** As `fieldOf`, but if the field is missing it warns of a likely slip for it, other than the `known` fields. */
export function optionalField(
  owner: Mapping,
  names: readonly [string, ...string[]],
  known: readonly string[],
  problems: Problems,
): Tree | undefined {
  const value = fieldOf(owner, ...names);
  if (value) return value;
  const [name] = names;
  const others = [...owner.entries.keys()].filter((key) => !known.includes(key) && !names.includes(key));
  const slip = nearestName(name, others) ?? others.find((key) => name.endsWith(`_${key}`));
  if (slip !== undefined) {
    problems.warning(owner.entries.get(slip)!.keyAt, `${quote(slip)} is ignored; did you mean "${name}"?`);
  }
  return undefined;
}

export function describeTree(tree: Tree): string {
  if (tree.kind !== 'scalar') return tree.kind === 'mapping' ? 'an object' : 'a list';
  return typeof tree.value === 'string' ? quote(tree.value) : String(tree.value);
}

export function readText(tree: Tree, label: string, problems: Problems): string | undefined {
  if (tree.kind === 'scalar' && ['string', 'number'].includes(typeof tree.value)) {
    return String(tree.value).trim();
  }
  problems.error(tree.at, `${label} must be text or a number, not ${describeTree(tree)}`);
  return undefined;
}

/** Also takes a number in quotes, since Java's JSON readers take `"3"` for 3 and files rely on that. */
export function readInteger(
  tree: Tree,
  label: string,
  [least, most]: readonly [number, number],
  problems: Problems,
): number | undefined {
  const written = tree.kind === 'scalar' ? tree.value : undefined;
  const value =
    typeof written === 'string' && /^\s*[+-]?\d+(\.0+)?\s*$/.test(written) ? Number(written) : written;
  if (typeof value !== 'number' || !Number.isInteger(value)) {
    problems.error(tree.at, `${label} must be a whole number, not ${describeTree(tree)}`);
  } else if (value < least || value > most) {
    problems.error(tree.at, `${label} must be from ${least} to ${most}, not ${value}`);
  } else {
    // Adding 0 turns -0 into 0.
    return value + 0;
  }
  return undefined;
}

/** The items of a field that must be a list. Any other value is reported. */
export function requireList(
  owner: Mapping,
  name: string,
  what: string,
  problems: Problems,
): Sequence | undefined {
  const list = requireField(owner, name, what, problems);
  if (!list || list.kind === 'sequence') return list;
  problems.error(list.at, `"${name}" must be a list, not ${describeTree(list)}`);
  return undefined;
}
