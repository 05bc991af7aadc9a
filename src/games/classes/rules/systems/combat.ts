import type { Entity } from '../../../../engine/ecs/entity.js';
import type { System } from '../../../../engine/ecs/schedule.js';
import type { World } from '../../../../engine/ecs/world.js';
import { entitiesOn } from '../../../../systems/finding.js';
import { findItem, spendOne } from '../../../../systems/inventory.js';
import { nameOf } from '../../../../systems/names.js';
import { onAction } from '../../../../systems/on-action.js';
import { Health, Player, Weapon } from '../components/index.js';
import { attackWith, cellsAttacked } from '../gear.js';
import type { Turn } from '../turn.js';

/** Rolls an attack once, and queues a hit for everyone on its fields, friend or foe. */
export const combat: System<Turn> = onAction('Combat', 'attack', (world, turn, { weapon, target }) => {
  const { actor: attacker, rules } = turn;
  const { damage: formula, type } = attackWith(world, attacker, weapon);
  const fields = cellsAttacked(world, rules, attacker, weapon, target);
  if (world.has(attacker, Player)) spendAmmunition(world, attacker, weapon);
  turn.emit({ type: 'attacked', who: turn.who(attacker), weapon: nameOf(world, weapon), target, fields });

  const damage = turn.roll(formula);
  const victims = entitiesOn(world, fields).filter((entity) => world.has(entity, Health));
  for (const victim of victims) turn.hurt(victim, damage, { attacker, weapon, type });
});

function spendAmmunition(world: World, hero: Entity, weapon: Entity): void {
  const ammunition = world.get(weapon, Weapon.ammunition);
  if (ammunition !== '') spendOne(world, hero, findItem(world, hero, ammunition));
}
