import { type AnyComponent, type ComponentSchema, schemaOf } from './component.js';

/** Which components an entity must have and must lack. It holds no results, so worlds can share it. */
export interface Query {
  /** @internal Equal queries have one id, so a system that defines one on every run adds nothing to a world. */
  readonly id: number;
  /** @internal */
  readonly all: readonly ComponentSchema[];
  /** @internal */
  readonly none: readonly ComponentSchema[];
  without(...components: AnyComponent[]): Query;
}

export function defineQuery(first: AnyComponent, ...others: AnyComponent[]): Query {
  return buildQuery([first, ...others].map(schemaOf), []);
}

// Only a numbering, as for components, so that a world finds a query's results by index.
const idsByTerms = new Map<string, number>();

function buildQuery(all: readonly ComponentSchema[], none: readonly ComponentSchema[]): Query {
  const terms = [all, none].map((schemas) => schemas.map(({ id }) => id).join()).join('-');
  const id = idsByTerms.get(terms) ?? idsByTerms.size;
  idsByTerms.set(terms, id);
  return {
    id,
    all,
    none,
    without: (...components) => buildQuery(all, [...none, ...components.map(schemaOf)]),
  };
}
