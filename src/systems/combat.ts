import { Health, Motion, Position } from '../components/index.js';
import { Melee } from '../components/melee.js';
import type { Entity } from '../engine/ecs/entity.js';
import type { System } from '../engine/ecs/schedule.js';
import type { World } from '../engine/ecs/world.js';
import type { StepContext } from './context.js';
import { areFoes } from './effects/firing.js';
import { canAct } from './effects/statuses.js';
import { intend, intents } from './motion/movement.js';

/** Has an attacker with Melee strike a target once, from any distance. */
export function strike(world: World, step: StepContext, attacker: Entity, target: Entity): void {
  const armor = world.has(target, Melee)
    ? step.roll(world.get(target, Melee.armor), target, {}, { other: attacker, target })
    : 0;
  const damage = step.roll(
    world.get(attacker, Melee.damage),
    attacker,
    { ARMOR: armor },
    { other: target, target },
  );
  step.hurt(target, Math.max(0, damage), { attacker, isAttack: true });
}

/**
 * The system in which an entity with Melee strikes the Solid foe that it means to step into, and stays where it
 * is. List it before `movement`.
 */
export const combat: System<StepContext> = {
  name: 'Combat',
  run(world, step) {
    for (const attacker of world.waitingOn(intents)) {
      if (!world.has(attacker, Melee) || !world.has(attacker, Position) || !world.has(attacker, Motion))
        continue;
      const dx = world.get(attacker, Motion.dx);
      const dy = world.get(attacker, Motion.dy);
      if ((dx === 0 && dy === 0) || step.isOver || !canAct(world, attacker)) continue;
      const { x, y } = world.positionOf(attacker);
      const target = world.solidAt(x + dx, y + dy);
      if (!world.has(target, Health) || !areFoes(step, attacker, target)) continue;
      intend(world, attacker, { x: 0, y: 0 });
      strike(world, step, attacker, target);
    }
  },
};
