import { type Entity, NO_ENTITY } from '../../../engine/entity.js';
import type { Point } from '../../../engine/geometry.js';
import type { World } from '../../../engine/world.js';
import type { Rules } from '../../../session/rules.js';
import { countOf, itemsOf } from '../../../systems/inventory.js';
import { armorValueOf, statOf } from '../characters.js';
import { Equipment, Healing, Health, Player, Resistance, Warded, Weapon } from '../components/index.js';
import { attackWith, inSlot } from '../gear.js';
import { patternNamed } from '../patterns.js';
import { type Pattern, sectionsOf } from '../sections.js';
import { type Odds, type Roll, rollOf } from './odds.js';
import { WEIGHTS } from './weights.js';

/** A weapon in someone's hands. */
export interface Arm {
  readonly item: Entity;
  readonly pattern: Pattern;
  readonly isRanged: boolean;
  /** Whether it hits more than the field that it is aimed at. */
  readonly spreads: boolean;
  readonly roll: Roll;
  readonly type: string;
  /** How many attacks its ammunition allows. */
  readonly shots: number;
}

export interface Potion {
  readonly item: Entity;
  readonly roll: Roll;
  readonly count: number;
}

const NOTHING: readonly string[] = [];

/** Anything with Health, as a player can size it up. A fight changes the figures to try a move out. */
export class Fighter implements Point {
  x: number;
  y: number;
  health: number;
  armor: number;
  ward: string | undefined;
  /** What its life is worth, if it is a hero. */
  worth = 0;
  /** The healing that it carries, if it is a hero. */
  reserve = 0;
  readonly maxHealth: number;
  readonly inHand: Entity;
  readonly pack: readonly Entity[];
  private readonly strength: number;
  private readonly vitality: number;
  private readonly resistances: readonly string[];
  private knownArms: Arm[] | undefined;

  constructor(
    private readonly world: World,
    private readonly rules: Rules,
    readonly entity: Entity,
  ) {
    const place = world.positionOf(entity);
    this.x = place.x;
    this.y = place.y;
    this.health = world.get(entity, Health.current);
    this.maxHealth = world.get(entity, Health.max);
    this.armor = armorValueOf(world, entity);
    this.ward = world.has(entity, Warded) ? world.get(entity, Warded.type) : undefined;
    this.inHand = inSlot(world, entity, Equipment.weapon);
    this.pack = itemsOf(world, entity);
    this.strength = statOf(world, entity, 'STR');
    this.vitality = statOf(world, entity, 'VIT');
    this.resistances = world.has(entity, Resistance) ? world.get(entity, Resistance.to) : NOTHING;
  }

  /** The weapons that it could attack with, the one in hand first. */
  get arms(): readonly Arm[] {
    if (this.knownArms) return this.knownArms;
    const arms = this.inHand === NO_ENTITY ? [] : [this.armFrom(this.inHand)];
    for (const item of this.pack) if (this.world.has(item, Weapon)) arms.push(this.armFrom(item));
    this.knownArms = arms.filter((arm) => arm.shots > 0);
    return this.knownArms;
  }

  get potions(): Potion[] {
    const { world } = this;
    const healing = this.pack.filter((item) => world.has(item, Healing) && !world.has(item, Weapon));
    return healing.map((item) => {
      return { item, roll: this.rollOf(world.get(item, Healing.amount)), count: countOf(world, item) };
    });
  }

  /** A rough measure of how much it can do in a fight. It does not change with wounds. */
  get power(): number {
    let damage = 0;
    for (const arm of this.arms) damage = Math.max(damage, arm.roll.mean);
    return (1 + damage) * this.maxHealth * (1 + WEIGHTS.armorPower * Math.max(0, this.armor));
  }

  /** `spare` is where else to count ammunition. */
  armFrom(item: Entity, spare: readonly Entity[] = []): Arm {
    const { world } = this;
    const attack = attackWith(world, this.entity, item);
    const pattern = patternNamed(this.rules, attack.pattern);
    const ammunition = world.get(item, Weapon.ammunition);
    const isUnlimited = ammunition === '' || !world.has(this.entity, Player);
    return {
      item,
      pattern,
      isRanged: pattern.reach === 'ranged',
      spreads: pattern.beyond + pattern.sweep + pattern.around.length > 0,
      roll: this.rollOf(attack.damage),
      type: attack.type,
      shots: isUnlimited ? Infinity : this.countIn(this.pack, ammunition) + this.countIn(spare, ammunition),
    };
  }

  rollOf(formula: string): Roll {
    return rollOf(formula, this.strength, this.vitality);
  }

  /** What a blow from this weapon would take from it. */
  oddsFrom({ roll, type }: Arm): Odds {
    const resists = type === this.ward || (this.resistances.length > 0 && this.resistances.includes(type));
    return roll.against(this.armor, resists ? sectionsOf(this.rules).settings.resistedPercent : 100);
  }

  private countIn(items: readonly Entity[], type: string): number {
    let count = 0;
    for (const item of items) if (this.world.typeOf(item) === type) count += countOf(this.world, item);
    return count;
  }
}
