import { type Effect, type Entity, type Point, samePoint, type World } from 'undercroft';
import { Solid } from '../../rules/components/index.js';
import type { HazardZone, Snares, Trap } from '../explore/floor.js';
import { WEIGHTS } from '../weights.js';
import { type EffectIndex, type Relation, reaches } from './effect-index.js';
import type { Traits } from './traits.js';

/** Something in a room, and where. */
export interface Thing extends Point {
  readonly entity: Entity;
}

const TOUCHER: Relation = { side: 'neither', distance: 1, isOther: true };

/** What it costs a hero to touch something, in points of health. */
export function tollOfTouching(traits: Traits): number {
  const isAlarming = (effect: Effect) =>
    ['spawn', 'become', 'teleport', 'push'].includes(effect.verb) ||
    (effect.verb === 'end' && effect.value === 'lost');
  const alarm = traits.on('touch').some(isAlarming) ? WEIGHTS.alarm : 0;
  return Math.max(0, traits.impactOn('touch', TOUCHER).toll) + alarm;
}

/** `things` are all that a room holds, the oldest first. */
export function snaresAmong(
  world: World,
  effectIndex: EffectIndex,
  things: readonly Thing[],
  traitsOf: (entity: Entity) => Traits,
): Snares {
  const traps: Trap[] = [];
  for (const { entity, x, y } of things) {
    if (world.has(entity, Solid)) continue;

    const anchor = destinationOf(world, sureTeleportOf(effectIndex, world.typeOf(entity)), entity, things);
    const leadsTo = anchor && !samePoint(anchor, { x, y }) ? { x: anchor.x, y: anchor.y } : undefined;
    const toll = tollOfTouching(traitsOf(entity));
    if (leadsTo || toll > 0) traps.push({ at: { x, y }, toll, leadsTo });
  }
  return { traps, foils: (entity) => foilsEveryTry(world, effectIndex, entity, things) };
}

/**
 * Whether a door or a container foils every try: it sends the hero away, or changes back and
 * forth. A player learns that at the first try. The bot has no memory, so it sees through a disguise here.
 */
function foilsEveryTry(
  world: World,
  effectIndex: EffectIndex,
  entity: Entity,
  things: readonly Thing[],
): boolean {
  const seen = new Set<string>();
  for (let shape = world.typeOf(entity); !seen.has(shape); ) {
    if (destinationOf(world, sureTeleportOf(effectIndex, shape), entity, things)) return true;
    seen.add(shape);
    const change = effectIndex.effectsOf(shape, 'touch').findLast((effect) => isSure(effect, 'become'));
    if (!change) return false;
    if (change.to !== 'self') return reaches(change, TOUCHER);
    shape = String(change.value);
  }
  return true;
}

function destinationOf(world: World, teleport: Effect | undefined, self: Entity, things: readonly Thing[]) {
  return teleport && things.find(({ entity }) => entity !== self && world.typeOf(entity) === teleport.value);
}

function sureTeleportOf(effectIndex: EffectIndex, type: string): Effect | undefined {
  return effectIndex
    .effectsOf(type, 'touch')
    .find((effect) => isSure(effect, 'teleport') && reaches(effect, TOUCHER));
}

function isSure({ verb, chance, healthAtMost, condition, cooldown }: Effect, wanted: string): boolean {
  return verb === wanted && chance === 1 && healthAtMost === 1 && condition === undefined && cooldown === 0;
}

/** Where something harms heroes at the end of each of its turns. */
export function aurasOf(traits: Traits, centre: Point): HazardZone[] {
  const relation: Relation = { side: traits.sideToward({ side: 'party' }), distance: 0, isOther: false };
  return traits.on('turn').flatMap((effect) => {
    const harm = reaches(effect, relation) ? traits.impactOf([effect]).toll : 0;
    return harm > 0 ? { centre, reach: effect.within, harm } : [];
  });
}
