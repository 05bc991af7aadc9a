import { defineSystem, findCarried, itemsOf, NO_ENTITY, spendOne } from 'undercroft';
import { award } from '../belongings.js';
import { Health, Inventory, Position, Revival } from '../components/index.js';
import { isWoundedToDeath } from '../entities.js';
import type { Tick } from '../tick.js';

/** Only a death by wounds is undone: nothing saves from a blast or an invincible player. */
export const revival = defineSystem<Tick>('Revival', (world, tick) => {
  const { fallen } = tick.death;
  const charm = findCarried(world, fallen, Revival);
  if (charm === NO_ENTITY || !isWoundedToDeath(world, fallen)) return;
  spendOne(world, fallen, charm);
  world.set(fallen, Health.current, world.get(fallen, Health.max));
  tick.death.averted = true;
  tick.emit({ type: 'revived', who: tick.who(fallen) });
});

/** Takes the fallen entity off the map. Its components can be read until the phase is over. */
export const removal = defineSystem<Tick>('Removal', (world, tick) => {
  const { fallen, at, by } = tick.death;
  tick.emit({ type: world.has(fallen, Health) ? 'defeated' : 'destroyed', who: tick.who(fallen), at });
  world.remove(fallen, Position);
  tick.report('fell', { entity: fallen, by, at });
});

export const loot = defineSystem<Tick>('Loot', (world, tick) => {
  const { fallen, heir } = tick.death;
  const items = itemsOf(world, fallen);
  if (items.length === 0 || !world.has(heir, Position)) return;
  world.set(fallen, Inventory.items, []);
  for (const item of items) award(world, tick, heir, item, 'pickedUp');
});
