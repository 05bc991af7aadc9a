import { type Entity, NO_ENTITY } from '../engine/ecs/entity.js';
import type { Point } from '../engine/grid/geometry.js';

/** Says more about harm than who did it. It is the third argument of `step.hurt`. */
export interface HurtOptions {
  /** Who or what is to blame. */
  readonly attacker?: Entity;
  readonly weapon?: Entity;
  /** True for a blow, and false for a hazard or an effect. By default it is true if there is a weapon. */
  readonly isAttack?: boolean;
  /** The damage type, in a game that has damage types. */
  readonly type?: string;
  readonly ignoresArmor?: boolean;
}

/** Harm that has been proposed for one target. `step.hurt` makes a hit, and `step.land` applies it. */
export class Hit {
  /** `NO_ENTITY` if nobody is to blame. */
  readonly attacker: Entity;
  /** `NO_ENTITY` unless the hit is a blow with a weapon. */
  readonly weapon: Entity;
  /** True for a blow, and false for a hazard or an effect. */
  readonly isAttack: boolean;
  /** The damage type, or `''`. */
  type: string;
  ignoresArmor: boolean;
  /** The health that the target has lost, once the hit has landed. */
  lost = 0;
  /** Where the target fell, if the hit has defeated the target. */
  fellAt: Point | undefined = undefined;
  private proposed = 0;

  /** With `isWhole`, the damage is rounded down whenever it is set. */
  constructor(
    readonly target: Entity,
    damage: number,
    by: Entity | HurtOptions = {},
    private readonly isWhole = false,
  ) {
    const options = typeof by === 'object' ? by : { attacker: by };
    this.attacker = options.attacker ?? NO_ENTITY;
    this.weapon = options.weapon ?? NO_ENTITY;
    this.type = options.type ?? '';
    this.ignoresArmor = options.ignoresArmor ?? false;
    this.isAttack = options.isAttack ?? this.weapon !== NO_ENTITY;
    this.damage = damage;
    if (!Number.isInteger(target) || !Number.isInteger(this.attacker) || !Number.isInteger(this.weapon)) {
      throw new Error("a hit's target and attacker must be entities, not what step.who gives");
    }
  }

  /** The harm before armour and resistance. */
  get damage(): number {
    return this.proposed;
  }

  /** The value is checked here, so that the error names the system that set a wrong value. */
  set damage(amount: number) {
    if (!Number.isFinite(amount)) {
      throw new Error(`damage must be a number, not ${amount}; roll a formula first`);
    }
    this.proposed = this.isWhole ? Math.floor(amount) : amount;
  }
}
