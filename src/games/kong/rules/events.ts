import type { EffectEvent, Entity, EntityState, MessageEvent, StatusesField, World } from 'undercroft';
import { statusesField } from 'undercroft/kit';

/** What can happen in a tick of Donkey Kong. */
export type KongEvent =
  | { readonly type: 'levelStarted'; readonly level: string; readonly seed: number }
  | { readonly type: 'levelSkipped'; readonly level: string; readonly reason: string }
  | { readonly type: 'levelWon'; readonly level: string; readonly tick: number }
  /** `cause` is the type of a hazard, `fall`, or a plugin's own word. */
  | { readonly type: 'lifeLost'; readonly cause: string; readonly tick: number; readonly lives: number }
  | { readonly type: 'scored'; readonly points: number }
  | { readonly type: 'spawned' | 'pickedUp' | 'smashed' | 'burst'; readonly entity: EntityState }
  | { readonly type: 'ended'; readonly status: 'won' | 'lost' }
  | EffectEvent
  | MessageEvent;

export function entityState(world: World, entity: Entity): EntityState & StatusesField {
  return {
    id: String(entity),
    type: world.typeOf(entity),
    position: world.positionOf(entity),
    ...statusesField(world, entity),
  };
}
