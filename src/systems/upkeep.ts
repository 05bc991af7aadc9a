import { Hazard, Health, Position, Regeneration } from '../components/index.js';
import type { Entity } from '../engine/ecs/entity.js';
import { defineQuery } from '../engine/ecs/query.js';
import type { System } from '../engine/ecs/schedule.js';
import type { World } from '../engine/ecs/world.js';
import { placed } from '../engine/grid/spatial.js';
import type { StepContext } from './context.js';
import { hazardsReaching, heal } from './health.js';
import { spawnOnDeath } from './spawning/spawn.js';
import { type BirthPlace, runSpawners } from './spawning/spawners.js';

// The systems of the components that work by themselves, for any game's phases.

const hazardous = defineQuery(Hazard, Position);
const vulnerable = defineQuery(Health, Position);
const regenerating = defineQuery(Regeneration, Position);

/** Rolls a hazard's damage, and hurts the victim by that much, whatever armour the victim wears. */
export function hurtByHazard(world: World, step: StepContext, victim: Entity, hazard: Entity): void {
  const damage = step.roll(world.get(hazard, Hazard.damage), hazard, {}, { other: victim, target: victim });
  step.hurt(victim, damage, { attacker: hazard, ignoresArmor: true });
}

/** Makes the Hazards system of a game that says in `strike` what a hazard does to each victim. */
export function hazardsThat<Context extends StepContext>(
  strike: (world: World, step: Context, victim: Entity, hazard: Entity) => void,
): System<Context> {
  return {
    name: 'Hazards',
    run(world, step) {
      if (world.count(hazardous) === 0) return;
      for (const victim of world.each(vulnerable)) {
        for (const hazard of hazardsReaching(world, victim)) {
          if (step.isOver || !world.has(victim, Position)) break;
          if (world.has(hazard, Hazard)) strike(world, step, victim, hazard);
        }
      }
    },
  };
}

/** The system in which each Hazard hurts everyone in its reach, friend or foe. */
export const hazards = hazardsThat(hurtByHazard);

/** Makes the Regeneration system of a game in which only the entities that `select` gives heal at a time. */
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
        if (amount <= 0 || !isHurt) continue;
        step.emit({ type: 'healed', who: step.who(entity), amount: heal(world, entity, amount) });
      }
    },
  };
}

/** The system in which each entity on the map with Regeneration heals. */
export const regeneration = regenerationOf<StepContext>((world) => world.all(regenerating));

/** Makes the Spawners system of a game that chooses where newcomers are put. */
export function spawnersAt(choosePlace?: BirthPlace): System<StepContext> {
  return {
    name: 'Spawners',
    run(world, step) {
      for (const { newcomer } of runSpawners(world, choosePlace)) step.announce(newcomer);
    },
  };
}

/** The system in which each Spawner counts down, and spawns when it is due. */
export const spawners = spawnersAt();

/** The system that spawns what `step.fall` leaves around its cell, by its SpawnOnDeath. */
export const offspring: System<StepContext> = {
  name: 'SpawnOnDeath',
  run(world, step) {
    const { fall } = step;
    if (!fall) return;
    const newcomers = spawnOnDeath(world, fall.fallen, fall.at, (cell) => step.freeCellNear(cell));
    for (const newcomer of newcomers) step.announce(newcomer);
  },
};

/** The system that ends the turn of everything on the map, so that statuses count down. */
export const turnEnd: System<StepContext> = {
  name: 'TurnEnd',
  run(world, step) {
    if (step.hasSystemsOn('turnEnded')) step.endTurns(world.all(placed));
  },
};
