import type { AnyComponent } from '../../engine/ecs/component.js';
import type { Prefab } from '../../engine/ecs/prefab.js';
import { orThrow } from '../problems.js';
import { prefabsOf } from '../schema.js';
import { type SourceFile, sourceFile } from '../source.js';
import { compileContent } from './compile.js';

/** What `loadPrefabs` needs: the game's name, its components and its YAML files. */
export interface LoadPrefabsOptions {
  /** The name that a file's `game:` line, if it has one, must give. */
  readonly game: string;
  readonly components: readonly AnyComponent[];
  /** YAML in the mod format, merged in order. */
  readonly files: readonly SourceFile[];
}

/** Reads entity types for a game of your own. Throws a `FileError` that lists every mistake. */
export function loadPrefabs({ game, components, files }: LoadPrefabsOptions): Map<string, Prefab> {
  const base = files.map((file) => sourceFile(file.path, file.text));
  const schema = { game, components, sections: {} };
  const compiled = orThrow((problems) => compileContent(schema, { base, mods: [] }, problems));
  return prefabsOf(compiled.content, compiled.schema.components);
}
