import { defineQuery, defineSystem } from 'undercroft';
import { Ally, Enchanted } from '../components/index.js';
import { allies } from '../entities.js';
import type { Tick } from '../tick.js';

const enchanted = defineQuery(Enchanted);

/** Potions and mind control run down by one tick. */
export const timers = defineSystem<Tick>('Timers', (world, tick) => {
  for (const drinker of world.all(enchanted)) {
    const { effect, ticksLeft } = world.values(drinker, Enchanted)!;
    world.set(drinker, Enchanted.ticksLeft, ticksLeft - 1);
    if (ticksLeft > 1) continue;
    world.remove(drinker, Enchanted);
    tick.emit({ type: 'woreOff', who: tick.who(drinker), effect });
  }
  for (const ally of world.all(allies)) {
    const ticksLeft = world.get(ally, Ally.ticksLeft);
    if (ticksLeft > 1) world.set(ally, Ally.ticksLeft, ticksLeft - 1);
    if (ticksLeft !== 1) continue;
    world.remove(ally, Ally);
    tick.emit({ type: 'turnedHostile', who: tick.who(ally) });
  }
});
