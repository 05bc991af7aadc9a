import type { Entity } from '../../../engine/ecs/entity.js';
import { defineQuery } from '../../../engine/ecs/query.js';
import type { System } from '../../../engine/ecs/schedule.js';
import type { World } from '../../../engine/ecs/world.js';
import { regenerate } from '../../../systems/health.js';
import { Enemy, Player, Position, Regeneration } from '../components/index.js';
import { isFree, type Turn } from '../turn.js';

const bystanders = defineQuery(Regeneration, Position).without(Player, Enemy);

/** For the actor, unless its action costs nothing. */
export const regeneration: System<Turn> = {
  name: 'Regeneration',
  run(world, turn) {
    if (!isFree(turn.action)) recover(world, turn, turn.actor);
  },
};

/** Once a round, for whatever never has a turn. */
export const bystanderRegeneration: System<Turn> = {
  name: 'Regeneration',
  run(world, turn) {
    for (const entity of world.all(bystanders)) recover(world, turn, entity);
  },
};

function recover(world: World, turn: Turn, entity: Entity): void {
  const amount = regenerate(world, entity);
  if (amount > 0) turn.emit({ type: 'healed', who: turn.who(entity), amount });
}
