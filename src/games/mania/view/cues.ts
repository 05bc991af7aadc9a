import { type Cue, cellsIn, type Entity, type Point, partOf, type World } from 'undercroft';
import { squareAround } from 'undercroft/kit';
import { Bomb, Health, Position } from '../rules/components/index.js';
import { entityWithId, serialIn } from '../rules/entities.js';
import type { ManiaEvent, Who } from '../rules/events.js';
import { rounded, shownChange } from './words.js';

/** A change of health as it is shown. `after` is unknown for a creature that was healed and then fell at a blow. */
export interface Change {
  readonly amount: number;
  readonly after: number | undefined;
}

/** Works back from the present, since an event of healing does not say what health it led to. */
export function changesIn(world: World, events: readonly ManiaEvent[]): Map<ManiaEvent, Change> {
  const changes = new Map<ManiaEvent, Change>();
  const healths = new Map<string, number | undefined>();
  for (const event of events.toReversed()) {
    if (event.type !== 'hurt' && event.type !== 'regrew' && event.type !== 'healed') continue;
    const { id } = event.who;
    const later = healths.has(id) ? healths.get(id) : world.values(entityWithId(world, id), Health)?.current;
    const after = 'health' in event ? event.health : later;
    const gain = event.type === 'hurt' ? -event.amount : event.amount;
    // A last blow may be worth more than what was left.
    const before = after ? after - gain : undefined;
    const amount = after && before ? Math.abs(shownChange(before, after)) : rounded(event.amount);
    changes.set(event, { amount, after: after && rounded(after) });
    healths.set(id, before);
  }
  return changes;
}

/** The animations for one step's events. */
export function cuesOf(world: World, events: readonly ManiaEvent[]): Cue[] {
  const changes = changesIn(world, events);
  const entityOf = ({ id }: Who): Entity => serialIn(world, id);
  const graves = new Map(
    events.flatMap((event) => (event.type === 'defeated' ? [[event.who.id, event.at]] : [])),
  );
  const placeOf = (who: Who) => graves.get(who.id) ?? world.values(entityOf(who), Position) ?? [];
  return events.flatMap((event): Cue[] => {
    if (!('who' in event)) return [];
    const entity = entityOf(event.who);
    if (event.type === 'effect' && event.what === 'pushed') return [{ kind: 'move', entity, to: event.to }];
    if (event.type === 'teleported') return [{ kind: 'move', entity, to: event.to }];
    if (event.type === 'defeated' || event.type === 'destroyed') return [{ kind: 'fall', entity }];
    if (event.type === 'exploded')
      return [{ kind: 'strike', entity, cells: blastOf(world, event.who, event.at) }];
    const amount = changes.get(event)?.amount;
    if (!amount) return [];
    const health: Cue = { kind: 'health', entity, amount: event.type === 'hurt' ? -amount : amount };
    if (!('by' in event) || !event.by) return [health];
    return [{ kind: 'strike', entity: entityOf(event.by), cells: [placeOf(event.who)].flat() }, health];
  });
}

function blastOf(world: World, { type }: Who, at: Point): Point[] {
  return cellsIn(squareAround(at, partOf(world.prefab(type), Bomb)?.radius ?? 0));
}
