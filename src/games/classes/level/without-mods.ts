import { partOf, prefabName, type Rules } from 'undercroft';
import { Door } from '../rules/components/index.js';
import { catalogOf } from '../rules/content/catalog.js';
import type { Dungeon, Placement } from './dungeon.js';

interface Unmodded {
  readonly dungeon: Dungeon;
  /** The names of what only the mods define. */
  readonly dropped: readonly string[];
}

/** A dungeon on the base rules. What only the mods define is left out, and their doors become plain ones. */
export function withoutMods(dungeon: Dungeon, modded: Rules, base: Rules): Unmodded {
  const plainDoor = [...catalogOf(base).placeable.values()].find((prefab) => partOf(prefab, Door));
  const dropped = new Set<string>();
  const isKnown = (type: string) => {
    if (!base.prefabs.has(type)) dropped.add(prefabName(modded.prefabs.get(type)!));
    return base.prefabs.has(type);
  };
  const convert = (placement: Placement): Placement[] => {
    const { name } = placement.prefab;
    const prefab = isKnown(name) ? base.prefabs.get(name) : placement.leadsTo !== undefined && plainDoor;
    return prefab
      ? [{ ...placement, prefab, items: placement.items?.filter(({ item }) => isKnown(item)) }]
      : [];
  };
  const plans = [...dungeon.rooms.values()].map((room) => ({
    ...room,
    placements: room.placements.flatMap(convert),
  }));
  const rooms = new Map(plans.map((room) => [room.id, room]));
  return { dungeon: { ...dungeon, rooms }, dropped: [...dropped] };
}
