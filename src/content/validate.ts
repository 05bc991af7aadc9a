import * as v from 'valibot';
import { type Fields, type FieldType, field } from '../engine/ecs/field.js';
import { INT_LIMIT, isPlainObject } from '../engine/ecs/validate.js';
import { memoised } from '../engine/memoised.js';
import { listOf, quote, suggestion } from '../text/words.js';
import { formulaMistake } from './formula.js';
import { componentMistake, fieldMistake, type KnownNames, type Reading, readingMistake } from './readings.js';
import type { Path } from './trees/tree.js';

/** The names that a value may refer to. Each gives what is wrong with a name, if anything. */
export interface References {
  /** The components and types that formulas and verbs may name. If absent, any name passes. */
  readonly names: KnownNames | undefined;
  /** The game's own names in formulas that read entities. */
  readonly variables: readonly string[];
  prefab(name: string, having: readonly string[]): string | undefined;
  row(section: string, name: string): string | undefined;
}

/**
 * `content`: as an author writes it. `template`: the same, but fields may still be missing.
 * `state`: as a save holds it, with runtime fields, and figures that play has taken out of range.
 */
export type Strictness = 'content' | 'template' | 'state';

export interface Mistake {
  readonly path: Path;
  /** Whether to point at the key of the entry at `path` rather than at its value. */
  readonly atKey: boolean;
  /** A whole message. */
  readonly message: string;
}

const FIELD_NAME = 'a component and its field, such as Mana.points';

function show(value: unknown): string {
  if (value === '') return 'blank';
  if (Array.isArray(value)) return 'a list';
  if (isPlainObject(value)) return 'a mapping';
  return typeof value === 'string' ? quote(value) : String(value);
}

function mustBe(what: string): (issue: { input: unknown }) => string {
  return ({ input }) => `must be ${what}, not ${show(input)}`;
}

function textWhere(what: string, mistakeIn: (text: string) => string | undefined): v.GenericSchema {
  return v.pipe(
    v.string(mustBe(what)),
    v.rawCheck(({ dataset, addIssue }) => {
      const message = dataset.typed ? mistakeIn(dataset.value) : undefined;
      if (message) addIssue({ message });
    }),
  );
}

/** As valibot's `record`, which would drop a key such as "constructor" without a word. */
export function mappingOf<T>(value: v.GenericSchema<unknown, T>, key: v.GenericSchema<string> = v.string()) {
  return v.pipe(
    v.custom<Record<string, unknown>>(isPlainObject, mustBe('a mapping')),
    v.transform((mapping) => new Map(Object.entries(mapping))),
    v.map(key, value),
    v.transform((entries): Record<string, T> => Object.fromEntries(entries)),
  );
}

/** Inside `{ }`, YAML makes a key of `max:30`, and of what follows the comma in `max(1d6, 3)`. */
function flowSlip(key: string): string | undefined {
  if (/^\w+:\S/.test(key)) return '; put a space after the colon';
  return key.includes(')') ? '; put a formula with a comma in quotes' : undefined;
}

function keyPath(input: Record<string, unknown>, key: string): [v.ObjectPathItem] {
  return [{ type: 'object', origin: 'key', input, key, value: input[key] }];
}

/** Checks values against field types, and fills in their defaults. */
export class Validator {
  private readonly cachedSchemaFor = memoised((type: FieldType) => this.schemaFor(type));

  constructor(
    private readonly strictness: Strictness,
    private readonly references: References,
  ) {}

  /** `label` is what messages call the value, such as `Health`. */
  check(type: FieldType, input: unknown, label: string): { value: unknown; mistakes: Mistake[] } {
    const { output, issues = [] } = v.safeParse(this.cachedSchemaFor(type), input);
    const mistakes = new Map<string, Mistake>();
    for (const issue of issues) {
      const path = (issue.path ?? []).map((step) => step.key as string | number);
      const isAboutKey = issue.path?.at(-1)?.origin === 'key';
      const names = (isAboutKey ? path.slice(0, -1) : path).filter((key) => typeof key === 'string');
      const message = `${[label, ...names].filter(Boolean).join('.')} ${issue.message}`.trim();
      const atKey = isAboutKey || isPlainObject(issue.input);
      if (!mistakes.has(path.join())) mistakes.set(path.join(), { path, atKey, message });
    }
    return { value: output, mistakes: [...mistakes.values()] };
  }

  private schemaFor(type: FieldType): v.GenericSchema {
    const isUnset = (text: string) => text === '' && (!type.required || this.strictness === 'state');
    switch (type.kind) {
      case 'int':
      case 'number':
        return this.numberSchema(type);
      case 'entity':
        return v.pipe(v.number(mustBe('an entity id')), v.integer(mustBe('an entity id')));
      case 'boolean':
        return v.boolean(mustBe('true or false'));
      case 'text':
        return textWhere(type.expects ?? 'text (put it in quotes)', (text) => {
          const fits =
            this.strictness === 'state' || (type.pattern?.test(text) ?? (text !== '' || isUnset(text)));
          if (fits) return undefined;
          const advice = type.examples && text !== '' ? suggestion(text, type.examples) : '';
          return mustBe(type.expects ?? 'text')({ input: text }) + advice;
        });
      case 'choice':
        return textWhere(listOf(type.options, 'or'), (text) => {
          return type.options.includes(text)
            ? undefined
            : `cannot be ${show(text)}${suggestion(text, type.options)}`;
        });
      case 'formula':
        return v.pipe(
          v.unknown(),
          v.transform((input) => (typeof input === 'number' ? String(input) : input)),
          textWhere('a formula', (text) => this.mistakeInFormula(text, type)),
        );
      case 'componentName':
        return textWhere('the name of a component', (name) => {
          const { names } = this.references;
          return names && componentMistake(names, name);
        });
      case 'fieldName':
        return textWhere(FIELD_NAME, (path) => this.mistakeInFieldName(path));
      case 'components':
        return this.componentsSchema();
      case 'prefab':
        return textWhere('the name of an entity', (name) => {
          return isUnset(name) ? undefined : this.references.prefab(name, type.having ?? []);
        });
      case 'row':
        return textWhere(`a name from ${type.section}`, (name) => {
          return isUnset(name) ? undefined : this.references.row(type.section, name);
        });
      case 'list':
        return v.array(this.schemaFor(type.of), mustBe('a list'));
      case 'record':
        return this.recordSchema(type.fields);
      case 'table':
        return this.tableSchema(type);
    }
  }

  private mistakeInFormula(text: string, type: FieldType & { kind: 'formula' }): string | undefined {
    const { variables = [], dice = false, entities } = type;
    if (!entities) return formulaMistake(text, variables, dice);
    const { names, variables: ofGame } = this.references;
    const mistakeIn = (reading: Reading) => names && readingMistake(names, reading);
    return formulaMistake(text, [...new Set([...ofGame, ...variables])], dice, mistakeIn);
  }

  private mistakeInFieldName(path: string): string | undefined {
    const [, component, name] = /^(\w+)\.(\w+)$/.exec(path) ?? [];
    if (!component || !name) return mustBe(FIELD_NAME)({ input: path });
    const { names } = this.references;
    return names && fieldMistake(names, component, name);
  }

  /** Each component that the input names is checked as an entity type's would be. */
  private componentsSchema(): v.GenericSchema {
    const { names } = this.references;
    if (!names) return mappingOf(mappingOf(v.unknown()));
    const known = textWhere('text', (name) => componentMistake(names, name)) as v.GenericSchema<string>;
    return v.lazy((input) => {
      const written = isPlainObject(input) ? Object.keys(input) : [];
      const components = written.flatMap((name) => names.components.get(name)?.schema ?? []);
      if (written.length === 0 || components.length < written.length) return mappingOf(v.unknown(), known);
      const types = components.map(({ name, types }) => [name, field.record(this.writtenOf(types))]);
      return this.recordSchema(Object.fromEntries(types));
    });
  }

  /** Even a save holds such components as they were written, so their runtime fields must not be filled in. */
  private writtenOf(fields: Fields): Fields {
    if (this.strictness !== 'state') return fields;
    return Object.fromEntries(Object.entries(fields).filter(([, type]) => !type.runtime));
  }

  private numberSchema(type: FieldType & { kind: 'int' | 'number' }): v.GenericSchema {
    const isInt = type.kind === 'int';
    const limit = isInt ? INT_LIMIT : Number.MAX_VALUE;
    const { min = -limit, max = limit } = this.strictness === 'state' ? {} : type;
    const wrongKind = mustBe(isInt ? 'a whole number' : 'a number');
    return v.pipe(
      v.number(wrongKind),
      v.check((value) => (isInt ? Number.isInteger(value) : Number.isFinite(value)), wrongKind),
      v.minValue(min, mustBe(`at least ${min}`)),
      v.maxValue(max, mustBe(`at most ${max}`)),
    );
  }

  private recordSchema(allFields: Fields): v.GenericSchema {
    const fields = Object.entries(allFields).filter(
      ([, type]) => this.strictness === 'state' || !type.runtime,
    );
    const names = fields.map(([name]) => name);
    const required = fields.filter(([, type]) => this.isRequired(type)).map(([name]) => name);
    const entries = fields.map(([name, type]) => [
      name,
      v.optional(this.schemaFor(type), this.fallbackFor(type)),
    ]);
    const example = names.length > 0 ? `a mapping such as { ${names[0]}: ... }` : '{}';
    const shape = v.pipe(
      v.custom<Record<string, unknown>>(isPlainObject, mustBe(example)),
      v.object(Object.fromEntries(entries) as v.ObjectEntries),
    );
    const complete = v.pipe(
      shape,
      v.rawCheck(({ dataset: { value }, addIssue }) => {
        const missing = isPlainObject(value) ? required.filter((name) => value[name] === undefined) : [];
        if (missing.length > 0) addIssue({ message: `needs ${listOf(missing.map(quote), 'and')}` });
      }),
    );
    // Where every field may be left out, they are the words that this game has, and a stray may be another game's.
    const isChoice = fields.length > 1 && fields.every(([, type]) => type.optional || type.kind === 'table');
    const choices = isChoice ? ` (this game has ${listOf(names, 'and')})` : '';
    const describeStray = (key: string) =>
      Object.hasOwn(allFields, key)
        ? `keeps ${quote(key)} itself as the game runs; content cannot set it`
        : `has no field ${quote(key)}${flowSlip(key) ?? suggestion(key, names)}${choices}`;
    // Strays are sought in the input, since valibot's objects drop a key such as "constructor" unseen.
    return v.lazy((input) => {
      if (!isPlainObject(input)) return shape;
      const strays = Object.keys(input).filter((key) => !names.includes(key));
      if (strays.length === 0) return complete;
      // A misspelt field is reported as that, and not as missing too.
      return v.pipe(
        shape,
        v.rawCheck(({ addIssue }) => {
          for (const key of strays) addIssue({ message: describeStray(key), path: keyPath(input, key) });
        }),
      );
    });
  }

  private tableSchema(type: FieldType & { kind: 'table' }): v.GenericSchema {
    const key = textWhere('text', (name) => {
      const fits = this.strictness === 'state' || (type.keys?.test(name) ?? true);
      return fits ? undefined : `cannot have ${quote(name)}; expected ${type.expects}`;
    }) as v.GenericSchema<string>;
    const table = mappingOf(this.schemaFor(type.of), key);
    if (type.of.kind !== 'record') return table;
    const { fields } = type.of;
    // The fields of a row, written where its name belongs, are one mistake.
    return v.lazy((input) => {
      const entries = isPlainObject(input) ? Object.entries(input) : [];
      const [slip] =
        entries.find(([name, row]) => Object.hasOwn(fields, name) && row && !isPlainObject(row)) ?? [];
      return slip
        ? v.never(`needs a name around these fields, as in { some_name: { ${slip}: ... } }`)
        : table;
    });
  }

  private isRequired(type: FieldType): boolean {
    return this.strictness === 'content' && type.required && type.kind !== 'record';
  }

  private fallbackFor(type: FieldType): unknown {
    if (type.optional) return undefined;
    if (type.kind === 'record') return {};
    const waitsForValue = type.follows !== undefined || (type.required && this.strictness !== 'state');
    return waitsForValue ? undefined : type.default;
  }
}
