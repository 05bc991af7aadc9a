import { Terrain } from '../../../components/maps.js';
import { Status } from '../../../components/statuses.js';
import { typesOf } from '../../../content/legend.js';
import type { FieldType } from '../../../engine/ecs/field.js';
import { type Prefab, partOf } from '../../../engine/ecs/prefab.js';
import { isPlainObject } from '../../../engine/ecs/validate.js';
import type { LevelFormat } from '../../level-format.js';
import { isLinkable } from './fields.js';

interface Member {
  readonly name: string;
  readonly type: 'int' | 'float' | 'bool' | 'string' | 'object';
  /** The name of an enum. */
  readonly propertyType?: string;
  readonly value: unknown;
}

/** The choices of each enum, by its name. */
type Enums = Map<string, readonly string[]>;

/**
 * A game's entity types and the classes of its legend, as the list that Tiled's Custom Types Editor imports. Each
 * class has a member for each field that a map may set, with the type's own value as the default.
 */
export function customTypesOf(format: LevelFormat, prefabs: ReadonlyMap<string, Prefab>): object[] {
  // The legend of a character map holds no classes.
  const legend = (!format.legendOf && format.legends?.legend) || {};
  const placeable = [...prefabs.values()].filter((prefab) => !partOf(prefab, Status));
  const typesByClass = new Map(placeable.map(({ name }): [string, readonly string[]] => [name, [name]]));
  for (const [name, entry] of Object.entries(legend)) typesByClass.set(name, typesOf(entry));

  const enums: Enums = new Map();
  const classes = [...typesByClass].map(([name, types]) => {
    const members = types.flatMap((type) => membersOfType(prefabs.get(type), enums));
    const unique = new Map(members.map((member) => [member.name, member]));
    return { name, type: 'class', useAs: ['layer', 'object', 'tile'], members: [...unique.values()] };
  });
  const choices = [...enums].map(([name, values]) => ({
    name,
    type: 'enum',
    storageType: 'string',
    values,
    valuesAsFlags: false,
  }));
  return [...choices, ...classes].map((type, index) => ({ id: index + 1, ...type }));
}

/** Terrain has no fields of its own on each cell. */
function membersOfType(prefab: Prefab | undefined, enums: Enums): Member[] {
  if (!prefab || partOf(prefab, Terrain)) return [];
  return prefab.parts.flatMap(({ component, values }) =>
    component.schema.fields.flatMap(({ name, label, type }): Member[] => {
      if (!isLinkable(type)) return membersOfField(label, type, values[name], enums);
      return [
        type.kind === 'list'
          ? { name: label, type: 'string', value: '' }
          : { name: label, type: 'object', value: 0 },
      ];
    }),
  );
}

function membersOfField(name: string, type: FieldType, value: unknown, enums: Enums): Member[] {
  if (type.runtime || value === undefined) return [];
  switch (type.kind) {
    case 'int':
      return [{ name, type: 'int', value }];
    case 'number':
      return [{ name, type: 'float', value }];
    case 'boolean':
      return [{ name, type: 'bool', value }];
    case 'choice':
      enums.set(name, type.options);
      return [{ name, type: 'string', propertyType: name, value }];
    case 'record':
      return Object.entries(type.fields).flatMap(([key, part]) =>
        membersOfField(`${name}.${key}`, part, isPlainObject(value) ? value[key] : undefined, enums),
      );
    default:
      return [{ name, type: 'string', value: typeof value === 'string' ? value : JSON.stringify(value) }];
  }
}
