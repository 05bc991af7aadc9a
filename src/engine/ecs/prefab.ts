import { type AnyComponent, type ComponentValues, completeValues, schemaOf } from './component.js';
import type { Fields, ValuesOf } from './field.js';

/** An entity type: a flat set of components with a value for every field. */
export interface Prefab {
  readonly name: string;
  readonly parts: readonly ComponentValues[];
}

/**
 * Makes an entity type in code, without YAML.
 *
 * @example
 * const wolf = definePrefab('wolf', [Solid, withValues(Health, { max: 8 })]);
 */
export function definePrefab(name: string, parts: readonly (AnyComponent | ComponentValues)[]): Prefab {
  return { name, parts: parts.map(completePart) };
}

function completePart(part: AnyComponent | ComponentValues): ComponentValues {
  const { component, values } = 'schema' in part ? { component: part, values: {} } : part;
  return { component, values: completeValues(schemaOf(component), values) };
}

/** The values that an entity type gives a component, or `undefined` if the type lacks the component. */
export function partOf<F extends Fields>(
  prefab: Prefab,
  component: AnyComponent<F>,
): ValuesOf<F> | undefined {
  return prefab.parts.find((part) => part.component === component)?.values as ValuesOf<F> | undefined;
}
