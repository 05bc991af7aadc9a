import { namesWhere, quote, suggestion } from '../text/words.js';
import { LIMITS } from './limits.js';
import type { Definition } from './mod-file.js';
import type { Problems } from './problems.js';
import type { Location } from './source.js';
import { emptyMapping, type Mapping, merge } from './tree.js';

/** An entity after its parent and every file that names it have been merged. */
export interface MergedEntity {
  readonly name: string;
  readonly at: Location;
  /** Its parent, its parent's parent, and so on. */
  readonly ancestors: readonly string[];
  readonly isAbstract: boolean;
  readonly components: Mapping;
  /** The part of `components` that is not inherited. */
  readonly own: Mapping;
  readonly isWhole: boolean;
}

/** Definitions come in the order of their files; the result is in the order of first mention. */
export function mergeEntities(definitions: readonly Definition[], problems: Problems): MergedEntity[] {
  const layers = new Map<string, Definition[]>();
  for (const definition of definitions) {
    const { name } = definition;
    if (!definition.removes) {
      layers.set(name, [...(layers.get(name) ?? []), definition]);
    } else if (!layers.delete(name)) {
      problems.error(
        definition.at,
        `there is no entity ${quote(name)} to remove${suggestion(name, layers.keys())}`,
      );
    }
  }
  const merger = new Merger(layers, problems);
  return [...layers.keys()].map((name) => merger.resolve(name, []));
}

class Merger {
  private readonly done = new Map<string, MergedEntity>();

  constructor(
    private readonly layers: ReadonlyMap<string, readonly Definition[]>,
    private readonly problems: Problems,
  ) {}

  /** `heirs` are the entities that wait for this one, the nearest last. */
  resolve(name: string, heirs: readonly string[]): MergedEntity {
    const known = this.done.get(name);
    if (known) return known;
    const layers = this.layers.get(name)!;
    const { at } = layers.at(-1)!;
    const link = layers.findLast((layer) => layer.parent)?.parent;
    const parentName = link?.name ?? undefined;
    const parent =
      link && parentName !== undefined
        ? this.resolveParent(parentName, link.at, [...heirs, name])
        : undefined;
    const stack = (base: Mapping) => layers.reduce((merged, layer) => merge(merged, layer.components), base);
    const hasWholeAncestry = parentName === undefined || (parent?.isWhole ?? false);
    const entity: MergedEntity = {
      name,
      at,
      ancestors: parent ? [parent.name, ...parent.ancestors] : [],
      isAbstract: layers.findLast((layer) => layer.isAbstract !== undefined)?.isAbstract ?? false,
      components: stack(parent?.components ?? emptyMapping(at)),
      own: stack(emptyMapping(at)),
      isWhole: hasWholeAncestry && layers.every((layer) => layer.isWhole),
    };
    this.done.set(name, entity);
    return entity;
  }

  private resolveParent(name: string, at: Location, heirs: readonly string[]): MergedEntity | undefined {
    if (!this.layers.has(name)) {
      const others = namesWhere(this.layers.keys(), (other) => !heirs.includes(other));
      this.problems.error(at, `unknown parent ${quote(name)}${suggestion(name, others)}`);
      return undefined;
    }
    if (heirs.includes(name)) {
      const chain = [...heirs.slice(heirs.indexOf(name)), name];
      this.problems.error(at, `inheritance goes round in a cycle: ${chain.join(' -> ')}`);
      return undefined;
    }
    const parent = heirs.length > LIMITS.nesting ? undefined : this.resolve(name, heirs);
    if (parent && parent.ancestors.length < LIMITS.nesting) return parent;
    this.problems.error(at, `inheritance nests deeper than the limit of ${LIMITS.nesting}`);
    return undefined;
  }
}
