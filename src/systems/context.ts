import type { Ending } from '../components/contest.js';
import { type Entity, NO_ENTITY } from '../engine/ecs/entity.js';
import type { Point } from '../engine/grid/geometry.js';
import type { Chain, EffectEvent } from './effects/events.js';
import type { MomentName, Moments } from './moments.js';
import type { Who } from './names.js';

export type { Who };

export interface HurtOptions {
  /** Who or what is to blame. */
  readonly attacker?: Entity;
  readonly weapon?: Entity;
  /** Whether it is a blow of the attacker's own, and no hazard or effect. True if there is a weapon. */
  readonly isAttack?: boolean;
  /** The damage type, in a game that has them. */
  readonly type?: string;
  readonly ignoresArmor?: boolean;
}

/** The third argument of `hurt`, with nothing left out. */
export function completeHurt(damage: number, by: Entity | HurtOptions = {}): Required<HurtOptions> {
  if (!Number.isFinite(damage))
    throw new Error(`damage must be a number, not ${damage}; roll a formula first`);
  const options = typeof by === 'object' ? by : { attacker: by };
  const { attacker = NO_ENTITY, weapon = NO_ENTITY, type = '', ignoresArmor = false } = options;
  return { attacker, weapon, type, ignoresArmor, isAttack: options.isAttack ?? weapon !== NO_ENTITY };
}

/** One who has left the grid for good. Its components can be read until its fall is over. */
export interface Fall {
  readonly fallen: Entity;
  readonly at: Point;
}

/** A line of text from a plugin, or from the verb `say`. */
export interface MessageEvent {
  readonly type: 'message';
  readonly key: string;
  readonly text: string;
}

/** What a shared system may ask of the step, in any game. `Step` implements it, and documents each member. */
export interface StepContext {
  readonly actor: Entity;
  readonly isOver: boolean;
  readonly fall: Fall | undefined;
  readonly events: readonly unknown[];
  /** @internal */
  chain: Chain | undefined;
  /** @internal */
  reactionCount: number;
  /** @internal */
  tell(event: MessageEvent | EffectEvent): void;
  who(entity: Entity): Who;
  creatures(): readonly Entity[];
  sideOf(entity: Entity): string | undefined;
  roll(formula: string, roller?: Entity, values?: Readonly<Record<string, number>>): number;
  hurt(target: Entity, damage: number, by?: Entity | HurtOptions): void;
  /** @internal */
  expose(victim: Entity, hazard: Entity): void;
  heal(target: Entity, amount: number): void;
  /** @internal */
  restore(target: Entity, amount: number): void;
  /** @internal */
  freeCellNear(cell: Point): Point | undefined;
  spawn(type: string, near: Point): Entity;
  /** @internal */
  announce(newcomer: Entity): void;
  end(status: Ending): void;
  /** @internal */
  hears(name: MomentName): boolean;
  report<Name extends MomentName>(name: Name, moment: Moments[Name]): void;
  endTurns(entities: readonly Entity[]): void;
  touch(mover: Entity): void;
}
