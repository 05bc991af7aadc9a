import type { SavedComponents, SavedGame } from '../game/saved-game.js';
import type { StoredGame } from './stored-shape.js';

/** A copy of a stored game, after its author's `migrate` has changed it. */
export function migrated(original: StoredGame, migrate: (save: SavedGame) => void): StoredGame {
  const stored = structuredClone(original);
  const { gameVersion: version, options, content } = stored;
  const entities = stored.state?.world.entities ?? [];

  /** Renames a component or a field in every type and entity, or with no `newName` removes it. */
  const move = (name: string, newName?: string) => {
    const [component = '', field] = name.split('.');
    const key = field ?? component;
    const holders = [...Object.values(content.entities), ...entities.map(({ components }) => components)];
    const parentIn = (holder: SavedComponents) => (field === undefined ? holder : holder[component]);
    for (const parent of holders.map(parentIn)) {
      if (!parent || !Object.hasOwn(parent, key)) continue;
      const value = parent[key];
      delete parent[key];
      if (newName !== undefined) parent[newName.replace(`${component}.`, '')] = value;
    }
  };
  const { sections, entities: types } = content;
  migrate({ version, options, sections, types, entities, rename: move, remove: (name) => move(name) });
  return stored;
}
