import { type AnyComponent, componentsByName } from '../engine/ecs/component.js';
import type { Fields } from '../engine/ecs/field.js';
import { definePrefab, type Prefab } from '../engine/ecs/prefab.js';
import type { ComponentData } from '../engine/ecs/snapshot.js';
import { memoised } from '../engine/memoised.js';
import type { Legends } from './legend.js';
import type { WrittenPresentation } from './presentation/presentation.js';
import type { Problems } from './problems.js';
import type { Location, SourceFile } from './source.js';
import type { Mapping, Path } from './trees/tree.js';

/** What a game's content may hold. */
export interface ContentSchema {
  readonly game: string;
  readonly components: readonly AnyComponent[];
  /** What a file may have at its top level beside `game` and `entities`, such as `settings`. */
  readonly sections: Fields;
  /** The game's own names in formulas that read entities, such as `STR`. */
  readonly variables?: readonly string[];
  /** Checks the game's own rules about entity types. Only the types that are otherwise valid are given. */
  check?(entities: readonly WrittenEntity[], problems: Problems): void;
  /** Checks the game's own rules about its sections, as merged from all files. */
  checkSections?(sections: Mapping, problems: Problems): void;
}

/** An entity type with the places where it was written. */
export interface WrittenEntity {
  readonly prefab: Prefab;
  /** Where the type's name stands, in the last file that names the type. */
  readonly at: Location;
  /** Where a field or component was set; an inherited value gives the parent's place. */
  locate(component: AnyComponent, ...path: Path): Location;
  /** Like `locate`, but an inherited value gives the place of the type's own name. */
  locateOwn(component: AnyComponent, ...path: Path): Location;
}

/** A whole-number field of a component that is declared in YAML. */
export interface FieldDeclaration {
  readonly default: number;
  readonly min?: number;
  readonly max?: number;
  readonly doc: string;
}

/** The components that are declared in YAML, by name. */
export type Declarations = Readonly<
  Record<string, { readonly doc: string; readonly fields: Readonly<Record<string, FieldDeclaration>> }>
>;

/** A game's checked YAML with inheritance resolved. It is plain JSON, and a save holds a copy. */
export interface Content {
  /** The components that the YAML declares, if it declares any. */
  readonly components?: Declarations | undefined;
  readonly entities: Readonly<Record<string, ComponentData>>;
  readonly sections: Readonly<Record<string, unknown>>;
  /** The paths of what mods have removed, such as `entities.rat.Chaser`. Opening a save must not bring these back. */
  readonly removed?: readonly string[] | undefined;
  /** @internal In a loaded game whose legends an update has changed: the legends with which its maps were drawn. */
  readonly legends?: Legends | undefined;
  /** @internal In a loaded game: the components and fields that migrations have renamed or removed, in order. */
  readonly renamed?: readonly { readonly from: string; readonly to?: string | undefined }[] | undefined;
  /** The art, theme and sounds. The rules never read them, and a save holds none of them. */
  readonly presentation?: WrittenPresentation | undefined;
}

/** A game's own content, both compiled and as the texts that mods are merged into. */
export interface BuiltInContent {
  readonly content: Content;
  readonly sources: readonly SourceFile[];
}

/** Lists the components among a module's exports. */
export function componentsIn(module: object): AnyComponent[] {
  return Object.values(module).filter((value) => typeof value === 'object' && 'schema' in value);
}

export function prefabFrom(
  name: string,
  data: ComponentData,
  components: ReadonlyMap<string, AnyComponent>,
): Prefab {
  const parts = Object.entries(data).map(([key, values]) => ({ component: components.get(key)!, values }));
  return definePrefab(name, parts);
}

export function prefabsOf(content: Content, components: readonly AnyComponent[]): Map<string, Prefab> {
  const byName = componentsByName(components);
  return new Map(
    Object.entries(content.entities).map(([name, data]) => [name, prefabFrom(name, data, byName)]),
  );
}

/** A schema's components by name. */
export const componentsOf = memoised(
  (schema: ContentSchema): ReadonlyMap<string, AnyComponent> => componentsByName(schema.components),
);
