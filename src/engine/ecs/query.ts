import { type AnyComponent, type ComponentSchema, schemaOf } from './component.js';

type Schemas = readonly ComponentSchema[];

/** Which components an entity must have and must lack. A query holds no results, so worlds can share queries. */
export interface Query {
  /** @internal Equal queries have one id, so a system that defines one on every run adds nothing to a world. */
  readonly id: number;
  /** @internal */
  readonly all: Schemas;
  /** @internal */
  readonly none: Schemas;
  /** @internal An entity must have at least one component from each of these lists. */
  readonly any: readonly Schemas[];
  without(...components: AnyComponent[]): Query;
  /** Narrows the query to entities with at least one of these components. Each call adds a further condition. */
  anyOf(first: AnyComponent, ...others: AnyComponent[]): Query;
}

/**
 * Makes a query for the entities that have all of these components.
 *
 * @example
 * const sleepers = defineQuery(Health, Position).without(Awake);
 */
export function defineQuery(first: AnyComponent, ...others: AnyComponent[]): Query {
  return buildQuery([first, ...others].map(schemaOf), [], []);
}

// Only a numbering, as for components, so that a world finds a query's results by index.
const idsByTerms = new Map<string, number>();

function buildQuery(all: Schemas, none: Schemas, any: readonly Schemas[]): Query {
  const terms = [all, none, ...any].map((schemas) => schemas.map(({ id }) => id).join()).join('-');
  const id = idsByTerms.get(terms) ?? idsByTerms.size;
  idsByTerms.set(terms, id);
  return {
    id,
    all,
    none,
    any,
    without: (...components) => buildQuery(all, [...none, ...components.map(schemaOf)], any),
    anyOf: (first, ...others) => buildQuery(all, none, [...any, [first, ...others].map(schemaOf)]),
  };
}
