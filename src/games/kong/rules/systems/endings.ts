import { NO_ENTITY } from '../../../../engine/ecs/entity.js';
import type { System } from '../../../../engine/ecs/schedule.js';
import { Goal, Progress } from '../components.js';
import type { Tick } from '../tick.js';

export const goal: System<Tick> = {
  name: 'Goal',
  run(world, tick) {
    const { x, y } = world.positionOf(tick.player);
    const reached = world.entitiesAt(x, y).find((entity) => world.has(entity, Goal));
    if (reached === undefined) return;
    tick.addScore(world.get(reached, Goal.score));
    tick.win();
  },
};

export const levelWon: System<Tick> = {
  name: 'LevelWon',
  run: (_world, tick) => tick.emit({ type: 'levelWon', level: tick.campaign.level.name, tick: tick.count }),
};

export const nextLevel: System<Tick> = {
  name: 'NextLevel',
  run(world, tick) {
    for (const event of tick.campaign.enter(world.get(world.root, Progress.level) + 1)) tick.emit(event);
  },
};

export const lifeLost: System<Tick> = {
  name: 'LifeLost',
  run(world, tick) {
    if (tick.ending?.phase !== 'death') return;
    const lives = Math.max(0, world.get(world.root, Progress.lives) - 1);
    world.set(world.root, Progress.lives, lives);
    tick.emit({ type: 'lifeLost', cause: tick.ending.cause, tick: tick.count, lives });
    const { player } = tick;
    if (player !== NO_ENTITY)
      tick.report('fell', { entity: player, by: tick.ending.by, at: world.positionOf(player) });
  },
};

export const restart: System<Tick> = {
  name: 'Restart',
  run(world, tick) {
    if (world.get(world.root, Progress.lives) > 0) tick.campaign.restart();
    else world.set(world.root, Progress.status, 'lost');
  },
};
