import type { AnyComponent, Field } from '../engine/ecs/component.js';
import { namesWhere, quote, suggestion } from '../text/words.js';

// The terms of a formula that read entities, and the check of the names in them.

/** The entities that a formula can speak of. `target` is the entity that a verb is about to act on. */
export const SUBJECTS = ['self', 'other', 'target'] as const;

/** `self`, `other` or `target`. */
export type Subject = (typeof SUBJECTS)[number];

/** A term of a formula that reads entities, such as `self.Mana.points` or `count(rat here)`. */
export type Reading =
  | { readonly kind: 'field'; readonly who: Subject; readonly component: string; readonly field: string }
  | { readonly kind: 'has' | 'is' | 'countOn'; readonly who: Subject; readonly name: string }
  | { readonly kind: 'count' | 'countHere'; readonly name: string };

/** The names that a reading may use. */
export interface KnownNames {
  readonly components: ReadonlyMap<string, AnyComponent>;
  /** The names of each entity type's components; `undefined` for a type whose own mistakes leave them in doubt. */
  readonly types: ReadonlyMap<string, readonly string[] | undefined>;
  /** Why each of these types cannot be named, though its author has seen the name. */
  readonly unusable: ReadonlyMap<string, string>;
}

/** Whether formulas can read a field. */
export function isNumeric({ type }: Field): boolean {
  return type.kind === 'int' || type.kind === 'number' || type.kind === 'boolean';
}

export function fieldNamed(component: AnyComponent | undefined, name: string): Field | undefined {
  return component?.schema.fields.find((field) => field.name === name);
}

export function componentMistake({ components }: KnownNames, name: string): string | undefined {
  if (components.has(name)) return undefined;
  return `names the unknown component ${quote(name)}${suggestion(name, components.keys())}`;
}

export function fieldMistake(known: KnownNames, componentName: string, name: string): string | undefined {
  const component = known.components.get(componentName);
  if (!component) return componentMistake(known, componentName);
  const found = fieldNamed(component, name);
  if (found) return isNumeric(found) ? undefined : `names ${found.label}, which is no number`;
  const names = component.schema.fields.filter(isNumeric).map((field) => field.name);
  const advice = names.length > 0 ? suggestion(name, names) : `; test for it with "has ${componentName}"`;
  return `names ${quote(name)}, which is no field of ${componentName}${advice}`;
}

export function readingMistake(known: KnownNames, reading: Reading): string | undefined {
  if ('who' in reading && !SUBJECTS.includes(reading.who)) {
    return `cannot speak of ${quote(reading.who)}${suggestion(reading.who, SUBJECTS)}`;
  }
  if (reading.kind === 'field') return fieldMistake(known, reading.component, reading.field);

  const { components, types, unusable } = known;
  const { kind, name } = reading;
  const has = (type: string, component: string) => types.get(type)?.includes(component) ?? true;
  const isBorne = (type: string) => has(type, 'Status') || has(type, 'Item');
  const wantsBorne = kind === 'has' || kind === 'countOn';
  const takesComponent = kind !== 'is' && kind !== 'countOn';

  if (takesComponent && components.has(name)) return undefined;
  if (types.has(name)) {
    if (!wantsBorne && types.get(name)?.includes('Terrain')) {
      return `names ${quote(name)}, which is terrain and no entity`;
    }
    if (!wantsBorne || isBorne(name)) return undefined;
    return `names ${quote(name)}, which is neither a status nor an item; test for a type with "is ${name}"`;
  }
  if (components.has(name)) return `names the component ${name}; test for it with "has ${name}"`;
  if (unusable.has(name)) return `names ${quote(name)}, which ${unusable.get(name)}`;
  const fitting = [
    ...(takesComponent ? components.keys() : []),
    ...namesWhere(types.keys(), (type) => !wantsBorne || isBorne(type)),
  ];
  return `names the unknown ${NOUNS[kind]} ${quote(name)}${suggestion(name, fitting)}`;
}

const NOUNS = {
  has: 'component, status or item',
  is: 'entity type',
  countOn: 'status or item',
  count: 'entity type or component',
  countHere: 'entity type or component',
};
