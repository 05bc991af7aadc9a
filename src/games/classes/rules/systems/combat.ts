import type { Entity } from '../../../../engine/ecs/entity.js';
import type { System } from '../../../../engine/ecs/schedule.js';
import type { World } from '../../../../engine/ecs/world.js';
import { findItem, spendOne } from '../../../../systems/inventory.js';
import { nameOf } from '../../../../systems/names.js';
import { Health, Player, Weapon } from '../components/index.js';
import { attackWith } from '../gear.js';
import { fieldsHit, patternNamed } from '../patterns.js';
import type { Turn } from '../turn.js';

/** Rolls an attack once, and queues a hit for everyone on its fields, friend or foe. */
export const combat: System<Turn> = {
  name: 'Combat',
  run(world, turn) {
    if (turn.action.kind !== 'attack') return;
    const { actor: attacker } = turn;
    const { weapon, target } = turn.action;
    const { pattern, damage: formula, type } = attackWith(world, attacker, weapon);
    const fields = fieldsHit(
      world.grid,
      patternNamed(turn.rules, pattern),
      world.positionOf(attacker),
      target,
    );
    if (world.has(attacker, Player)) spendAmmunition(world, attacker, weapon);
    turn.emit({ type: 'attacked', who: turn.who(attacker), weapon: nameOf(world, weapon), target, fields });

    const damage = turn.roll(formula);
    for (const { x, y } of fields) {
      const victims = world.entitiesAt(x, y).filter((entity) => world.has(entity, Health));
      for (const victim of victims) turn.hurt(victim, damage, { attacker, weapon, type });
    }
  },
};

function spendAmmunition(world: World, hero: Entity, weapon: Entity): void {
  const ammunition = world.get(weapon, Weapon.ammunition);
  if (ammunition !== '') spendOne(world, hero, findItem(world, hero, ammunition));
}
