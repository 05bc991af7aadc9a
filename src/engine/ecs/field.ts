import { type Entity, NO_ENTITY } from './entity.js';

/** Field declarations by name. */
export type Fields = Readonly<Record<string, FieldType>>;

/** A field's kind, with the options that belong to that kind. */
export type FieldShape =
  | { readonly kind: 'int' | 'number'; readonly min?: number; readonly max?: number }
  | { readonly kind: 'boolean' }
  | ({ readonly kind: 'text' } & Omit<TextOptions, keyof FieldOptions<string>>)
  | { readonly kind: 'choice'; readonly options: readonly string[] }
  | {
      readonly kind: 'formula';
      readonly variables?: readonly string[];
      readonly dice?: boolean;
      readonly entities?: boolean;
    }
  | { readonly kind: 'componentName' | 'fieldName' | 'components' }
  | { readonly kind: 'prefab'; readonly having?: readonly string[] }
  | { readonly kind: 'row'; readonly section: string }
  | { readonly kind: 'entity'; readonly owned?: boolean }
  | { readonly kind: 'list'; readonly of: FieldType }
  | { readonly kind: 'record'; readonly fields: Fields }
  | { readonly kind: 'table'; readonly of: FieldType; readonly keys?: RegExp; readonly expects?: string };

/** The declaration of a field, as `field.int()` and the others give it. */
export type FieldType<T = unknown> = FieldShape & {
  readonly default: T;
  readonly doc: string;
  /** Content must give a value. True when the declaration has no default. */
  readonly required: boolean;
  readonly runtime: boolean;
  readonly follows: string | undefined;
  readonly optional?: boolean;
  readonly tally?: boolean;
};

/** The values of a set of fields, by name. */
export type ValuesOf<F extends Fields> = { readonly [Name in keyof F]: F[Name]['default'] };

/** The options that most kinds of field take. */
export interface FieldOptions<T> {
  readonly doc?: string;
  readonly default?: T;
  /** Kept by systems while the game runs; content cannot set it. */
  readonly runtime?: boolean;
  /** Starts as a copy of this sibling field unless it is given. */
  readonly follows?: string;
  /** In a record: stays absent unless it is given. */
  readonly optional?: boolean;
  /** The field only keeps count, as of moves, and never affects play. A search leaves it out of a state. */
  readonly tally?: boolean;
}

/** The options of `field.int` and `field.number`. */
export type NumberOptions = FieldOptions<number> & { readonly min?: number; readonly max?: number };
/** The options of `field.text`. `expects` says in words what `pattern` allows. */
export type TextOptions = FieldOptions<string> & {
  readonly pattern?: RegExp;
  readonly expects?: string;
  /** Values that an editor offers, and that a message suggests for a misspelt value. */
  readonly examples?: readonly string[];
};
/** The options of `field.formula`: the names that the formula may use, and whether it may roll dice. */
export type FormulaOptions = FieldOptions<string> & {
  readonly variables?: readonly string[];
  readonly dice?: boolean;
  /** The formula is worked out by `step.roll`, and may read entities and use the game's variables. */
  readonly entities?: boolean;
};
/** A component, or its name. */
export type ComponentOrName = string | { readonly schema: { readonly name: string } };
/** The options of `field.prefab`. `having` lists components that the named type must have. */
export type PrefabOptions = FieldOptions<string> & {
  readonly having?: ComponentOrName | readonly ComponentOrName[];
};
/** The options of `field.table`. `keys` is the pattern of its rows' names, and `expects` says that in words. */
export type TableOptions = { readonly doc?: string; readonly keys?: RegExp; readonly expects?: string };

const nameOf = (component: ComponentOrName) =>
  typeof component === 'string' ? component : component.schema.name;

function declare<T>(shape: FieldShape, blank: T, options: FieldOptions<T>): FieldType<T> {
  const runtime = options.runtime ?? false;
  return {
    ...options,
    ...shape,
    default: options.default ?? blank,
    doc: options.doc ?? '',
    required: options.default === undefined && options.follows === undefined && !runtime && !options.optional,
    runtime,
    follows: options.follows,
  };
}

/** The default value of each field. */
export function defaultsOf<F extends Fields>(fields: F): ValuesOf<F> {
  const present = Object.entries(fields).filter(([, type]) => !type.optional);
  const entries = present.map(([name, type]) => [name, type.default]);
  return Object.fromEntries(entries) as ValuesOf<F>;
}

/** The kinds of value that a component can hold. */
export const field = {
  int: (options: NumberOptions = {}) => declare({ kind: 'int' }, 0, options),
  number: (options: NumberOptions = {}) => declare({ kind: 'number' }, 0, options),
  boolean: (options: FieldOptions<boolean> = {}) => declare<boolean>({ kind: 'boolean' }, false, options),
  text: (options: TextOptions = {}) => declare({ kind: 'text' }, '', options),

  choice: <const T extends string>(choices: readonly [T, ...T[]], options: FieldOptions<NoInfer<T>> = {}) =>
    declare<T>({ kind: 'choice', options: choices }, choices[0], options),

  /** Dice and arithmetic, such as `2d6 + STR`. */
  formula: (options: FormulaOptions = {}) => declare({ kind: 'formula' }, '0', options),

  /** The name of an entity type, which must have the components in `having`. */
  prefab: ({ having, ...options }: PrefabOptions = {}) =>
    declare({ kind: 'prefab', ...(having && { having: [having].flat().map(nameOf) }) }, '', options),

  /** The name of a row in one of the game's tables, such as `damageTypes`. */
  row: (section: string, options: FieldOptions<string> = {}) =>
    declare({ kind: 'row', section }, '', options),

  /** The name of one of the game's components. */
  componentName: (options: FieldOptions<string> = {}) => declare({ kind: 'componentName' }, '', options),

  /** The name of a field that holds a number or true or false, such as `Health.max`. */
  fieldName: (options: FieldOptions<string> = {}) => declare({ kind: 'fieldName' }, '', options),

  /** Components by name with their values, written as an entity type's are. */
  components: (options: { readonly doc?: string } = {}) =>
    declare<Readonly<Record<string, Readonly<Record<string, unknown>>>>>(
      { kind: 'components' },
      {},
      { ...options, default: {} },
    ),

  /** Another entity. An `owned` one is despawned along with its owner. */
  entity: (options: { readonly doc?: string; readonly owned?: boolean } = {}) =>
    declare<Entity>({ kind: 'entity' }, NO_ENTITY, { ...options, runtime: true }),

  /** Lists are values: replace one to change it. */
  list: <T>(of: FieldType<T>, options: FieldOptions<readonly T[]> = {}) =>
    declare<readonly T[]>({ kind: 'list', of }, [], { default: [], runtime: of.runtime, ...options }),

  record: <F extends Fields>(fields: F, options: { readonly doc?: string } = {}) =>
    declare<ValuesOf<F>>({ kind: 'record', fields }, defaultsOf(fields), options),

  /** Rows under names that the author chooses. */
  table: <T>(of: FieldType<T>, options: TableOptions = {}) =>
    declare<Readonly<Record<string, T>>>({ kind: 'table', of }, {}, { ...options, default: {} }),
};
