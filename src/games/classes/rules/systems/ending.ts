import type { System } from '../../../../engine/ecs/schedule.js';
import { livingHeroes } from '../characters.js';
import { Boss } from '../components/index.js';
import type { Turn } from '../turn.js';

export const ending: System<Turn> = {
  name: 'Ending',
  run(world, turn) {
    const { target, fellAt } = turn.hit;
    if (!fellAt) return;
    if (world.has(target, Boss)) turn.end('won');
    else if (world.count(livingHeroes) === 0) turn.end('lost');
  },
};
