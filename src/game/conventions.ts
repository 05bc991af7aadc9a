import type { Field } from '../engine/ecs/component.js';
import type { Entity } from '../engine/ecs/entity.js';
import type { World } from '../engine/ecs/world.js';
import type { Hit } from '../systems/hit.js';
import type { Who } from '../systems/names.js';

/** The options of `defineGame` that change what the step's own methods do. Each may be left out. */
export interface Conventions<Context = unknown> {
  /**
   * A choice field of `world.root` that holds the game's status. Its options are `playing` and the endings that
   * the game has. By default the engine keeps the status in a component of its own.
   */
  readonly status?: Field<string>;
  /** Names an entity for events and messages. By default the name is that of its Name component. */
  who?(world: World, entity: Entity): Who;
  /** Gives an entity's side, which tells allies from foes. By default it is that of the Side component. */
  sideOf?(world: World, entity: Entity): string | undefined;
  /** Prepares an entity that was spawned in mid-game, before the event `spawned` is emitted. */
  onSpawn?(world: World, step: Context, newcomer: Entity): void;
  readonly harm?: HarmRules<Context>;
}

/** How a game treats the harm that `step.hurt` proposes. */
export interface HarmRules<Context = unknown> {
  /** Rounds damage and healing down to whole numbers. */
  readonly isWhole?: boolean;
  /**
   * Takes each hit as it is proposed, and must call `step.land` for it, now or later. By default a hit lands at
   * once, and a target that is left with 0 health falls and is despawned.
   */
  resolve?(world: World, step: Context, hit: Hit): void;
}
