import type { System } from '../../../../engine/ecs/schedule.js';
import { chance } from '../../../../engine/random.js';
import { heal } from '../../../../systems/health.js';
import { gearOf } from '../belongings.js';
import { Gear, Health, Regrowth } from '../components/index.js';
import type { Tick } from '../tick.js';

export const armour: System<Tick> = {
  name: 'Armour',
  run(world, { blow }) {
    for (const item of gearOf(world, blow.target)) blow.damage *= world.get(item, Gear.damageTaken);
  },
};

export const regrowth: System<Tick> = {
  name: 'Regrowth',
  run(world, { blow }) {
    if (!world.has(blow.target, Regrowth)) return;
    if (gearOf(world, blow.attacker).some((item) => world.get(item, Gear.stopsRegrowth))) return;
    if (chance(world.random, world.get(blow.target, Regrowth.chance))) blow.heals = true;
  },
};

export const damage: System<Tick> = {
  name: 'Damage',
  run(world, tick) {
    const { attacker, target, damage, heals } = tick.blow;
    if (!heals) return tick.hurt(target, damage, { attacker, isAttack: true });
    const amount = heal(world, target, damage);
    const health = world.get(target, Health.current);
    tick.emit({ type: 'regrew', who: tick.who(target), by: tick.who(attacker), amount, health });
  },
};
