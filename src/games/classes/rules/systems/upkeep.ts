import { defineQuery, defineSystem } from 'undercroft';
import { regenerationOf } from 'undercroft/kit';
import { Enemy, Player, Position, Regeneration } from '../components/index.js';
import { isFree, type Turn } from '../turn.js';

// A bystander is neither hero nor enemy. It has its turn at the end of the round.
const bystanders = defineQuery(Position).without(Player, Enemy);
const regeneratingBystanders = defineQuery(Regeneration, Position).without(Player, Enemy);

/** Heals the actor, unless the actor's action costs nothing. */
export const regeneration = regenerationOf<Turn>((_world, turn) => (isFree(turn.action) ? [] : [turn.actor]));

export const bystanderRegeneration = regenerationOf<Turn>((world) => world.all(regeneratingBystanders));

export const bystanderTurnEnd = defineSystem<Turn>('TurnEnd', (world, turn) => {
  if (turn.hasSystemsOn('turnEnded')) turn.endTurns(world.all(bystanders));
});
