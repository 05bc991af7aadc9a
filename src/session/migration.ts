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
    const granted = holders.map((holder) => (holder.Status?.grants ?? {}) as SavedComponents);
    const parents: (Record<string, unknown> | undefined)[] = [
      ...[...holders, ...granted].map((holder) => (field === undefined ? holder : holder[component])),
      field === undefined ? content.components : content.components?.[component]?.fields,
    ];
    const newKey = newName?.replace(`${component}.`, '');
    for (const parent of parents) {
      if (!parent || !Object.hasOwn(parent, key)) continue;
      const value = parent[key];
      delete parent[key];
      if (newKey !== undefined) parent[newKey] = value;
    }
    if (newKey === undefined) return;
    for (const holder of holders)
      renameMentions(holder, name, field === undefined ? newKey : `${component}.${newKey}`);
  };
  const { sections, entities: types } = content;
  migrate({ version, options, sections, types, entities, rename: move, remove: (name) => move(name) });
  return stored;
}

/** Rewrites a component's or a field's name where effects, formulas and statuses mention it. */
function renameMentions(holder: SavedComponents, name: string, newName: string): void {
  const mention = new RegExp(`(?<![\\w-])${name.replace(/\W/g, '\\$&')}(?!\\w)`, 'g');
  const rewrite = (data: unknown): void => {
    if (typeof data !== 'object' || data === null) return;
    for (const [key, value] of Object.entries(data)) {
      if (typeof value !== 'string') rewrite(value);
      else if (key !== 'say') Object.assign(data, { [key]: value.replace(mention, () => newName) });
    }
  };
  for (const mentions of [holder.On, holder.Melee, holder.Table, holder.Status?.lent]) rewrite(mentions);
}
