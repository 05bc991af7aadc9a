import { type AnyComponent, type ComponentSchema, schemaOf } from './component.js';

/** Which components an entity must have and must lack. It holds no results, so worlds can share it. */
export interface Query {
  readonly all: readonly ComponentSchema[];
  readonly none: readonly ComponentSchema[];
  without(...components: AnyComponent[]): Query;
}

export function defineQuery(first: AnyComponent, ...others: AnyComponent[]): Query {
  return buildQuery([first, ...others].map(schemaOf), []);
}

function buildQuery(all: readonly ComponentSchema[], none: readonly ComponentSchema[]): Query {
  return { all, none, without: (...components) => buildQuery(all, [...none, ...components.map(schemaOf)]) };
}
