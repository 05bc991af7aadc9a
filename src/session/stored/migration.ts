import type { SavedComponents, SavedGame } from '../../game/saved-game.js';
import type { StoredGame } from './shape.js';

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
    const to = newKey !== undefined && field !== undefined ? `${component}.${newKey}` : newKey;
    // The properties in a saved map keep their old names, and are read through this list.
    content.renamed = [...(content.renamed ?? []), { from: name, to }];
    if (to !== undefined) for (const holder of holders) renameMentions(holder, name, to);
  };
  const { sections, entities: types } = content;
  const legend = content.legends?.legend ?? {};
  migrate({
    version,
    options,
    sections,
    types,
    legend,
    entities,
    rename: move,
    remove: (name) => move(name),
  });
  return stored;
}

/** What stands before a component's name in a formula: `self.`, `other has ` or `count(`. */
const BEFORE_NAME_IN_FORMULA = String.raw`\b(?:self|other|target)(?:\.|\s+has\s+)|\bcount\s*\(\s*`;

/** Rewrites a component's or a field's name where effects, formulas and statuses mention it. */
function renameMentions(holder: SavedComponents, name: string, newName: string): void {
  const word = `${name.replace(/\W/g, '\\$&')}(?!\\w)`;
  const rewrite = (data: unknown, mention: RegExp): void => {
    if (typeof data !== 'object' || data === null) return;
    for (const [key, value] of Object.entries(data)) {
      if (typeof value !== 'string') rewrite(value, mention);
      else if (key !== 'say') Object.assign(data, { [key]: value.replace(mention, () => newName) });
    }
  };
  const { On, ...others } = holder;
  rewrite([On, holder.Status?.lent], new RegExp(`(?<![\\w-])${word}`, 'g'));
  // Any component may have a formula, and may also have prose, in which the bare name must stay.
  rewrite(others, new RegExp(`(?<=${BEFORE_NAME_IN_FORMULA})${word}`, 'g'));
}
