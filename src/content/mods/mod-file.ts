import { quote, suggestion } from '../../text/words.js';
import { DECLARATIONS_KEY } from '../declared-components.js';
import { allSectionsOf } from '../presentation/sections.js';
import type { Problems } from '../problems.js';
import type { ContentSchema } from '../schema.js';
import type { Location, SourceFile } from '../source.js';
import { type Entry, emptyMapping, isRemoval, type Mapping } from '../trees/tree.js';
import { parseYaml } from '../trees/yaml-tree.js';

export interface Parent {
  readonly name: string;
  readonly at: Location;
}

/** What one file says of one entity. */
export interface Definition {
  readonly name: string;
  readonly at: Location;
  /** `troll: null` removes the entity. */
  readonly removes: boolean;
  /** Empty for `extends: null`, which drops those of an earlier file. */
  readonly parents: readonly Parent[] | undefined;
  readonly isAbstract: boolean | undefined;
  readonly components: Mapping;
  /** False after a mistake that may have lost a part of the definition, so that the missing part is not reported too. */
  readonly isWhole: boolean;
}

export interface ModFile {
  readonly definitions: readonly Definition[];
  readonly sections: Mapping;
  /** The whole document. */
  readonly root: Mapping;
}

export const ENTITY_NAME = /^[A-Za-z][A-Za-z0-9_-]*$/;
const ENTITY_KEYS = ['extends', 'abstract', 'components'];

/** Reads the outline of a content file. Its values are checked later, once they have been merged. */
export function readModFile(
  file: SourceFile,
  schema: ContentSchema,
  problems: Problems,
  isMod: boolean,
): ModFile | undefined {
  const root = parseYaml(file, problems);
  if (!root) return undefined;
  if (root.kind !== 'mapping') {
    problems.error(root.at, 'a mod is a YAML mapping with sections such as "entities:"');
    return undefined;
  }
  const game = root.entries.get('game')?.value;
  if (game && (game.kind !== 'scalar' || game.value !== schema.game)) {
    const named = game.kind === 'scalar' ? String(game.value) : '';
    problems.error(game.at, `this mod is for the game ${quote(named)}${suggestion(named, [schema.game])}`);
    return undefined;
  }

  const definitions: Definition[] = [];
  const sections = new Map<string, Entry>();
  for (const [key, entry] of root.entries) {
    if (key === 'entities') {
      for (const [name, written] of mappingOf(entry, key, problems).entries) {
        definitions.push(readDefinition(name, written, schema, problems));
      }
    } else if (key === DECLARATIONS_KEY || Object.hasOwn(allSectionsOf(schema), key)) {
      sections.set(key, { ...entry, value: mappingOf(entry, key, problems) });
    } else if (key !== 'game') {
      const known = ['game', DECLARATIONS_KEY, 'entities', ...Object.keys(allSectionsOf(schema))];
      const remedy = isMod ? '' : ' (a new one must be listed in the sections of defineGame)';
      problems.error(entry.keyAt, `unknown section ${quote(key)}${remedy}${suggestion(key, known)}`);
    }
  }
  return { definitions, sections: { ...root, entries: sections }, root };
}

function isBlank({ value }: Entry): boolean {
  return value.kind === 'scalar' && value.value === '';
}

function mappingOf(entry: Entry, label: string, problems: Problems): Mapping {
  if (entry.value.kind === 'mapping') return entry.value;
  if (!isBlank(entry)) problems.error(entry.value.at, `${label} must be a mapping of names to values`);
  return emptyMapping(entry.keyAt);
}

function readDefinition(name: string, entry: Entry, schema: ContentSchema, problems: Problems): Definition {
  if (!ENTITY_NAME.test(name)) {
    problems.error(
      entry.keyAt,
      `${quote(name)} cannot name an entity; use letters, digits and _, as in cave_troll`,
    );
  }
  const removes = isRemoval(entry.value);
  const { entries } = removes ? emptyMapping(entry.keyAt) : mappingOf(entry, quote(name), problems);
  const strays = [...entries].filter(([key]) => !ENTITY_KEYS.includes(key));
  for (const [key, { keyAt }] of strays) {
    const isComponent = schema.components.some((component) => component.schema.name === key);
    const advice = isComponent ? '; indent it under "components:"' : suggestion(key, ENTITY_KEYS);
    problems.error(keyAt, `an entity has no ${quote(key)}${advice}`);
  }
  const components = entries.get('components');
  const parents = readParents(entries.get('extends'), problems);
  return {
    name,
    at: entry.keyAt,
    removes,
    parents,
    isAbstract: readFlag(entries.get('abstract'), problems),
    components: components ? mappingOf(components, 'components', problems) : emptyMapping(entry.keyAt),
    isWhole: strays.length === 0 && entries.has('extends') === (parents !== undefined),
  };
}

function readParents(entry: Entry | undefined, problems: Problems): Parent[] | undefined {
  if (!entry) return undefined;
  if (isRemoval(entry.value)) return [];
  const items = entry.value.kind === 'sequence' ? entry.value.items : [entry.value];
  const parents = new Map<string, Parent>();
  for (const item of items) {
    if (item.kind !== 'scalar' || typeof item.value !== 'string' || item.value === '') {
      problems.error(item.at, 'extends must be the name of an entity, or a list of names such as [a, b]');
    } else if (parents.has(item.value)) {
      problems.error(item.at, `${quote(item.value)} is already among the parents`);
    } else {
      parents.set(item.value, { name: item.value, at: item.at });
    }
  }
  return parents.size === items.length ? [...parents.values()] : undefined;
}

function readFlag(entry: Entry | undefined, problems: Problems): boolean | undefined {
  if (!entry) return undefined;
  if (entry.value.kind === 'scalar' && typeof entry.value.value === 'boolean') return entry.value.value;
  problems.error(entry.value.at, 'abstract must be true or false');
  return undefined;
}
