import { namesWhere, quote, suggestion } from '../../text/words.js';
import { formatCount, LIMITS } from '../limits.js';
import type { Problems } from '../problems.js';
import type { Location } from '../source.js';
import { emptyMapping, extentOf, type Mapping, merge } from '../trees/tree.js';
import type { Definition, Parent } from './mod-file.js';

/** An entity after its parents and every file that names it have been merged. */
export interface MergedEntity {
  readonly name: string;
  readonly at: Location;
  /** The types that the entity inherits from, each once. An earlier ancestor overrides a later ancestor. */
  readonly ancestors: readonly string[];
  readonly isAbstract: boolean;
  readonly components: Mapping;
  /** The part of `components` that is not inherited. */
  readonly own: Mapping;
  readonly isWhole: boolean;
}

const TOO_MANY_ANCESTORS = `this makes more than the limit of ${LIMITS.nesting} ancestors`;

/**
 * Definitions come in the order of their files; the result is in the order of first mention.
 * Gives nothing if that would be too large.
 */
export function mergeEntities(
  definitions: readonly Definition[],
  problems: Problems,
): MergedEntity[] | undefined {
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
  const entities: MergedEntity[] = [];
  let values = 0;
  for (const name of layers.keys()) {
    const entity = merger.resolve(name, []);
    values += extentOf(entity.components).size;
    if (values > LIMITS.values) {
      const limit = `the limit of ${formatCount(LIMITS.values)} values`;
      problems.error(entity.at, `with what they inherit, the entities up to here have more than ${limit}`);
      return undefined;
    }
    entities.push(entity);
  }
  return entities;
}

class Merger {
  private readonly done = new Map<string, MergedEntity>();

  constructor(
    private readonly layers: ReadonlyMap<string, readonly Definition[]>,
    private readonly problems: Problems,
  ) {}

  /** `heirs` are the entities that wait for this entity to be merged, the nearest last. */
  resolve(name: string, heirs: readonly string[]): MergedEntity {
    const known = this.done.get(name);
    if (known) return known;
    const layers = this.layers.get(name)!;
    const { at } = layers.at(-1)!;
    const links = layers.findLast((layer) => layer.parents)?.parents ?? [];
    const { parents, lineage } = this.resolveParents(links, [...heirs, name]);
    // The lineage starts with the first parent's own, which has been merged already.
    const [first] = parents;
    const rest = lineage.slice(first ? first.ancestors.length + 1 : 0);
    const entity: MergedEntity = {
      name,
      at,
      ancestors: lineage.toReversed(),
      isAbstract: layers.findLast((layer) => layer.isAbstract !== undefined)?.isAbstract ?? false,
      components: this.stack(first?.components ?? emptyMapping(at), [...rest, name]),
      own: this.stack(emptyMapping(at), [name]),
      isWhole: parents.length === links.length && [...parents, ...layers].every((part) => part.isWhole),
    };
    this.done.set(name, entity);
    return entity;
  }

  private stack(base: Mapping, names: readonly string[]): Mapping {
    const layers = names.flatMap((name) => this.layers.get(name)!);
    return layers.reduce((merged, layer) => merge(merged, layer.components), base);
  }

  /** `lineage` is the order of merging: later parents win, and a shared ancestor comes once, before both. */
  private resolveParents(links: readonly Parent[], heirs: readonly string[]) {
    const parents: MergedEntity[] = [];
    let lineage: string[] = [];
    for (const link of links) {
      const parent = this.resolveParent(link, heirs);
      if (!parent) continue;
      const longer = [...new Set([...lineage, ...parent.ancestors.toReversed(), parent.name])];
      if (longer.length > LIMITS.nesting) {
        this.problems.error(link.at, TOO_MANY_ANCESTORS);
        break;
      }
      const heir = parents.find((earlier) => earlier.ancestors.includes(parent.name));
      if (heir) {
        const reason = `${heir.name} already extends ${parent.name}`;
        this.problems.warning(link.at, `${reason}, so naming it here changes nothing`);
      }
      parents.push(parent);
      lineage = longer;
    }
    return { parents, lineage };
  }

  private resolveParent({ name, at }: Parent, heirs: readonly string[]): MergedEntity | undefined {
    if (!this.layers.has(name)) {
      const others = namesWhere(this.layers.keys(), (other) => !heirs.includes(other));
      const advice = name.includes(',') ? `; write several as a list: [a, b]` : suggestion(name, others);
      this.problems.error(at, `unknown parent ${quote(name)}${advice}`);
    } else if (heirs.includes(name)) {
      const chain = [...heirs.slice(heirs.indexOf(name)), name];
      this.problems.error(at, `inheritance goes round in a cycle: ${chain.join(' -> ')}`);
    } else if (heirs.length > LIMITS.nesting) {
      this.problems.error(at, TOO_MANY_ANCESTORS);
    } else {
      return this.resolve(name, heirs);
    }
    return undefined;
  }
}
