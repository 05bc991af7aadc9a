import {
  bonusOf,
  canSee,
  chase,
  EIGHT_WAYS,
  type Entity,
  Health,
  intend,
  type MomentSystem,
  Motion,
  type Point,
  pick,
  ringDistance,
  type Step,
  type System,
  strike,
  type World,
} from 'undercroft';
import { Boss, Fighter, Gear, Hero, heroes, Monster, Settings } from './components.js';

export function wornBy(world: World, entity: Entity): readonly Entity[] {
  return world.values(entity, Hero)?.worn ?? [];
}

/** An entity's stat, with what its gear and its statuses add. */
export function statOf(world: World, entity: Entity, stat: 'power' | 'defense'): number {
  const own = (world.values(entity, Fighter)?.[stat] ?? 0) + bonusOf(world, entity, stat);
  return wornBy(world, entity).reduce((total, item) => total + world.get(item, Gear[stat]), own);
}

/** Sets the actor's step, which Combat turns into a blow if a foe is in the way. The confused go any way. */
export function stagger(world: World, actor: Entity, wanted?: Point): void {
  const isConfused = bonusOf(world, actor, 'confusion') > 0;
  intend(world, actor, wanted && !isConfused ? wanted : pick(world.random, EIGHT_WAYS));
}

export const hunt: System<Step> = {
  name: 'Hunt',
  run(world, step) {
    const { actor } = step;
    if (!world.has(actor, Monster)) return;
    const hero = world.first(heroes);
    const [here, there] = [world.positionOf(actor), world.positionOf(hero)];
    const seesHero = canSee(world, actor, there);
    if (seesHero) world.set(actor, Monster.trail, [there]);
    const [goal = here] = world.get(actor, Monster.trail);
    const isRetreating = world.get(actor, Motion.dx) !== 0 || world.get(actor, Motion.dy) !== 0;
    const isInRange = seesHero && ringDistance(here, there) <= world.get(actor, Monster.range);
    if (bonusOf(world, actor, 'confusion') > 0) return stagger(world, actor);
    if (isRetreating) return;
    if (isInRange) strike(world, step, actor, hero);
    else if (ringDistance(here, goal) > 0) chase(world, [actor], goal, EIGHT_WAYS, { queues: true });
  },
};

export const experience: MomentSystem<Step> = {
  name: 'Experience',
  on: 'fell',
  run(world, step, { entity }) {
    const hero = world.first(heroes);
    if (!world.has(entity, Monster) || !world.exists(hero)) return;
    if (world.has(entity, Boss)) return step.end('won');
    const { level, xp } = world.values(hero, Hero)!;
    const gained = xp + world.get(entity, Monster.xp);
    const needed = level * Settings.in(step).xpPerLevel;
    world.set(hero, Hero.xp, gained < needed ? gained : gained - needed);
    if (gained < needed) return;
    world.set(hero, Hero.level, level + 1);
    world.increase(hero, Hero.points);
    step.say('newLevel', { level: level + 1, ...Settings.in(step).training });
    step.heal(hero, Math.ceil(world.get(hero, Health.max) / 2));
  },
};
