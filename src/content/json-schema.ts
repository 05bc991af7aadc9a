import type { Fields, FieldType } from '../engine/ecs/field.js';
import { DECLARATIONS, DECLARATIONS_KEY } from './declared-components.js';
import { ENTITY_NAME } from './mods/mod-file.js';
import { allSectionsOf } from './presentation/sections.js';
import type { ContentSchema } from './schema.js';

type JsonSchema = Record<string, unknown>;

/**
 * A JSON Schema of the mod format, for editors. Nothing is required, since a mod may inherit it;
 * references and formulas are left to `undercroft check`.
 */
export function modJsonSchema(games: readonly ContentSchema[]): JsonSchema {
  const names = games.map((schema) => schema.game);
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'Undercroft mod',
    type: 'object',
    properties: { game: { description: 'The game that this mod is for.', enum: names } },
    allOf: games.map((schema, index) => ({
      // A mod that names no game is read as one for the first.
      if: { properties: { game: { const: schema.game } }, required: index === 0 ? [] : ['game'] },
      // biome-ignore lint/suspicious/noThenProperty: JSON Schema's own keyword
      then: gameSchema(schema),
    })),
  };
}

function gameSchema(schema: ContentSchema): JsonSchema {
  const writable = schema.components.map((component) => component.schema).filter((schema) => !schema.runtime);
  const byName = writable.map(({ name, doc, types }) => [
    name,
    removable({ description: doc, ...componentSchema(types) }),
  ]);
  const entity = closedObject({
    extends: {
      description: 'The entity to inherit from, or a list of them in which later ones win.',
      type: ['string', 'array', 'null'],
      items: { type: 'string' },
      uniqueItems: true,
    },
    abstract: { description: 'Only there to be extended.', type: 'boolean' },
    components: { type: 'object', properties: Object.fromEntries(byName) },
  });
  const entities = {
    type: 'object',
    propertyNames: { pattern: ENTITY_NAME.source },
    additionalProperties: removable(entity),
  };
  const declarations = propertiesOf({ [DECLARATIONS_KEY]: DECLARATIONS });
  return {
    ...closedObject({ game: {}, ...declarations, entities, ...propertiesOf(allSectionsOf(schema)) }),
    // A schema cannot know what a file declares, so only a file that declares nothing is held to the known names.
    if: { required: [DECLARATIONS_KEY] },
    else: { properties: { entities: onlyComponents(writable.map(({ name }) => name)) } },
  };
}

function onlyComponents(names: readonly string[]): JsonSchema {
  const components = closedObject(Object.fromEntries(names.map((name) => [name, {}])));
  return { type: 'object', additionalProperties: { type: ['object', 'null'], properties: { components } } };
}

/**
 * An editor completes a name that has `properties` to a bare `Chaser:`, which `check` refuses, since YAML
 * reads it as a removal. Under `allOf` they are still checked and offered, and the snippet is what it inserts.
 */
function componentSchema(fields: Fields): JsonSchema {
  const [first] = Object.entries(fields).filter(([, type]) => !type.runtime);
  const body = first ? `{ ${first[0]}: $1 }` : '{}';
  return {
    type: 'object',
    defaultSnippets: [{ label: body.replace('$1', '...'), body }],
    allOf: [removable(objectOf(fields))],
  };
}

function closedObject(properties: JsonSchema): JsonSchema {
  return { type: 'object', properties, additionalProperties: false };
}

function objectOf(fields: Fields): JsonSchema {
  return closedObject(propertiesOf(fields));
}

function propertiesOf(fields: Fields): JsonSchema {
  const writable = Object.entries(fields).filter(([, type]) => !type.runtime);
  return Object.fromEntries(writable.map(([name, type]) => [name, removable(described(type))]));
}

function removable(schema: JsonSchema): JsonSchema {
  if (Array.isArray(schema.enum)) return { ...schema, enum: [...schema.enum, null] };
  return { ...schema, type: [schema.type, 'null'].flat() };
}

function described(type: FieldType): JsonSchema {
  const hasDefault = !type.required && !type.optional && type.follows === undefined;
  return {
    description: type.doc || undefined,
    default: hasDefault ? type.default : undefined,
    ...shapeOf(type),
  };
}

function shapeOf(type: FieldType): JsonSchema {
  switch (type.kind) {
    case 'int':
    case 'number':
      return { type: type.kind === 'int' ? 'integer' : 'number', minimum: type.min, maximum: type.max };
    case 'entity':
      return { type: 'integer' };
    case 'boolean':
      return { type: 'boolean' };
    case 'text':
      return { type: 'string', pattern: type.pattern?.source, examples: type.examples };
    case 'choice':
      return { enum: type.options };
    case 'formula':
      return { type: ['string', 'integer'] };
    case 'prefab':
    case 'row':
    case 'componentName':
    case 'fieldName':
      return { type: 'string' };
    case 'components':
      return { type: 'object', additionalProperties: { type: ['object', 'null'] } };
    case 'list':
      return { type: 'array', items: shapeOf(type.of) };
    case 'record':
      return objectOf(type.fields);
    case 'table':
      return {
        type: 'object',
        propertyNames: type.keys && { pattern: type.keys.source },
        additionalProperties: removable(shapeOf(type.of)),
      };
  }
}
