import { type Entity, NO_ENTITY, type Point } from '../../../engine/index.js';
import type { HurtOptions } from '../../../systems/index.js';

/** Harm on its way to one target. A system before Damage may change it. */
export class Hit {
  /** `NO_ENTITY` if nobody is to blame. */
  readonly attacker: Entity;
  /** `NO_ENTITY` unless this is a blow from an attack. */
  readonly weapon: Entity;
  /** Whether it is a blow of the attacker's own, and no hazard or effect. */
  readonly isAttack: boolean;
  /** The damage type, or `''`. */
  type: string;
  ignoresArmor: boolean;
  /** The health taken, once Damage has run. */
  lost = 0;
  /** Where the target fell, once Death has run, if it did. */
  fellAt: Point | undefined = undefined;
  /** @internal The death location that it left. */
  remains: Entity = NO_ENTITY;
  private amount = 0;

  /** @internal */
  constructor(
    readonly target: Entity,
    damage: number,
    options: Required<HurtOptions>,
  ) {
    this.attacker = options.attacker;
    this.weapon = options.weapon;
    this.type = options.type;
    this.ignoresArmor = options.ignoresArmor;
    this.isAttack = options.isAttack;
    this.damage = damage;
    if (![target, this.attacker, this.weapon].every(Number.isInteger)) {
      throw new Error("a hit's target and attacker must be entities, not what turn.who gives");
    }
  }

  get damage(): number {
    return this.amount;
  }

  /** Checked as it is set, so that the plugin at fault is the one that is named. */
  set damage(amount: number) {
    if (!Number.isFinite(amount)) throw new Error(`damage must be a number, not ${amount}`);
    this.amount = Math.floor(amount);
  }
}
