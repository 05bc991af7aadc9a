import type { Ending } from '../components/contest.js';
import type { ContentSchema } from '../content/schema.js';
import type { AnyComponent } from '../engine/ecs/component.js';
import type { Entity } from '../engine/ecs/entity.js';
import type { World } from '../engine/ecs/world.js';
import type { Point } from '../engine/grid/geometry.js';
import type { Chain, EffectNote } from './effects/events.js';
import type { StandardEvent } from './events.js';
import type { HurtOptions } from './hit.js';
import type { MomentName, Moments } from './moments.js';
import type { Who } from './names.js';
import type { Subjects } from './readings.js';

export type { Who };

/** An entity that has been defeated and has left the grid. Its components can be read until the fall is over. */
export interface Fall {
  readonly fallen: Entity;
  readonly at: Point;
}

/** What a shared system may ask of the step, in any game. `Step` implements this, and documents each member. */
export interface StepContext {
  /** @internal */
  readonly rules: {
    readonly schema: ContentSchema;
    readonly reportsTouches: boolean;
    readonly vocabulary?: {
      readonly hooks: { needs(world: World, entity: Entity, component: AnyComponent): boolean };
    };
  };
  readonly actor: Entity;
  readonly isOver: boolean;
  readonly events: readonly unknown[];
  readonly fall: Fall | undefined;
  chain: Chain | undefined;
  /** @internal */
  reactionCount: number;
  /** @internal */
  onEffect: ((note: EffectNote) => void) | undefined;
  emit(event: StandardEvent): void;
  who(entity: Entity): Who;
  creatures(): readonly Entity[];
  sideOf(entity: Entity): string | undefined;
  roll(
    formula: string,
    roller?: Entity,
    values?: Readonly<Record<string, number>>,
    subjects?: Subjects,
  ): number;
  hurt(target: Entity, damage: number, by?: Entity | HurtOptions): void;
  heal(target: Entity, amount: number): void;
  freeCellNear(cell: Point): Point | undefined;
  spawn(type: string, near: Point): Entity;
  announce(newcomer: Entity): void;
  end(status: Ending): void;
  hasSystemsOn(moment: MomentName): boolean;
  report<Name extends MomentName>(name: Name, moment: Moments[Name]): void;
  endTurns(entities: readonly Entity[]): void;
  touch(mover: Entity, from?: Point): void;
  bump(mover: Entity, cell: Point): boolean;
  /** @internal */
  headingOf(mover: Entity): Point | undefined;
}
