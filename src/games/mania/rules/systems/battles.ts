import {
  canAct,
  chance,
  defineQuery,
  defineSystem,
  type Entity,
  findCarried,
  heal,
  NO_ENTITY,
  type Query,
  samePoint,
  type World,
} from 'undercroft';
import { withinSteps } from 'undercroft/kit';
import { award, gearOf, wear } from '../belongings.js';
import * as has from '../components/index.js';
import { allies, attackDamageOf, isHostile, isUnder, olderSelves } from '../entities.js';
import { rollItems } from '../newcomers.js';
import type { Tick } from '../tick.js';

/** Under a mod neither side may be able to hurt the other. */
const MOST_ROUNDS = 1000;

const rushers = defineQuery(has.Rusher, has.Position).without(has.Ally);

/** The player, and each older self, fights every foe on its cell to the end, oldest first. */
export const battles = defineSystem<Tick>('Battles', (world, tick) => {
  if (!tick.conditions.mode.battles) return;
  for (const hero of [tick.player, ...world.all(olderSelves)]) {
    if (!world.has(hero, has.Position) || isUnder(world, hero, 'invisibility')) continue;
    const { x, y } = world.positionOf(hero);
    for (const other of world.entitiesAt(x, y)) {
      if (isFoe(world, tick, hero, other) && areEngaged(world, tick, hero, other)) {
        fight(world, tick, hero, other);
      }
    }
  }
});

function isFoe(world: World, tick: Tick, hero: Entity, other: Entity): boolean {
  if (tick.newcomers.has(other)) return false;
  if (hero !== tick.player || !world.has(other, has.OlderSelf)) return isHostile(world, other);
  return findCarried(world, hero, has.Disguise) === NO_ENTITY;
}

function areStanding(world: World, tick: Tick, ...fighters: Entity[]): boolean {
  return (
    !tick.isCutShort &&
    fighters.every((fighter) => world.has(fighter, has.Position) && world.has(fighter, has.Creature))
  );
}

/** Whether both fighters are still on one cell, since an effect may carry either of them away. */
function areEngaged(world: World, tick: Tick, hero: Entity, foe: Entity): boolean {
  return areStanding(world, tick, hero, foe) && samePoint(world.positionOf(hero), world.positionOf(foe));
}

function fight(world: World, tick: Tick, hero: Entity, foe: Entity): void {
  tick.emit({ type: 'battle', who: tick.who(hero), enemy: tick.who(foe) });
  const inEarshot = (query: Query) => (hero === tick.player ? withinBattleRadius(world, tick, query) : []);
  for (const rusher of inEarshot(rushers)) tick.rushers.add(rusher);

  if (isUnder(world, hero, 'invincibility')) tick.destroy(foe, hero);
  const side = [hero, ...inEarshot(allies)];
  for (let round = 0; round < MOST_ROUNDS && areEngaged(world, tick, hero, foe); round++) {
    for (const fighter of side) {
      if (!areEngaged(world, tick, hero, foe) || !areStanding(world, tick, fighter)) continue;
      exchangeBlows(world, tick, fighter, foe);
      tick.settleWounds(hero);
    }
  }
  if (world.exists(foe) || tick.vanished.has(foe) || !areStanding(world, tick, hero)) return;
  for (const item of rollItems(world, tick.conditions.settings.battleDrops)) {
    award(world, tick, hero, item, 'pickedUp');
  }
}

function withinBattleRadius(world: World, tick: Tick, query: Query): Entity[] {
  const { battleRadius } = tick.conditions.settings;
  return withinSteps(world, world.all(query), world.positionOf(tick.player), battleRadius);
}

/** Both sides' blows are worked out before either lands, and each piece of gear is used once. */
function exchangeBlows(world: World, tick: Tick, fighter: Entity, foe: Entity): void {
  const { playerBlowDivisor, enemyBlowDivisor } = tick.conditions.settings;
  const attacks = [
    attackOf(world, fighter, foe, playerBlowDivisor),
    attackOf(world, foe, fighter, enemyBlowDivisor),
  ].filter(({ attacker }) => canAct(world, attacker));
  for (const { attacker, target, damage, blows } of attacks) {
    const canBeHit = () => world.exists(attacker) && (world.values(target, has.Health)?.current ?? 0) > 0;
    for (let blow = 0; blow < blows && canBeHit(); blow++) tick.strike(attacker, target, damage);
  }
  for (const { attacker, gear } of attacks) for (const item of gear) wear(world, tick, attacker, item);
}

function attackOf(world: World, attacker: Entity, target: Entity, divisor: number) {
  const gear = gearOf(world, attacker);
  let damage = (world.get(attacker, has.Health.current) * attackDamageOf(world, attacker)) / divisor;
  for (const item of gear) damage += world.get(item, has.Gear.bonus);
  for (const item of gear) damage *= world.get(item, has.Gear.multiplier);
  const blows = Math.max(1, ...gear.map((item) => world.get(item, has.Gear.blows)));
  return { attacker, target, damage, blows, gear };
}

export const armour = defineSystem<Tick>('Armour', (world, { blow }) => {
  for (const item of gearOf(world, blow.target)) blow.damage *= world.get(item, has.Gear.damageTaken);
});

export const regrowth = defineSystem<Tick>('Regrowth', (world, { blow }) => {
  if (!world.has(blow.target, has.Regrowth)) return;
  if (gearOf(world, blow.attacker).some((item) => world.get(item, has.Gear.stopsRegrowth))) return;
  if (chance(world.random, world.get(blow.target, has.Regrowth.chance))) blow.heals = true;
});

export const damage = defineSystem<Tick>('Damage', (world, tick) => {
  const { attacker, target, damage, heals } = tick.blow;
  if (!heals) return tick.hurt(target, damage, { attacker, isAttack: true });
  const amount = heal(world, target, damage);
  const health = world.get(target, has.Health.current);
  tick.emit({ type: 'regrew', who: tick.who(target), by: tick.who(attacker), amount, health });
});
