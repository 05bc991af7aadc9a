import { distance } from 'fastest-levenshtein';
import { nearestName, plural, quote } from '../../text/words.js';
import type { Problems } from '../problems.js';
import { describeLocation, type SourceFile } from '../source.js';
import {
  type Entry,
  type Mapping,
  merge,
  type OverrideListener,
  type Path,
  plainValue,
} from '../trees/tree.js';
import { componentNamesOf } from './entity-checker.js';
import type { MergedEntity } from './inheritance.js';
import type { ModFile } from './mod-file.js';

// What is allowed in a mod, but is seldom what its author meant.

interface Clash {
  readonly path: Path;
  readonly earlier: Entry;
  readonly later: Entry;
}

/** The later mod wins. Its author gets one warning for each earlier mod that it overrides. */
export function warnOfClashes(
  mods: readonly ModFile[],
  builtIn: readonly ModFile[],
  problems: Problems,
): void {
  const builtInNames = namesIn(builtIn);
  let merged: Mapping | undefined;
  for (const mod of mods) {
    // A change to what another mod has added can only be meant for that mod.
    const patches = mod.definitions.filter(({ name, parents }) => !builtInNames.has(name) && !parents);
    const retuned = new Set<unknown>(patches.map(({ name }) => name));
    const byFile = new Map<SourceFile, Clash[]>();
    const note: OverrideListener = (path, earlier, later) => {
      const isRetuning = path[0] === 'entities' && (path.length === 1 || retuned.has(path[1]));
      if (isRetuning || saysTheSame(earlier, later)) return;
      const clashes = byFile.get(earlier.keyAt.file) ?? [];
      byFile.set(earlier.keyAt.file, clashes);
      clashes.push({ path, earlier, later });
    };
    merged = merged ? merge(merged, mod.root, note) : mod.root;
    for (const clashes of byFile.values()) warnOf(clashes, problems);
  }
}

function saysTheSame(earlier: Entry, later: Entry): boolean {
  return JSON.stringify(plainValue(earlier.value)) === JSON.stringify(plainValue(later.value));
}

function warnOf(clashes: readonly Clash[], problems: Problems): void {
  const { path, earlier, later } = clashes[0]!;
  const name = path.filter((key) => key !== 'entities' && key !== 'components').join('.');
  const both = `${describeLocation(earlier.keyAt)} and ${describeLocation(later.keyAt)}`;
  const others = clashes.length > 1 ? `, here and in ${plural(clashes.length - 1, 'more field')}` : '';
  problems.warning(later.keyAt, `${name} is set by both ${both}; the later one wins${others}`);
}

function namesIn(files: readonly ModFile[]): Set<string> {
  return new Set(files.flatMap((file) => file.definitions.map(({ name }) => name)));
}

/** A change to `zombi` makes a new entity, with a fraction of a zombie's components, and no other effect. */
export function warnOfMisspeltPatches(
  entities: readonly MergedEntity[],
  builtIn: readonly ModFile[],
  problems: Problems,
): void {
  const builtInNames = namesIn(builtIn);
  const byName = new Map(entities.map((entity) => [entity.name, entity]));
  for (const entity of entities) {
    if (
      builtInNames.has(entity.name) ||
      entity.ancestors.length > 0 ||
      entity.isAbstract ||
      !entity.isWhole
    ) {
      continue;
    }
    const meant = byName.get(nearestName(entity.name, builtInNames) ?? '');
    if (!meant || 2 * componentNamesOf(entity).length > componentNamesOf(meant).length) continue;
    // Two edits lead from many a short word to another, as from `ice` to `lich`.
    const canStandAlone = componentNamesOf(entity).some((name) => name === 'Glyph' || name === 'Status');
    if (canStandAlone && distance(entity.name.toLowerCase(), meant.name) > 1) continue;
    problems.warning(
      entity.at,
      `${quote(entity.name)} is a new entity that extends nothing; did you mean "${meant.name}"?`,
    );
  }
}
