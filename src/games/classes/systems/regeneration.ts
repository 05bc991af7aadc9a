import type { System } from '../../../engine/schedule.js';
import { regenerate } from '../../../systems/health.js';
import type { Turn } from '../turn.js';

export const regeneration: System<Turn> = {
  name: 'Regeneration',
  run(world, turn) {
    const amount = regenerate(world, turn.actor);
    if (amount > 0) turn.emit({ type: 'healed', who: turn.who(turn.actor), amount });
  },
};
