import { defineSystem, type Entity, hazardsReaching, type World } from 'undercroft';
import { BOARD } from '../../level/level.js';
import { Blast, Climber, Player } from '../components.js';
import { land } from '../terrain.js';
import type { Tick } from '../tick.js';

/** Any hazard that reaches Mario costs a life, whatever its damage. */
export const hazards = defineSystem<Tick>('Hazards', (world, tick) => {
  const { x, y } = world.positionOf(tick.player);
  // While Mario climbs through a floor he is in a solid cell, which a blast leaves out.
  const hurts = (hazard: Entity) => !world.has(hazard, Blast) || !world.grid.isWall(x, y);
  const culprit = hazardsReaching(world, tick.player).find(hurts) ?? catcherBelow(world, tick);
  if (culprit !== undefined) tick.kill(world.typeOf(culprit), culprit);
});

/** A climber cannot be jumped over: it catches Mario from below while he is in the air. */
function catcherBelow(world: World, { player, terrain }: Tick): Entity | undefined {
  const { x, y } = world.positionOf(player);
  if (world.get(player, Player.onLadder) || terrain.isOnGround({ x, y })) return undefined;
  for (let row = y + 1; row < BOARD.height; row++) {
    const reaches = (entity: Entity) =>
      world.has(entity, Climber) && world.get(entity, Climber.catchesAbove) >= row - y;
    const catcher = world.entitiesAt(x, row).find(reaches);
    if (catcher !== undefined || terrain.isSolid(x, row)) return catcher;
  }
  return undefined;
}

export const falls = defineSystem<Tick>('Falls', (world, tick) => {
  const { player, terrain } = tick;
  if (land(world, terrain, player) >= world.get(player, Player.deadlyFall)) tick.kill('fall');
});
