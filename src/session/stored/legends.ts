import { type Legends, typesOf } from '../../content/legend.js';
import type { Content } from '../../content/schema.js';

/**
 * Stored content with the legends by which its maps are to be read, or with none if those are today's. An entry
 * whose type a migration has removed takes today's meaning.
 */
export function withLegendsInForce(content: Content, today: Legends | undefined): Content {
  const { legends: stored, ...rest } = content;
  if (!stored || JSON.stringify(stored) === JSON.stringify(today)) return rest;
  const inForce = (part: keyof Legends) => {
    const entries = Object.entries(stored[part] ?? {}).map(([key, entry]) => {
      const isKnown = typesOf(entry).every((type) => Object.hasOwn(content.entities, type));
      return [key, isKnown ? entry : (today?.[part]?.[key] ?? entry)] as const;
    });
    return stored[part] && Object.fromEntries(entries);
  };
  return { ...rest, legends: { legend: inForce('legend'), names: inForce('names') } };
}
