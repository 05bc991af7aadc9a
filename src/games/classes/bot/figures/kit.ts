import { countOf, type Entity, itemsOf, NO_ENTITY, type Rules, type World } from 'undercroft';
import { defineDerived } from 'undercroft/kit';
import { armorValueOf, statOf } from '../../rules/characters.js';
import {
  Armor,
  Equipment,
  Healing,
  Health,
  Inventory,
  Player,
  Resistance,
  Weapon,
} from '../../rules/components/index.js';
import { type Pattern, Settings } from '../../rules/content/sections.js';
import { attackWith, inSlot, patternNamed } from '../../rules/gear.js';
import { spreads } from '../../rules/shape.js';
import { isOnSelf } from '../effects/effect-index.js';
import { STAT_POINT } from '../effects/impact.js';
import type { Rider, Traits } from '../effects/traits.js';
import { WEIGHTS } from '../weights.js';
import { type Roll, rollOf } from './roll.js';

/** A weapon in someone's hands. */
export interface Arm {
  readonly item: Entity;
  readonly pattern: Pattern;
  readonly isRanged: boolean;
  readonly spreads: boolean;
  readonly roll: Roll;
  readonly type: string;
  readonly rider: Rider | undefined;
  /** The piles that the weapon is loaded from, if it needs ammunition. */
  readonly ammunition: readonly Entity[] | undefined;
}

export interface Potion {
  readonly item: Entity;
  readonly roll: Roll;
}

/** What a character has and can do, which stays the same until its gear changes. */
export class Kit {
  readonly inHand: Entity;
  readonly pack: readonly Entity[];
  /** The weapons that the character could attack with, starting with the weapon in hand. */
  readonly arms: Arm[] = [];
  readonly rangedArms: Arm[] = [];
  /** Whether any of the weapons hits more than one cell. */
  spreads = false;
  readonly potions: Potion[] = [];
  /** The consumables whose effects do more than heal their user. */
  readonly brews: Entity[] = [];
  readonly armor: number;
  readonly maxHealth: number;
  readonly resistances: readonly string[];
  readonly resistedPercent: number;
  /** A rough measure of how much the character can do in a fight. */
  readonly power: number;
  /** What the remains of the fallen would add to the kit, as far as that has been worked out. */
  readonly appraisals = new Map<Entity, number>();

  constructor(
    private readonly world: World,
    private readonly rules: Rules,
    private readonly owner: Entity,
    private readonly traits?: Traits,
  ) {
    this.inHand = inSlot(world, owner, Equipment.weapon);
    this.pack = itemsOf(world, owner);
    this.armor = armorValueOf(world, owner) + (traits?.extraArmor ?? 0);
    this.maxHealth = world.get(owner, Health.max);
    this.resistances = world.has(owner, Resistance) ? world.get(owner, Resistance.to) : [];
    this.resistedPercent = Settings.in(rules).resistedPercent;
    if (this.inHand !== NO_ENTITY) this.classify(this.inHand);
    for (const item of this.pack) this.classify(item);
    const damage = this.arms.reduce((most, arm) => Math.max(most, arm.roll.mean), 0);
    this.power = (1 + damage) * this.maxHealth * (1 + WEIGHTS.armorPower * Math.max(0, this.armor));
  }

  /** `carried` is where to look for ammunition. */
  armFrom(item: Entity, carried: readonly Entity[] = this.pack): Arm {
    const { world } = this;
    const attack = attackWith(world, this.owner, item);
    const pattern = patternNamed(this.rules, attack.pattern);
    const needed = world.has(this.owner, Player) ? world.get(item, Weapon.ammunition) : '';
    const roll = this.rollOf(attack.damage);
    return {
      item,
      pattern,
      isRanged: pattern.reach === 'ranged',
      spreads: spreads(pattern),
      roll,
      type: attack.type,
      rider: this.traits?.riderOf(item, roll.against(WEIGHTS.usualArmor / 2).mean),
      ammunition: needed === '' ? undefined : carried.filter((pile) => world.typeOf(pile) === needed),
    };
  }

  shotsOf({ ammunition }: Arm): number {
    return ammunition ? ammunition.reduce((sum, pile) => sum + countOf(this.world, pile), 0) : Infinity;
  }

  /** The health that all the kit's potions would restore. */
  get healing(): number {
    return this.potions.reduce((sum, { item, roll }) => sum + roll.mean * countOf(this.world, item), 0);
  }

  rollOf(formula: string): Roll {
    if (this.traits) return rollOf(formula, this.traits.strength, this.traits.vitality);
    return rollOf(formula, statOf(this.world, this.owner, 'STR'), statOf(this.world, this.owner, 'VIT'));
  }

  private classify(item: Entity): void {
    const { world } = this;
    if (world.has(item, Weapon)) {
      const arm = this.armFrom(item);
      const isSpare = this.arms.some((other) => world.typeOf(other.item) === world.typeOf(item));
      if (isSpare || arm.ammunition?.length === 0) return;
      this.arms.push(arm);
      if (arm.isRanged) this.rangedArms.push(arm);
      this.spreads ||= arm.spreads;
    } else if (!world.has(item, Armor)) {
      const healing = world.has(item, Healing) ? this.rollOf(world.get(item, Healing.amount)) : undefined;
      const roll = this.traits ? this.classifyByEffects(this.traits, item, healing) : healing;
      if (roll && roll.mean > 0) this.potions.push({ item, roll });
    }
  }

  /** Gives what the item heals, once its harm has been taken off. */
  private classifyByEffects(traits: Traits, item: Entity, healing: Roll | undefined): Roll | undefined {
    const effects = traits.effectIndex
      .effectsOf(this.world.typeOf(item), 'use')
      .filter(({ verb }) => verb !== 'say');
    if (effects.length === 0) return healing;
    const own = effects.filter(isOnSelf);
    // There is no telling what a hero would be worth in another shape.
    if (own.some(({ verb }) => verb === 'become')) return undefined;
    if (effects.some((effect) => !isOnSelf(effect) || effect.verb !== 'heal')) this.brews.push(item);
    // A status that the character has already would only start afresh.
    const impact = traits.impactOf(own.filter(({ verb, value }) => verb !== 'apply' || !traits.bears(value)));
    if (impact.damage >= traits.healthShare * this.maxHealth) return undefined;
    const boon = STAT_POINT * Math.max(0, -impact.weakening);
    return rollOf(String(Math.max(0, Math.round((healing?.mean ?? 0) - impact.toll - boon))));
  }
}

/** A place to keep a kit, which the world throws away when the owner's gear changes. */
const kitCache = defineDerived([Inventory, Equipment], (): { kit: Kit | undefined } => ({ kit: undefined }));

/** Kits are kept only to save time, and not at all with plugins or effects, which may change any figure. */
export function kitOf(world: World, rules: Rules, owner: Entity): Kit {
  if (rules.plugins.length > 0) return new Kit(world, rules, owner);
  const kept = world.derived(owner, kitCache);
  kept.kit ??= new Kit(world, rules, owner);
  return kept.kit;
}
