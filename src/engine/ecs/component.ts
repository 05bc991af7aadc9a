import type { Entity } from './entity.js';
import type { Fields, FieldType, ValuesOf } from './field.js';

/** A handle on one field of one component, such as `Health.max`. */
export interface Field<T = unknown> {
  /** @internal */
  readonly id: number;
  readonly name: string;
  /** The field's full name, such as `Health.max`. */
  readonly label: string;
  readonly type: FieldType<T>;
  readonly owner: ComponentSchema;
}

/** All that a component's declaration says. */
export interface ComponentSchema<F extends Fields = Fields> {
  /** @internal */
  readonly id: number;
  readonly name: string;
  readonly doc: string;
  readonly types: F;
  readonly fields: readonly Field[];
  /** Names of the components that an entity type must also have. */
  readonly requires: readonly string[];
  readonly runtime: boolean;
  /** @internal */
  readonly ownsEntities: boolean;
}

/** A component whose fields need not be known. */
export interface AnyComponent<F extends Fields = Fields> {
  readonly schema: ComponentSchema<F>;
}

/** A component. Each of its fields is a property, such as `Health.max`. */
export type Component<F extends Fields> = AnyComponent<F> & {
  readonly [Name in keyof F]: Field<F[Name]['default']>;
};

/** The options of `defineComponent`. */
export interface ComponentOptions<F extends Fields> {
  readonly doc?: string;
  readonly fields?: F;
  readonly requires?: readonly AnyComponent[];
  /** Added by systems while the game runs; content cannot use it. */
  readonly runtime?: boolean;
}

/** A component with the values to give it; fields that are left out take their defaults. */
export interface ComponentValues {
  readonly component: AnyComponent;
  readonly values: Readonly<Record<string, unknown>>;
}

// Only a numbering of declarations, so that a world finds a column by index. The data is the world's.
let componentCount = 0;
let fieldCount = 0;

/**
 * Declares a component. The declaration gives its TypeScript type, its storage, its YAML checks and its saved
 * form.
 *
 * @example
 * const Hunger = defineComponent('Hunger', { fields: { level: field.int({ default: 0, min: 0 }) } });
 */
export function defineComponent<F extends Fields = Record<never, FieldType>>(
  name: string,
  options: ComponentOptions<F> = {},
): Component<F> {
  const types = options.fields ?? ({} as F);
  const fields: Field[] = [];
  const schema: ComponentSchema<F> = {
    id: componentCount++,
    name,
    doc: options.doc ?? '',
    types,
    fields,
    requires: (options.requires ?? []).map((companion) => schemaOf(companion).name),
    runtime: options.runtime ?? false,
    ownsEntities: Object.values(types).some(isOwning),
  };
  for (const [fieldName, type] of Object.entries(types)) {
    if (fieldName === 'schema') throw new Error(`${name} cannot have a field named "schema"`);
    if (!type?.kind) throw new Error(`${name}.${fieldName} needs a type, such as field.int()`);
    fields.push({ id: fieldCount++, name: fieldName, label: `${name}.${fieldName}`, type, owner: schema });
  }
  const handles = Object.fromEntries(fields.map((handle) => [handle.name, handle]));
  return { ...handles, schema } as Component<F>;
}

/** Plugins are untyped, so a misspelt component arrives here as `undefined`. */
export function schemaOf(component: AnyComponent): ComponentSchema {
  if (component?.schema) return component.schema;
  const found = typeof component === 'string' ? `its name; write components.${component}` : String(component);
  throw new Error(`expected a component, but got ${found}`);
}

/** Pairs a component with starting values, for `definePrefab`. */
export function withValues<F extends Fields>(
  component: AnyComponent<F>,
  values: Partial<ValuesOf<F>> = {},
): ComponentValues {
  return { component, values };
}

type Values = Readonly<Record<string, unknown>>;

/** @internal */
export function requireKnownFields(schema: ComponentSchema, given: Values): void {
  for (const name in given) {
    if (!Object.hasOwn(schema.types, name)) throw new Error(`${schema.name} has no field "${name}"`);
  }
}

/** @internal The given value, else that of the field it follows, else its default. */
export function startingValue({ name, type, owner }: Field, given: Values): unknown {
  const followed = type.follows && (given[type.follows] ?? owner.types[type.follows]?.default);
  return given[name] ?? followed ?? type.default;
}

/** The starting value of every field of a component. */
export function completeValues(schema: ComponentSchema, given: Values): Record<string, unknown> {
  requireKnownFields(schema, given);
  const values: Record<string, unknown> = {};
  for (const field of schema.fields) values[field.name] = startingValue(field, given);
  return values;
}

/** A field whose entities are despawned along with their owner. */
export type OwnedField = Field<Entity | readonly Entity[]>;

function isOwning(type: FieldType | undefined): boolean {
  const element = type?.kind === 'list' ? type.of : type;
  return element?.kind === 'entity' && element.owned === true;
}

/** @internal */
export function ownsEntities(field: Field): field is OwnedField {
  return isOwning(field.type);
}

/** @internal */
export function ownedFieldsOf(schemas: readonly ComponentSchema[]): OwnedField[] {
  const owned: OwnedField[] = [];
  for (const schema of schemas) if (schema.ownsEntities) owned.push(...schema.fields.filter(ownsEntities));
  return owned;
}

/** @internal */
export function componentsByName(components: Iterable<AnyComponent>): Map<string, AnyComponent> {
  return new Map([...components].map((component) => [component.schema.name, component]));
}
