import type { System } from '../../../../engine/ecs/schedule.js';
import { harm } from '../../../../systems/health.js';
import { armorValueOf, resists } from '../characters.js';
import { sectionsOf } from '../content/sections.js';
import type { Turn } from '../turn.js';

const IN_FULL = 100;

/** Resistance reduces the damage, rounded down; then armour is taken off. */
export const damage: System<Turn> = {
  name: 'Damage',
  run(world, turn) {
    const { hit } = turn;
    const percent = resists(world, hit.target, hit.type)
      ? sectionsOf(turn.rules).settings.resistedPercent
      : IN_FULL;
    const armor = hit.ignoresArmor ? 0 : armorValueOf(world, hit.target);
    hit.lost = harm(world, hit.target, Math.floor((hit.damage * percent) / IN_FULL) - armor);
    const by = world.exists(hit.attacker) ? turn.who(hit.attacker) : undefined;
    turn.emit({
      type: 'damaged',
      who: turn.who(hit.target),
      by,
      lost: hit.lost,
      damage: hit.damage,
      percent,
      armor,
    });
    const { target: entity, attacker, lost: amount, isAttack, weapon } = hit;
    turn.report('hurt', { entity, by: attacker, amount, isAttack, weapon });
  },
};
