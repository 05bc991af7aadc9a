import { Hazard, Health, Position, Regeneration } from '../components/index.js';
import type { Entity } from '../engine/ecs/entity.js';
import { defineQuery } from '../engine/ecs/query.js';
import type { System } from '../engine/ecs/schedule.js';
import type { World } from '../engine/ecs/world.js';
import type { StepContext } from './context.js';
import { hazardsReaching } from './health.js';
import { spawnOnDeath } from './spawning/spawn.js';
import { type BirthPlace, runSpawners } from './spawning/spawners.js';

// The systems of the components that work by themselves, for any game's phases.

const hazardous = defineQuery(Hazard, Position);
const vulnerable = defineQuery(Health, Position);
const regenerating = defineQuery(Regeneration, Position);
const placed = defineQuery(Position);

/** Each hazard hurts everyone in its reach, friend or foe, armour or not. */
export const hazards: System<StepContext> = {
  name: 'Hazards',
  run(world, step) {
    if (world.count(hazardous) === 0) return;
    for (const victim of world.each(vulnerable)) {
      for (const hazard of hazardsReaching(world, victim)) {
        if (step.isOver || !world.has(victim, Position)) break;
        if (world.has(hazard, Hazard)) step.expose(victim, hazard);
      }
    }
  },
};

/** Regeneration for some only, in a game where they take turns. */
export function regenerationOf<Context extends StepContext>(
  select: (world: World, step: Context) => readonly Entity[],
): System<Context> {
  return {
    name: 'Regeneration',
    run(world, step) {
      for (const entity of select(world, step)) {
        if (!world.has(entity, Regeneration)) continue;
        const amount = world.get(entity, Regeneration.amount);
        const isHurt = world.get(entity, Health.current) < world.get(entity, Health.max);
        if (amount > 0 && isHurt) step.restore(entity, amount);
      }
    },
  };
}

export const regeneration = regenerationOf<StepContext>((world) => world.all(regenerating));

/** Spawners that put their newcomers where the game says. */
export function spawnersAt(choosePlace?: BirthPlace): System<StepContext> {
  return {
    name: 'Spawners',
    run(world, step) {
      for (const { newcomer } of runSpawners(world, choosePlace)) step.announce(newcomer);
    },
  };
}

export const spawners = spawnersAt();

/** What the one who is falling leaves around its cell. */
export const offspring: System<StepContext> = {
  name: 'SpawnOnDeath',
  run(world, step) {
    const { fall } = step;
    if (!fall) return;
    const newcomers = spawnOnDeath(world, fall.fallen, fall.at, (cell) => step.freeCellNear(cell));
    for (const newcomer of newcomers) step.announce(newcomer);
  },
};

/** Ends the turn of everything on the map, in a game where a turn is a tick. */
export const turnEnd: System<StepContext> = {
  name: 'TurnEnd',
  run(world, step) {
    if (step.hears('turnEnded')) step.endTurns(world.all(placed));
  },
};
