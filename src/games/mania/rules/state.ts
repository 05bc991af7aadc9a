import {
  countOf,
  type Entity,
  itemsOf,
  placed,
  type Setup,
  type StatusesField,
  type World,
} from 'undercroft';
import { statusesField } from 'undercroft/kit';
import { isInteractable } from './commands/interactions.js';
import { Ally, Door, Durability, Enchanted, Health, Progress, Solid, Stack } from './components/index.js';
import { conditionsOf } from './conditions.js';
import { clockOf, idOf, layerOf, playerOf, reportedTypeOf } from './entities.js';
import { buildableTypes, ingredientsFor } from './recipes.js';

/** An entity on the map, as the controller reports it. */
export interface EntityResponse extends StatusesField {
  readonly id: string;
  readonly type: string;
  /** A higher layer is drawn on top. */
  readonly position: { readonly x: number; readonly y: number; readonly layer: number };
  readonly isInteractable: boolean;
  /** Present for an entity that has health. */
  readonly health?: { readonly current: number; readonly max: number };
  /** Present only for an ally. */
  readonly isAlly?: true;
  /** Present only for a door. */
  readonly isOpen?: boolean;
  /** Present while the entity is under a timed potion. */
  readonly potion?: { readonly effect: 'invincibility' | 'invisibility'; readonly ticksLeft: number };
}

/** An item in the player's inventory, as the controller reports it. */
export interface ItemResponse {
  readonly id: string;
  readonly type: string;
  /** The uses that are left, for an item that wears out. */
  readonly durability?: number;
  /** The number of pieces, for an item that a mod has given Stack. */
  readonly count?: number;
}

/** What the controller's calls return, and what `play --json` prints. */
export interface DungeonResponse {
  readonly dungeonId: string;
  readonly dungeonName: string;
  readonly status: 'playing' | 'won' | 'lost';
  readonly mode: string;
  /** The number of ticks gone by. */
  readonly tick: number;
  readonly entities: readonly EntityResponse[];
  readonly inventory: readonly ItemResponse[];
  /** What can be built now. */
  readonly buildables: readonly string[];
  /** What is unmet, such as `( :exit AND :treasure )`. */
  readonly goals: string;
}

export function buildablesOf(world: World): string[] {
  const player = playerOf(world);
  return buildableTypes(world).flatMap((product) =>
    ingredientsFor(world, player, product) ? product.name : [],
  );
}

export function stateOf({ world, setup }: { world: World; setup: Setup }): DungeonResponse {
  const { dungeon, modeName } = conditionsOf(setup);
  return {
    dungeonId: `dungeon${setup.options.number ?? 0}`,
    dungeonName: dungeon.name,
    mode: modeName,
    status: world.get(world.root, Progress.status),
    tick: clockOf(world),
    entities: world.all(placed).map((entity) => entityResponse(world, entity)),
    inventory: itemsOf(world, playerOf(world)).map((item) => itemResponse(world, item)),
    buildables: buildablesOf(world),
    goals: world.get(world.root, Progress.goals),
  };
}

function entityResponse(world: World, entity: Entity): EntityResponse {
  const health = world.values(entity, Health);
  const potion = world.values(entity, Enchanted);
  const { x, y } = world.positionOf(entity);
  return {
    id: idOf(world, entity),
    type: reportedTypeOf(world, entity),
    position: { x, y, layer: layerOf(world, entity) },
    isInteractable: isInteractable(world, entity),
    ...(health && { health }),
    ...(world.has(entity, Ally) && { isAlly: true }),
    ...(world.has(entity, Door) && { isOpen: !world.has(entity, Solid) }),
    ...(potion && { potion }),
    ...statusesField(world, entity),
  };
}

function itemResponse(world: World, item: Entity): ItemResponse {
  return {
    id: idOf(world, item),
    type: world.typeOf(item),
    ...(world.has(item, Durability) && { durability: world.get(item, Durability.current) }),
    ...(world.has(item, Stack) && { count: countOf(world, item) }),
  };
}
