import { type Entity, type Field, nameOf, type System, type World } from 'undercroft';
import { onAction, takeOne } from 'undercroft/kit';
import { Healing, Ward, Warded } from '../components/index.js';
import { DamageTypes } from '../content/sections.js';
import { inSlot, slotFor, stow } from '../gear.js';
import type { Turn } from '../turn.js';

/** `use`: equips or puts away a weapon or armour, and consumes anything else. */
export const items: System<Turn> = onAction('Items', 'use', (world, turn, { item }) => {
  const slot = slotFor(world, item);
  if (slot) swap(world, turn, item, slot);
  else consume(world, turn, item);
});

function swap(world: World, turn: Turn, item: Entity, slot: Field<Entity>): void {
  const { actor } = turn;
  const wasEquipped = inSlot(world, actor, slot) === item;
  const type = wasEquipped ? 'unequipped' : 'equipped';
  turn.emit({ type, who: turn.who(actor), item: nameOf(world, item) });
  stow(world, actor, slot);
  if (!wasEquipped) world.set(actor, slot, takeOne(world, actor, item));
}

function consume(world: World, turn: Turn, pile: Entity): void {
  const { actor } = turn;
  const item = takeOne(world, actor, pile);
  turn.consumed = item;
  turn.emit({ type: 'consumed', who: turn.who(actor), item: nameOf(world, item) });
  if (world.has(item, Healing)) turn.heal(actor, turn.roll(world.get(item, Healing.amount)));
  if (world.has(item, Ward)) {
    const type = world.get(item, Ward.type);
    world.add(actor, Warded, { type });
    const damageType = DamageTypes.in(turn.rules)[type]?.name ?? type;
    turn.emit({ type: 'warded', who: turn.who(actor), damageType });
  }
  turn.report('used', { entity: item, by: actor });
}
