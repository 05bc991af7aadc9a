import { defineQuery } from '../../../engine/ecs/query.js';
import type { System } from '../../../engine/ecs/schedule.js';
import { hazardsReaching } from '../../../systems/health.js';
import { isInPlay } from '../characters.js';
import { Hazard, Health, Position } from '../components/index.js';
import type { Turn } from '../turn.js';

const armed = defineQuery(Hazard, Position);
const vulnerable = defineQuery(Health, Position);

/** At the end of a round each hazard hurts everyone in its reach, friend or foe, armour or not. */
export const hazards: System<Turn> = {
  name: 'Hazards',
  run(world, turn) {
    if (world.count(armed) === 0) return;
    for (const victim of world.each(vulnerable)) {
      for (const hazard of hazardsReaching(world, victim)) {
        if (turn.isOver || !isInPlay(world, victim)) break;
        turn.emit({ type: 'hazard', who: turn.who(hazard), victim: turn.who(victim) });
        turn.hurt(victim, turn.roll(world.get(hazard, Hazard.damage)), {
          attacker: hazard,
          ignoresArmor: true,
        });
        turn.resolveHits();
      }
    }
  },
};
