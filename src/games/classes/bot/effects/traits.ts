import { type Effect, type Entity, NO_ENTITY, statusesOf, type Trigger, type World } from 'undercroft';
import { statOf } from '../../rules/characters.js';
import { Enemy, Equipment, Health, Player } from '../../rules/components/index.js';
import { inSlot } from '../../rules/gear.js';
import { rollOf } from '../figures/roll.js';
import { type EffectIndex, isOnSelf, type Relation, reaches } from './effect-index.js';
import { type Bearer, Impact, type ImpactOptions } from './impact.js';

export interface BorneStatus {
  readonly type: string;
  readonly turnsLeft: number;
}

/** What the effects of a hit add to a weapon's blow, if that wounds. */
export interface Rider {
  readonly onVictim: Impact;
  readonly onSelf: Impact;
}

const VICTIM: Relation = { side: 'foe', distance: 1, isOther: true };

/** The effects that something on the map has: its own, its armour's and its statuses'. */
export class Traits implements Bearer {
  readonly strength: number;
  readonly vitality: number;
  readonly healthShare: number;
  /** The armour that the entity would gain if it bore `statuses` in place of its real statuses. */
  readonly extraArmor: number;
  readonly side: 'party' | 'enemies' | undefined;
  /** What the entity's statuses have yet to do to the entity. */
  readonly condition: Impact;
  readonly statuses: readonly BorneStatus[];
  private readonly sources: string[];

  /** `type` is the type that the entity seems to have. `supposed` statuses replace the real ones, to try a potion. */
  constructor(
    private readonly world: World,
    readonly effectIndex: EffectIndex,
    entity: Entity,
    type: string,
    supposed?: readonly BorneStatus[],
  ) {
    const real = statusesOf(world, entity);
    this.statuses = supposed ?? real;
    const extra = (stat: string) => (supposed ? this.bonusOf(supposed, stat) - this.bonusOf(real, stat) : 0);
    this.strength = statOf(world, entity, 'STR') + extra('strength');
    this.vitality = statOf(world, entity, 'VIT') + extra('vitality');
    this.extraArmor = extra('armor');
    const health = world.values(entity, Health);
    this.healthShare = health ? health.current / health.max : 1;
    if (world.has(entity, Player)) this.side = 'party';
    else if (world.has(entity, Enemy)) this.side = 'enemies';

    const armor = inSlot(world, entity, Equipment.armor);
    this.sources = armor === NO_ENTITY ? [type] : [type, world.typeOf(armor)];
    this.condition = this.impactOf([]);
    for (const status of this.statuses) {
      this.sources.push(status.type);
      this.condition.addStatus(status.type, status.turnsLeft);
    }
  }

  get isStunned(): boolean {
    return this.condition.stunChance > 0;
  }

  /** The health that the entity loses at the end of its turn. Negative if the entity heals. */
  get drain(): number {
    const { damage, healing } = this.impactOf(this.on('turn').filter(isOnSelf));
    return damage - healing;
  }

  meanOf(formula: string, percent: number): number {
    return rollOf(formula, this.strength, this.vitality).against(0, percent).mean;
  }

  on(trigger: Trigger): Effect[] {
    return this.sources.flatMap((type) => this.effectIndex.effectsOf(type, trigger));
  }

  bears(status: unknown): boolean {
    return this.statuses.some(({ type }) => type === status);
  }

  impactOf(effects: readonly Effect[], options?: ImpactOptions): Impact {
    return new Impact(this.effectIndex, effects, this, options);
  }

  /** What the entity's effects with this trigger do to another creature. */
  impactOn(trigger: Trigger, relation: Relation, options?: ImpactOptions): Impact {
    const landing = this.on(trigger).filter((effect) => reaches(effect, relation));
    return this.impactOf(landing, options);
  }

  sideToward({ side }: Pick<Traits, 'side'>): Relation['side'] {
    if (!side || !this.side) return 'neither';
    return side === this.side ? 'ally' : 'foe';
  }

  /** What the entity's effects at the end of a turn do to another creature at this distance. */
  influenceOn(other: Traits, distance: number): Impact {
    return this.impactOn('turn', { side: this.sideToward(other), distance, isOther: false });
  }

  riderOf(weapon: Entity, amount: number): Rider | undefined {
    const effects = [...this.on('hit'), ...this.effectIndex.effectsOf(this.world.typeOf(weapon), 'hit')];
    if (effects.length === 0) return undefined;
    const onVictim = effects.filter((effect) => reaches(effect, VICTIM));
    return {
      onVictim: this.impactOf(onVictim, { amount }),
      onSelf: this.impactOf(effects.filter(isOnSelf), { amount }),
    };
  }

  bonusOf(statuses: readonly BorneStatus[], stat: string): number {
    return Math.floor(
      statuses.reduce((sum, { type }) => sum + (this.effectIndex.statusOf(type)?.adds[stat] ?? 0), 0),
    );
  }
}
