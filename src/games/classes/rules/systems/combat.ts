import {
  defineSystem,
  type Entity,
  entitiesOn,
  findItem,
  nameOf,
  type System,
  spawnNear,
  spendOne,
  type World,
} from 'undercroft';
import { hazardsThat, hurtByHazard, onAction, stock, transferAll } from 'undercroft/kit';
import { armorValueOf, livingHeroes, percentTaken } from '../characters.js';
import { Boss, Equipment, Health, Inventory, Loot, Player, Position, Weapon } from '../components/index.js';
import { Settings } from '../content/sections.js';
import { attackWith, cellsAttacked, stow } from '../gear.js';
import type { Turn } from '../turn.js';

/** Rolls an attack once, and queues a hit for everyone on the cells that it covers, friend or foe. */
export const combat: System<Turn> = onAction('Combat', 'attack', (world, turn, { weapon, target }) => {
  const { actor: attacker, rules } = turn;
  const { damage: formula, type } = attackWith(world, attacker, weapon);
  const fields = cellsAttacked(world, rules, attacker, weapon, target);
  if (world.has(attacker, Player)) spendAmmunition(world, attacker, weapon);
  turn.emit({ type: 'attacked', who: turn.who(attacker), weapon: nameOf(world, weapon), target, fields });

  const damageTo = turn.rollAgainst(formula);
  const victims = entitiesOn(world, fields).filter((entity) => world.has(entity, Health));
  for (const victim of victims) turn.hurt(victim, damageTo(victim), { attacker, weapon, type });
});

function spendAmmunition(world: World, hero: Entity, weapon: Entity): void {
  const ammunition = world.get(weapon, Weapon.ammunition);
  if (ammunition !== '') spendOne(world, hero, findItem(world, hero, ammunition));
}

/** Resistance reduces the damage, rounded down; then armour is taken off. */
export const damage = defineSystem<Turn>('Damage', (world, turn) => {
  const { hit } = turn;
  const { target: entity, attacker, damage } = hit;
  const percent = percentTaken(world, turn.rules, entity, hit.type);
  const armor = hit.ignoresArmor ? 0 : armorValueOf(world, entity);
  const proposed = Math.max(0, Math.floor((damage * percent) / 100) - armor);
  turn.land(hit, proposed, (landed) => {
    const { by } = turn.blame(attacker);
    const sum = { damage, percent, armor, ...(landed !== proposed && { spared: proposed - landed }) };
    turn.emit({ type: 'damaged', who: turn.who(entity), by, lost: hit.lost, ...sum });
  });
});

/** Each hazard's hit is resolved before the next hazard strikes. */
export const hazards = hazardsThat<Turn>((world, turn, victim, hazard) => {
  turn.emit({ type: 'hazard', who: turn.who(hazard), victim: turn.who(victim) });
  hurtByHazard(world, turn, victim, hazard);
  turn.resolveQueued();
});

/** At 0 health the target leaves the grid, and its cell becomes a death location. */
export const death = defineSystem<Turn>('Death', (world, turn) => {
  const { hit } = turn;
  if (world.get(hit.target, Health.current) > 0) return;
  const { by } = turn.blame(hit.attacker);
  turn.emit({ type: 'defeated', who: turn.who(hit.target), by });
  hit.fellAt = world.positionOf(hit.target);
  world.remove(hit.target, Position);
  turn.fall = { fallen: hit.target, at: hit.fellAt };

  const type = world.prefab(Settings.in(turn.rules).remains);
  turn.remains = spawnNear(world, type, hit.fellAt.x, hit.fellAt.y);
  turn.report('fell', { entity: hit.target, by: hit.attacker, at: hit.fellAt });
  // The belongings go last, since worn armour may have effects on its wearer's death.
  if (world.has(turn.remains, Inventory)) leaveBelongings(world, hit.target, turn.remains);
});

/** A hero leaves all that it carried and wore; anything else leaves its Loot. */
function leaveBelongings(world: World, fallen: Entity, remains: Entity): void {
  if (world.has(fallen, Loot)) stock(world, remains, world.get(fallen, Loot.items));
  if (!world.has(fallen, Player)) return;
  stow(world, fallen, Equipment.weapon);
  stow(world, fallen, Equipment.armor);
  transferAll(world, fallen, remains);
}

export const ending = defineSystem<Turn>('Ending', (world, turn) => {
  const { target, fellAt } = turn.hit;
  if (!fellAt) return;
  if (world.has(target, Boss)) turn.end('won');
  else if (world.count(livingHeroes) === 0) turn.end('lost');
});
