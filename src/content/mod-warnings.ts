import { nearestName, quote } from '../text/words.js';
import { componentNamesOf } from './entity-checker.js';
import type { MergedEntity } from './inheritance.js';
import type { ModFile } from './mod-file.js';
import type { Problems } from './problems.js';
import { describeLocation } from './source.js';
import { type Entry, merge, type Path } from './tree.js';

// What is allowed in a mod, but is seldom what its author meant.

/** The later mod wins, but the author should know that it undoes the earlier one. */
export function warnOfClashes(mods: readonly ModFile[], problems: Problems): void {
  const warn = (path: Path, earlier: Entry, later: Entry) => {
    if (path[0] === 'game') return;
    const name = path.filter((key) => key !== 'entities' && key !== 'components').join('.');
    const both = `${describeLocation(earlier.keyAt)} and ${describeLocation(later.keyAt)}`;
    if (name !== '') problems.warning(later.keyAt, `${name} is set by both ${both}; the later one wins`);
  };
  if (mods.length > 1) mods.map((mod) => mod.root).reduce((merged, root) => merge(merged, root, warn));
}

/** A change to `zombi` makes a new entity, with a fraction of a zombie's components, and no other effect. */
export function warnOfMisspeltPatches(
  entities: readonly MergedEntity[],
  builtIn: readonly ModFile[],
  problems: Problems,
): void {
  const builtInNames = new Set(builtIn.flatMap((file) => file.definitions.map(({ name }) => name)));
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
    problems.warning(
      entity.at,
      `${quote(entity.name)} is a new entity that extends nothing; did you mean "${meant.name}"?`,
    );
  }
}
