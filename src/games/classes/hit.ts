import { type Entity, NO_ENTITY } from '../../engine/ecs/entity.js';
import type { Point } from '../../engine/grid/geometry.js';

export type HitOptions = Partial<Pick<Hit, 'attacker' | 'weapon' | 'type' | 'ignoresArmor'>>;

/** Harm on its way to one target. A system before Damage may change it. */
export class Hit {
  /** `NO_ENTITY` if nobody is to blame. */
  readonly attacker: Entity;
  /** `NO_ENTITY` unless this is a blow from an attack. */
  readonly weapon: Entity;
  /** The damage type, or `''`. */
  type: string;
  ignoresArmor: boolean;
  /** The health taken, once Damage has run. */
  lost = 0;
  /** Where the target fell, once Death has run, if it did. */
  fellAt: Point | undefined = undefined;
  private amount = 0;

  /** @internal */
  constructor(
    readonly target: Entity,
    damage: number,
    options: HitOptions,
  ) {
    this.attacker = options.attacker ?? NO_ENTITY;
    this.weapon = options.weapon ?? NO_ENTITY;
    this.type = options.type ?? '';
    this.ignoresArmor = options.ignoresArmor ?? false;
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
