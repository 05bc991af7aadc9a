import { isPlainObject } from '../engine/ecs/validate.js';
import { listOf, namesWhere, quote, suggestion } from '../text/words.js';
import { type ContentSchema, componentsOf } from './schema.js';
import type { References } from './validate.js';

/** The components of each entity type; `undefined` for a type whose own mistakes leave them in doubt. */
export type ComponentNames = ReadonlyMap<string, readonly string[] | undefined>;

export function referencesTo(
  entities: ComponentNames,
  sections: Readonly<Record<string, unknown>>,
  /** Without a schema, the names of components are taken on trust. */
  schema?: ContentSchema,
  /** Why each of these names cannot be used, though its author has seen it. */
  unusable: ReadonlyMap<string, string> = new Map(),
): References {
  const lacks = (name: string, having: readonly string[]) => {
    return having.filter((component) => entities.get(name)?.includes(component) === false);
  };
  return {
    names: schema && { components: componentsOf(schema), types: entities, unusable },
    variables: schema?.variables ?? [],
    prefab(name, having) {
      if (!entities.has(name)) {
        if (unusable.has(name)) return `names ${quote(name)}, which ${unusable.get(name)}`;
        const fitting = namesWhere(entities.keys(), (other) => lacks(other, having).length === 0);
        return `names the unknown entity ${quote(name)}${suggestion(name, fitting)}`;
      }
      const lacking = lacks(name, having);
      return lacking.length > 0 ? `names ${quote(name)}, which has no ${listOf(lacking, 'or')}` : undefined;
    },
    row(section, name) {
      const rows = sections[section];
      const names = isPlainObject(rows) ? Object.keys(rows) : [];
      if (names.includes(name)) return undefined;
      return `names ${quote(name)}, which is not among the ${section}${suggestion(name, names)}`;
    },
  };
}

export const NO_REFERENCES: References = referencesTo(new Map(), {});
