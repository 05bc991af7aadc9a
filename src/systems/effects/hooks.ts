import { Health, Inventory, Item, Position, Solid } from '../../components/index.js';
import type { AnyComponent } from '../../engine/ecs/component.js';
import type { Entity } from '../../engine/ecs/entity.js';
import { type Prefab, partOf } from '../../engine/ecs/prefab.js';
import type { World } from '../../engine/ecs/world.js';
import type { Point } from '../../engine/grid/geometry.js';
import type { StepContext } from '../context.js';
import type { HurtOptions } from '../hit.js';
import { giveItem } from '../items/inventory.js';
import { changeType } from './change-type.js';

/** The points at which a game can carry out effects in its own way. Each has a default. */
export interface GameHooks<Context = StepContext> {
  /** Whether a type can ever fall; by default, if it has Health. */
  canFall(prefab: Prefab): boolean;
  /** Whether a type can be consumed; by default, if it is an Item. */
  isConsumable(prefab: Prefab): boolean;
  /** Whether the effects of a type of item fire as its bearer's while it is worn. */
  isWearable(prefab: Prefab): boolean;
  /** Whether anyone can ever touch a type; by default, if it is not Solid, so that it can be stepped onto. */
  isTouchable(prefab: Prefab): boolean;
  wornBy(world: World, bearer: Entity): readonly Entity[];
  /** The weapons of an attack; by default, the one that `hurt` was given. */
  weaponsOf(world: World, attacker: Entity, weapon: Entity): readonly Entity[];
  /** Whether the game's rules rely on an entity's component, so that no effect may remove it. */
  needs(world: World, entity: Entity, component: AnyComponent): boolean;
  /** Whether `nearest` may choose a foe. */
  sees(world: World, self: Entity, foe: Entity): boolean;
  /** In a game whose walls are entities: whether a cell has a wall. A wall shields from an effect with `within`. */
  isWall?(world: World, cell: Point): boolean;
  /** Whether an entity's turn is under way; by default always, since a turn is a tick. */
  isTurnOf(world: World, step: Context, entity: Entity): boolean;
  /** Takes health before the next effect runs. */
  hurt(world: World, step: Context, target: Entity, damage: number, options: HurtOptions): void;
  /** Hands over an item. A holder that has no Position has just fallen at `place`. */
  give(world: World, step: Context, holder: Entity, item: Entity, place: Point): void;
  become(world: World, step: Context, entity: Entity, prefab: Prefab): void;
  teleport(world: World, step: Context, entity: Entity, to: Point): void;
  /** Lets a pushed entity act on a cell: on each cell that the entity leaves, and on the cell where the push ends. */
  passOver?(world: World, step: Context, entity: Entity): void;
  /** Disposes of what has vanished, and is off the map already. */
  remove(world: World, step: Context, entity: Entity): void;
}

export const STANDARD_HOOKS: GameHooks = {
  canFall: (prefab) => partOf(prefab, Health) !== undefined,
  isConsumable: (prefab) => partOf(prefab, Item) !== undefined,
  isWearable: () => false,
  isTouchable: (prefab) => partOf(prefab, Solid) === undefined,
  wornBy: () => [],
  weaponsOf: (_world, _attacker, weapon) => [weapon],
  needs: () => false,
  sees: () => true,
  isTurnOf: () => true,
  hurt: (_world, step, target, damage, options) => step.hurt(target, damage, options),
  give(world, _step, holder, item, { x, y }) {
    if (world.has(holder, Position) && world.has(holder, Inventory)) giveItem(world, holder, item);
    else world.place(item, x, y);
  },
  become: (world, _step, entity, prefab) => changeType(world, entity, prefab),
  teleport: (world, _step, entity, { x, y }) => world.place(entity, x, y),
  remove: (world, _step, entity) => world.despawn(entity),
};
