import { Speed } from '../components/behaviours.js';
import { Position } from '../components/index.js';
import type { Entity } from '../engine/ecs/entity.js';
import { defineQuery } from '../engine/ecs/query.js';
import type { World } from '../engine/ecs/world.js';
import type { StepContext } from './context.js';
import { bonusOf, skipsTurn } from './effects/statuses.js';
import { terrainAt } from './maps/terrain.js';

/** The energy that a turn spends. Each gains its speed at every tick, so a usual turn lasts 100 ticks. */
const TURN = 10_000;

/** The share of its own speed that statuses always leave an entity. */
const LEAST_SHARE = 1 / 4;

const timed = defineQuery(Speed, Position);
const untimed = defineQuery(Position).without(Speed);

/**
 * Ends the actor's turn, and yields each other entity with Speed as its turn comes, until it is the actor's turn
 * again. Entities that are due together go oldest first, and a newcomer waits for the next call. A stunned
 * entity is skipped.
 *
 * @example
 * for (const monster of turnsAfter(world, step)) step.run('monster', monster);
 */
export function* turnsAfter(
  world: World,
  step: StepContext & { actor: Entity },
): Generator<Entity, void, undefined> {
  const { actor } = step;
  const isHere = (entity: Entity) => world.has(entity, Position) && world.has(entity, Speed);
  const energyOf = (entity: Entity) => world.get(entity, Speed.energy);
  const speedOf = (entity: Entity) => {
    const own = world.get(entity, Speed.value);
    const speed = Math.max(Math.ceil(own * LEAST_SHARE), Math.round(own + bonusOf(world, entity, 'speed')));
    // Time could never get back to an actor who has none.
    return Math.min(TURN, Math.max(entity === actor ? 1 : 0, speed));
  };
  const finishTurn = (entity: Entity) => {
    if (!isHere(entity)) return;
    const cost = terrainAt(world, world.positionOf(entity))?.cost ?? 1;
    world.set(entity, Speed.energy, energyOf(entity) - TURN * cost);
    step.endTurns([entity]);
  };

  if (world.has(actor, Position) && !isHere(actor))
    throw new Error(`${world.typeOf(actor)} needs Speed to take turns`);
  const entities = world.all(timed);
  finishTurn(actor);
  // An entity whose turn never comes ends a turn with the actor, so that its statuses wear off.
  const isStill = (entity: Entity) => isHere(entity) && speedOf(entity) === 0;
  step.endTurns([...world.all(untimed), ...entities.filter(isStill)]);
  const isActorWaiting = () => !step.isOver && isHere(actor);
  while (isActorWaiting() && energyOf(actor) < 0) {
    for (const entity of entities) {
      const isDue = isHere(entity) && energyOf(entity) >= 0 && speedOf(entity) > 0;
      if (!isDue || !isActorWaiting()) continue;
      if (!skipsTurn(world, step, entity)) yield entity;
      finishTurn(entity);
      step.actor = actor;
    }
    const speeds = entities.map((entity) => (isHere(entity) ? speedOf(entity) : 0));
    passTime(world, entities, speeds);
  }
}

/** Gives each entity the energy of as many ticks as pass before the next is due. A speed of 0 gains none. */
function passTime(world: World, entities: readonly Entity[], speeds: readonly number[]): void {
  let wait = Infinity;
  for (let index = 0; index < entities.length; index++) {
    const speed = speeds[index]!;
    if (speed > 0) wait = Math.min(wait, -world.get(entities[index]!, Speed.energy) / speed);
  }
  const ticks = Math.max(1, Math.ceil(wait));
  for (let index = 0; index < entities.length; index++) {
    const entity = entities[index]!;
    const speed = speeds[index]!;
    if (speed > 0) world.set(entity, Speed.energy, world.get(entity, Speed.energy) + ticks * speed);
  }
}
