import type { Entity } from '../../../../engine/ecs/entity.js';
import type { World } from '../../../../engine/ecs/world.js';
import type { Point } from '../../../../engine/grid/geometry.js';
import type { Rules } from '../../../../game/rules.js';
import { Health, Warded } from '../../rules/components/index.js';
import { type Arm, type Kit, kitOf } from './kit.js';
import type { Odds } from './odds.js';

/** Anything with Health, as a player can size it up. A fight changes the figures to try a move out. */
export class Fighter {
  readonly kit: Kit;
  at: Point;
  health: number;
  armor: number;
  ward: string | undefined;
  /** What its life is worth, if it is a hero. */
  worth = 0;
  /** The healing that it carries, if it is a hero. */
  reserve = 0;

  constructor(
    world: World,
    rules: Rules,
    readonly entity: Entity,
  ) {
    this.kit = kitOf(world, rules, entity);
    this.at = world.positionOf(entity);
    this.health = world.get(entity, Health.current);
    this.armor = this.kit.armor;
    this.ward = world.has(entity, Warded) ? world.get(entity, Warded.type) : undefined;
  }

  /** What a blow from this weapon would take from it. */
  oddsFrom({ roll, type }: Arm): Odds {
    const { resistances, resistedPercent } = this.kit;
    const resists = type === this.ward || (resistances.length > 0 && resistances.includes(type));
    return roll.against(this.armor, resists ? resistedPercent : 100);
  }
}
