import { findCarried, findItem, type System, spendOne } from 'undercroft';
import { onAction } from 'undercroft/kit';
import { award, wear } from '../belongings.js';
import { planInteraction } from '../commands/interactions.js';
import { Ally, MindControl, TimeTurner } from '../components/index.js';
import { ingredientsFor } from '../recipes.js';
import type { Tick } from '../tick.js';

export const crafting: System<Tick> = onAction('Crafting', 'build', (world, tick, { type }) => {
  const { actor } = tick;
  const product = world.prefab(type);
  const ingredients = ingredientsFor(world, actor, product);
  if (!ingredients) return;
  for (const { item, count, kept } of ingredients) {
    for (let piece = 0; !kept && piece < count; piece++) {
      spendOne(world, actor, findItem(world, actor, item));
    }
  }
  award(world, tick, actor, world.spawn(product), 'built');
});

export const interaction: System<Tick> = onAction('Interaction', 'interact', (world, tick, { target }) => {
  const { actor } = tick;
  const plan = planInteraction(world, actor, target);
  if (plan.kind === 'refuse') return;
  if (plan.kind === 'break') {
    tick.destroy(target, actor);
  } else {
    const ticksLeft = plan.kind === 'control' ? world.get(plan.tool, MindControl.ticks) : 0;
    world.add(target, Ally, { ticksLeft });
    tick.emit({ type: 'allied', who: tick.who(target), ticks: ticksLeft });
  }
  if (plan.kind === 'bribe') for (const item of plan.spent) spendOne(world, actor, item);
  else wear(world, tick, actor, plan.tool);
});

export const rewind: System<Tick> = onAction('Rewind', 'rewind', (world, tick, { ticks }) => {
  wear(world, tick, tick.actor, findCarried(world, tick.actor, TimeTurner));
  tick.journey = ticks;
});

export const freeCommand: System<Tick> = onAction('Command', 'command', (world, tick, { command, args }) =>
  command.run(world, tick, args),
);
