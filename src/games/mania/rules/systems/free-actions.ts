import type { System } from '../../../../engine/ecs/schedule.js';
import { findItem, spendOne } from '../../../../systems/inventory.js';
import { award, wear } from '../belongings.js';
import { planInteraction } from '../commands/interactions.js';
import { Ally, MindControl, TimeTurner } from '../components/index.js';
import { findCarried } from '../entities.js';
import { ingredientsFor } from '../recipes.js';
import type { Tick } from '../tick.js';

export const crafting: System<Tick> = {
  name: 'Crafting',
  run(world, tick) {
    const { actor, action } = tick;
    if (action.kind !== 'build') return;
    const product = world.prefab(action.type);
    const ingredients = ingredientsFor(world, actor, product);
    if (!ingredients) return;
    for (const { item, count, kept } of ingredients) {
      for (let piece = 0; !kept && piece < count; piece++) {
        spendOne(world, actor, findItem(world, actor, item));
      }
    }
    award(world, tick, actor, world.spawn(product), 'built');
  },
};

export const interaction: System<Tick> = {
  name: 'Interaction',
  run(world, tick) {
    const { actor, action } = tick;
    if (action.kind !== 'interact') return;
    const { target } = action;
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
  },
};

export const rewind: System<Tick> = {
  name: 'Rewind',
  run(world, tick) {
    const { actor, action } = tick;
    if (action.kind !== 'rewind') return;
    wear(world, tick, actor, findCarried(world, actor, TimeTurner));
    tick.journey = action.ticks;
  },
};

export const freeCommand: System<Tick> = {
  name: 'Command',
  run(world, tick) {
    if (tick.action.kind === 'command') tick.action.command.run(world, tick, tick.action.args);
  },
};
