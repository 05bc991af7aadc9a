import type { Entity, Point, Rules, Trigger, World } from 'undercroft';
import { Health, Warded } from '../../rules/components/index.js';
import type { Odds } from '../../rules/dice/odds.js';
import type { Impact } from '../effects/impact.js';
import type { BorneStatus, Traits } from '../effects/traits.js';
import { type Arm, Kit, kitOf } from './kit.js';

/** How a fighter would be if an item were used. */
export interface Supposition {
  readonly health: number;
  readonly statuses: readonly BorneStatus[];
}

/** Anything with Health, as a player can size it up. A fight changes the figures to try a move out. */
export class Fighter {
  readonly kit: Kit;
  /** The power of the fighter's real kit, whatever is supposed. */
  readonly power: number;
  readonly isStunned: boolean;
  /** The health that effects take from the fighter at the end of its turn. Negative if they heal. */
  readonly drain: number;
  at: Point;
  health: number;
  armor: number;
  ward: string | undefined;
  /** What a hero's life is worth. */
  worth = 0;
  /** The healing that a hero carries. */
  reserve = 0;

  /** A fighter has `traits` if the content has any effects. */
  constructor(
    world: World,
    rules: Rules,
    readonly entity: Entity,
    readonly traits: Traits | undefined,
    supposed: Supposition | undefined,
  ) {
    this.kit = traits ? new Kit(world, rules, entity, traits) : kitOf(world, rules, entity);
    this.power = (supposed ? new Kit(world, rules, entity) : this.kit).power;
    this.isStunned = traits?.isStunned ?? false;
    this.drain = traits?.drain ?? 0;
    this.at = world.positionOf(entity);
    this.health = supposed?.health ?? world.get(entity, Health.current);
    this.armor = this.kit.armor;
    this.ward = world.has(entity, Warded) ? world.get(entity, Warded.type) : undefined;
  }

  /** What a blow from this weapon would take from the fighter at once. */
  oddsFrom({ roll, type, rider }: Arm): Odds {
    const odds = roll.against(this.armor, this.percentOf(type));
    return rider ? odds.withExtra(rider.onVictim.damage - rider.onVictim.healing) : odds;
  }

  /** The percentage of a damage type that gets through to the fighter. */
  percentOf(type: string): number {
    const { resistances, resistedPercent } = this.kit;
    const resists = type === this.ward || (resistances.length > 0 && resistances.includes(type));
    return resists ? resistedPercent : 100;
  }

  /** What the fighter's effects with this trigger would do to another fighter. The fighter must have `traits`. */
  impactOn(
    trigger: Trigger,
    other: Fighter,
    { distance, isOther, amount = 0 }: { distance: number; isOther: boolean; amount?: number },
  ): Impact {
    const relation = { side: this.traits!.sideToward(other.traits!), distance, isOther };
    return this.traits!.impactOn(trigger, relation, { amount, percentOf: (type) => other.percentOf(type) });
  }
}
