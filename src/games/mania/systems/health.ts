import { defineQuery } from '../../../engine/ecs/query.js';
import type { System } from '../../../engine/ecs/schedule.js';
import { hazardsReaching, regenerate } from '../../../systems/health.js';
import { Hazard, Health, Position, Regeneration } from '../components/index.js';
import type { Tick } from '../tick.js';

const regenerating = defineQuery(Regeneration, Position);
const vulnerable = defineQuery(Health, Position);
const hazardous = defineQuery(Hazard, Position);

export const regeneration: System<Tick> = {
  name: 'Regeneration',
  run(world, tick) {
    for (const entity of world.all(regenerating)) {
      const amount = regenerate(world, entity);
      if (amount > 0) tick.emit({ type: 'healed', who: tick.who(entity), amount });
    }
  },
};

/** Each hazard hurts everyone in its reach, friend or foe, in every mode. */
export const hazards: System<Tick> = {
  name: 'Hazards',
  run(world, tick) {
    if (world.count(hazardous) === 0) return;
    for (const victim of world.all(vulnerable)) {
      for (const hazard of hazardsReaching(world, victim)) {
        tick.hurt(victim, tick.roll(world.get(hazard, Hazard.damage)), hazard);
      }
    }
  },
};
