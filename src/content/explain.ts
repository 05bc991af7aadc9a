import { type ComponentSchema, componentsByName } from '../engine/ecs/component.js';
import type { Fields } from '../engine/ecs/field.js';
import { alignColumns } from '../text/table.js';
import { listOf } from '../text/words.js';
import { describeDefault, describeType, describeValue, flatFields } from './describe.js';
import type { Compilation } from './mods/compile.js';
import { componentNamesOf } from './mods/entity-checker.js';
import type { MergedEntity } from './mods/inheritance.js';
import { allSectionsOf } from './presentation/sections.js';
import type { ContentSchema } from './schema.js';
import { describeLocation } from './source.js';
import { type Entry, follow, isRemoval, plainValue } from './trees/tree.js';

type Row = readonly string[];

/** Each field's final value, and the file and line that gave it. */
function fieldRows(fields: Fields, written: Entry): Row[] {
  const writable = Object.entries(fields).filter(([, type]) => !type.runtime);
  return writable.flatMap(([name, type]): Row[] => {
    const found = follow(written, [name]);
    if (type.kind === 'table' && type.of.kind === 'record') return found.whole ? tableRows(name, found) : [];
    if (!found.whole || isRemoval(found.value))
      return [[`    ${name}: ${describeDefault(type)}`, '(default)']];
    return [valueRow(`    ${name}`, found)];
  });
}

/** The rows of a table field by field, since each may have come from another file. */
function tableRows(name: string, table: Entry): Row[] {
  if (table.value.kind !== 'mapping') return [valueRow(`    ${name}`, table)];
  return [...table.value.entries].flatMap(([key, row]): Row[] => {
    if (row.value.kind !== 'mapping') return [valueRow(`    ${name}.${key}`, row)];
    const fields = [...row.value.entries].map(([field, entry]) => valueRow(`      ${field}`, entry));
    return [[`    ${name}.${key}`, ''], ...fields];
  });
}

function valueRow(label: string, { keyAt, value }: Entry): Row {
  return [
    `${label}: ${isRemoval(value) ? 'removed' : describeValue(plainValue(value))}`,
    describeLocation(keyAt),
  ];
}

function explainEntity(entity: MergedEntity, schema: ContentSchema): string {
  const components = componentsByName(schema.components);
  const rows = [...entity.components.entries].flatMap(([name, entry]): Row[] => {
    if (isRemoval(entry.value)) return [[`  ${name}: removed`, describeLocation(entry.keyAt)]];
    const fields = fieldRows(components.get(name)?.schema.types ?? {}, entry);
    return [[`  ${name}`, fields.length > 0 ? '' : describeLocation(entry.keyAt)], ...fields];
  });
  const notes = [
    entity.isAbstract ? 'abstract' : [],
    entity.ancestors.map((name) => `extends ${name}`),
  ].flat();
  return `${[entity.name, ...notes].join(', ')}\n${alignColumns(rows)}`;
}

function explainComponent(
  { name, doc, requires, types }: ComponentSchema,
  entities: readonly MergedEntity[],
): string {
  const rows = flatFields(types).map(([field, type]) => {
    return [`  ${field}`, `${describeType(type)} (${describeDefault(type)})`, type.doc];
  });
  const users = entities
    .filter((entity) => componentNamesOf(entity).includes(name))
    .map((entity) => entity.name);
  return [
    `${name}: ${doc}\n${alignColumns(rows)}`,
    requires.length > 0 ? `Needs ${listOf(requires, 'and')}.\n` : '',
    users.length > 0 ? `On ${listOf(users, 'and')}.\n` : '',
  ].join('');
}

/** The named parts of the sections: `settings` as a whole, and each row of a table such as `patterns`. */
function sectionParts(
  schema: ContentSchema,
  { sections }: Compilation,
): { name: string; explain(): string }[] {
  return [...sections.entries].flatMap(([section, entry]) => {
    const type = allSectionsOf(schema)[section];
    const part = (name: string, title: string, fields: Fields, written: Entry) => {
      return { name, explain: () => `${title}\n${alignColumns(fieldRows(fields, written))}` };
    };
    if (type?.kind === 'record') return [part(section, section, type.fields, entry)];
    if (type?.kind !== 'table' || type.of.kind !== 'record' || entry.value.kind !== 'mapping') return [];
    const { fields } = type.of;
    const rows = [...entry.value.entries].filter(([, row]) => !isRemoval(row.value));
    return rows.map(([name, row]) => part(name, `${name}, in ${section}`, fields, row));
  });
}

/** Everything that has a name: entities, components, settings and the rows of tables. */
export function explainable(
  schema: ContentSchema,
  compiled: Compilation,
): { name: string; explain(): string }[] {
  const { entities } = compiled;
  return [
    ...entities.map((entity) => ({ name: entity.name, explain: () => explainEntity(entity, schema) })),
    ...schema.components.map((component) => {
      return { name: component.schema.name, explain: () => explainComponent(component.schema, entities) };
    }),
    ...sectionParts(schema, compiled),
  ];
}
