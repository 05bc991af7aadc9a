import { DECLARATIONS, DECLARATIONS_KEY, withDeclared } from '../../../content/declared-components.js';
import { describeDefault, describeType } from '../../../content/describe.js';
import { allSectionsOf } from '../../../content/presentation/sections.js';
import type { ContentSchema } from '../../../content/schema.js';
import { type Fields, type FieldType, field } from '../../../engine/ecs/field.js';
import { lookOfType } from '../../../game/scene/looks.js';
import type { Look } from '../../../game/scene/scene.js';
import { ICON_NAMES } from '../../../generated/icons.js';
import type { Compiled } from '../build/builder.js';
import { componentWords, fieldWords, readingWords } from './formula-suggestions.js';
import { ITEM, type YamlContext } from './yaml-context.js';

/** What the editor knows of the game. `compiled` is from the last time that the YAML had no errors. */
export interface CompletionData {
  readonly schema: ContentSchema;
  readonly compiled: Compiled | undefined;
}

export interface Suggestion {
  readonly label: string;
  /** The field's kind and default. */
  readonly detail?: string | undefined;
  readonly doc?: string | undefined;
  readonly look?: Look | undefined;
  /** For a key, the text to insert after it, with `#{}` for the cursor. */
  readonly rest?: string;
}

/** The words that may stand at a place of a mod. */
export function suggestionsAt(
  { path, mayBeKey, isInFlow, qualifiers }: YamlContext,
  { schema: coded, compiled }: CompletionData,
): Suggestion[] {
  const completionData = { schema: withDeclared(coded, compiled?.rules.content.components), compiled };
  const allComponents = componentsType(completionData.schema);
  const descend = (outer: FieldType | undefined, key: string) => {
    const inner = stepInto(outer, key);
    return inner?.kind === 'components' ? allComponents : inner;
  };
  const type = path.reduce(descend, modType(completionData));
  if (!type) return [];
  if (type.kind === 'record') {
    const areComponents = type === allComponents;
    return mayBeKey
      ? writable(type.fields).map(([name, each]) => keyFor(name, each, isInFlow, areComponents))
      : [];
  }
  if (path.at(-1) === 'icon') {
    return ICON_NAMES.split(' ').map((icon) => ({
      label: icon,
      look: { char: '?', color: 'default', icon },
    }));
  }
  return valuesFor(type, completionData, qualifiers);
}

const writable = (fields: Fields) => Object.entries(fields).filter(([, type]) => !type.runtime);

function stepInto(type: FieldType | undefined, key: string): FieldType | undefined {
  if (type?.kind === 'record') return Object.hasOwn(type.fields, key) ? type.fields[key] : undefined;
  if (type?.kind === 'table' || type?.kind === 'list') return type.of;
  // `extends` is one name, or a list of them.
  return key === ITEM ? type : undefined;
}

function componentsType({ components }: ContentSchema): FieldType {
  const writable = components.map(({ schema }) => schema).filter(({ runtime }) => !runtime);
  return field.record(
    Object.fromEntries(writable.map(({ name, types, doc }) => [name, field.record(types, { doc })])),
  );
}

/** The type of a whole mod file, as if it were one field. */
function modType({ schema, compiled }: CompletionData): FieldType {
  const parents = compiled?.compilation.entities.map(({ name }) => name) ?? [];
  const entity = field.record({
    extends: field.choice(parents as [string], {
      optional: true,
      doc: 'The entity type to inherit from, or a list of them.',
    }),
    abstract: field.boolean({ default: false, doc: 'It is only there to be extended.' }),
    components: field.components({
      doc: 'What it is and does. `null` removes an inherited one.',
    }),
  });
  return field.record({
    game: field.choice([schema.game], { optional: true, doc: 'The game that this file is for.' }),
    [DECLARATIONS_KEY]: DECLARATIONS,
    entities: field.table(entity, {
      doc: 'Entity types by name: new ones, and changes to those that exist.',
    }),
    ...allSectionsOf(schema),
  });
}

function keyFor(label: string, type: FieldType, isInFlow: boolean, isComponent: boolean): Suggestion {
  const { doc } = type;
  if (type.kind !== 'record' && type.kind !== 'table' && type.kind !== 'components') {
    const kind = label === 'extends' ? 'name of an entity' : describeType(type);
    return {
      label,
      doc,
      detail: `${kind} (${describeDefault(type)})`,
      rest: type.kind === 'list' ? ': [#{}]' : ': #{}',
    };
  }
  const nested = isInFlow ? ': { #{} }' : ':\n\t#{}';
  if (!isComponent || type.kind !== 'record') return { label, doc, rest: nested };
  const fields = writable(type.fields);
  const detail = fields.length > 0 ? describeType(field.record(Object.fromEntries(fields))) : undefined;
  const [required] = fields.find(([, each]) => each.required) ?? [];
  if (required) return { label, doc, detail, rest: `: { ${required}: #{} }` };
  if (fields.length === 0) return { label, doc, rest: ': {}#{}' };
  return {
    label,
    doc,
    detail,
    rest: fields.every(([, { kind }]) => kind === 'table') ? nested : ': { #{} }',
  };
}

function valuesFor(
  type: FieldType,
  { schema, compiled }: CompletionData,
  qualifiers: readonly string[],
): Suggestion[] {
  const plain = (labels: readonly string[]) => labels.map((label) => ({ label }));
  const prefabs = [...(compiled?.rules.prefabs.values() ?? [])];
  switch (type.kind) {
    case 'boolean':
      return plain(['true', 'false']);
    case 'text':
      return plain(type.examples ?? []);
    case 'choice':
      return plain(type.options);
    case 'formula':
      if (!type.entities) return plain(type.variables ?? []);
      if (qualifiers.length > 0) return fieldWords(schema, qualifiers.slice(1));
      return [
        ...plain(type.variables ?? []),
        ...readingWords(schema),
        ...plain(prefabs.map(({ name }) => name)),
      ];
    case 'componentName':
      return componentWords(schema.components.filter((component) => !component.schema.runtime));
    case 'fieldName':
      return fieldWords(schema, qualifiers);
    case 'row':
      return plain(Object.keys(compiled?.rules.content.sections[type.section] ?? {}));
    case 'prefab':
      return prefabs
        .filter(({ parts }) =>
          (type.having ?? []).every((name) => parts.some(({ component }) => component.schema.name === name)),
        )
        .map((prefab) => ({ label: prefab.name, look: lookOfType(prefab) }));
    default:
      return [];
  }
}
