import { defineQuery, defineSystem, findAt, NO_ENTITY } from 'undercroft';
import { enterLevel, restartLevel } from '../campaign.js';
import { Fleeting, Goal, Progress } from '../components.js';
import type { Tick } from '../tick.js';

const fleeting = defineQuery(Fleeting);

/** Counts the tick, and clears away what was meant to show for one frame. */
export const clock = defineSystem<Tick>('Clock', (world) => {
  world.increase(world.root, Progress.tick);
  for (const entity of world.all(fleeting)) world.despawn(entity);
});

export const goal = defineSystem<Tick>('Goal', (world, tick) => {
  const reached = findAt(world, world.positionOf(tick.player), Goal);
  if (reached === NO_ENTITY) return;
  tick.addScore(world.get(reached, Goal.score));
  tick.win();
});

export const levelWon = defineSystem<Tick>('LevelWon', (_world, tick) =>
  tick.emit({ type: 'levelWon', level: tick.level.name, tick: tick.count }),
);

export const nextLevel = defineSystem<Tick>('NextLevel', (world, tick) => {
  enterLevel(world, tick, world.get(world.root, Progress.level) + 1);
});

export const lifeLost = defineSystem<Tick>('LifeLost', (world, tick) => {
  if (tick.interruption?.phase !== 'death') return;
  const lives = Math.max(0, world.get(world.root, Progress.lives) - 1);
  world.set(world.root, Progress.lives, lives);
  tick.emit({ type: 'lifeLost', cause: tick.interruption.cause, tick: tick.count, lives });
  const { player } = tick;
  if (player !== NO_ENTITY)
    tick.report('fell', { entity: player, by: tick.interruption.by, at: world.positionOf(player) });
});

export const restart = defineSystem<Tick>('Restart', (world, tick) => {
  if (world.get(world.root, Progress.lives) > 0) restartLevel(world, tick.level);
  else world.set(world.root, Progress.status, 'lost');
});
