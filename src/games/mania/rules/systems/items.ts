import { type Entity, itemsOf, type System, spendOne, type World } from 'undercroft';
import { onAction, takeOne } from 'undercroft/kit';
import { wear } from '../belongings.js';
import { Bomb, Durability, Enchanted, Health, Layer, Logic, Potion, Solid } from '../components/index.js';
import { layerOf } from '../entities.js';
import type { Tick } from '../tick.js';

/** The actor places a bomb or drinks a potion. */
export const items: System<Tick> = onAction('Items', 'move', (world, tick, { item }) => {
  const { actor } = tick;
  if (!itemsOf(world, actor).includes(item)) return;
  tick.emit({ type: 'used', who: tick.who(actor), item: tick.who(item) });
  if (world.has(item, Bomb)) placeBomb(world, actor, takeOne(world, actor, item));
  else drink(world, tick, item);
});

function placeBomb(world: World, actor: Entity, bomb: Entity): void {
  const { x, y } = world.positionOf(actor);
  world.place(bomb, x, y);
  world.add(bomb, Solid);
  world.add(bomb, Layer, { level: layerOf(world, actor) });
  if (!world.has(bomb, Logic)) world.add(bomb, Logic);
}

function drink(world: World, tick: Tick, potion: Entity): void {
  const { actor } = tick;
  const { effect, ticks } = world.values(potion, Potion)!;
  if (effect === 'health') tick.heal(actor, world.get(actor, Health.max));
  else if (effect === 'invisibility' || (effect === 'invincibility' && tick.conditions.mode.invincibility)) {
    world.add(actor, Enchanted, { effect, ticksLeft: ticks });
  }
  tick.report('used', { entity: potion, by: actor });
  if (!itemsOf(world, actor).includes(potion)) return;
  if (world.has(potion, Durability)) wear(world, tick, actor, potion);
  else spendOne(world, actor, potion);
}
