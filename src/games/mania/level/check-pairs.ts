import { type AnyComponent, type Location, type Problems, partOf } from 'undercroft';
import { Door, Key, Lock, Logic, MasterKey, Portal } from '../rules/components/index.js';
import type { Placement } from './dungeon.js';

export type Located = Placement & { readonly at: Location };

/** Warns of each portal that has no partner, and each door that has no key. */
export function checkPairs(placements: readonly Located[], problems: Problems): void {
  checkPortals(placements, problems);
  checkDoors(placements, problems);
}

/** The values that the file gives a component, or else the values that the type gives. */
function valuesOf({ prefab, extras }: Placement, component: AnyComponent) {
  return extras.find((extra) => extra.component === component)?.values ?? partOf(prefab, component);
}

function checkPortals(placements: readonly Located[], problems: Problems): void {
  const portals = placements.filter((placement) => valuesOf(placement, Portal));
  const colourOf = (portal: Placement) => valuesOf(portal, Portal)?.colour;
  const counts = new Map<unknown, number>();
  for (const portal of portals) counts.set(colourOf(portal), (counts.get(colourOf(portal)) ?? 0) + 1);
  for (const portal of portals) {
    if (counts.get(colourOf(portal)) === 1) {
      problems.warning(portal.at, 'no other portal has this "colour", so this one leads nowhere');
    }
  }
}

function checkDoors(placements: readonly Located[], problems: Problems): void {
  if (placements.some((placement) => valuesOf(placement, MasterKey))) return;
  const codes = new Set(placements.map((placement) => valuesOf(placement, Key)?.code));
  for (const placement of placements) {
    const door = valuesOf(placement, Door);
    const lock = valuesOf(placement, Lock);
    const needsKey = lock?.opensBy === 'key' && placement.as !== 'open' && !valuesOf(placement, Logic);
    if (door && needsKey && !codes.has(door.code)) {
      problems.warning(placement.at, 'no key on the map has the "key" of this door');
    }
  }
}
