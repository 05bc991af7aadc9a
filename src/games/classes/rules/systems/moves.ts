import { defineSystem, headFor, intend, samePoint, type World } from 'undercroft';
import { plainMovement } from 'undercroft/kit';
import { isInPlay } from '../characters.js';
import { Motion, Player } from '../components/index.js';
import { areAdjacent } from '../gear.js';
import { NO_ACTION, type Turn } from '../turn.js';

/** Turns a move order into a step, and carries out a plugin's command. */
export const playerIntent = defineSystem<Turn>('Intent', (world, turn) => {
  const { actor, action } = turn;
  if (action.kind === 'command') action.command.run(world, turn, action.args);
  if (action.kind === 'move') headFor(world, actor, action.to);
});

/** Proposes each intended step, once the actor has bumped what stands in its way. */
export const movement = defineSystem<Turn>('Movement', (world, turn) => {
  if (turn.hasSystemsOn('bumped') && isInPlay(world, turn.actor) && !mayGoOn(world, turn)) {
    if (world.has(turn.actor, Motion)) intend(world, turn.actor, { x: 0, y: 0 });
    turn.action = NO_ACTION;
  }
  plainMovement.run(world, turn);
});

/** Bumps what is on the cell that the actor makes for. An enemy that is still blocked sidesteps, but a hero stays. */
function mayGoOn(world: World, turn: Turn): boolean {
  const { actor, action } = turn;
  if (action.kind === 'move') {
    return (
      turn.bump(actor, action.to) &&
      (world.grid.isFree(action.to.x, action.to.y) || !world.has(actor, Player))
    );
  }
  if (action.kind !== 'enter' || !isInPlay(world, action.door)) return true;
  const [cell, type] = [world.positionOf(action.door), world.typeOf(action.door)];
  return (
    turn.bump(actor, cell) &&
    world.solidAt(cell.x, cell.y) === action.door &&
    world.typeOf(action.door) === type
  );
}

/** Tells where Collision has left the actor, even if that is where it started. */
export const arrival = defineSystem<Turn>('Arrival', (world, turn) => {
  const { actor, action } = turn;
  if (action.kind === 'wait') turn.emit({ type: 'waited', who: turn.who(actor) });
  if (action.kind === 'move') {
    turn.emit({ type: 'moved', who: turn.who(actor), to: world.positionOf(actor) });
  }
});

/** The actor touches what it has stepped onto, or the door or container that it is about to try. */
export const touches = defineSystem<Turn>('Touches', (world, turn) => {
  if (!turn.hasSystemsOn('touched') && !turn.hasSystemsOn('left')) return;
  const { actor, action, origin } = turn;
  if (action.kind === 'move' && origin && !samePoint(origin, world.positionOf(actor)))
    turn.touch(actor, origin);
  if (action.kind !== 'enter' && action.kind !== 'loot') return;

  const entity = action.kind === 'enter' ? action.door : action.container;
  if (!isInPlay(world, entity)) return;
  const eventCount = turn.events.length;
  turn.report('touched', { entity, by: actor });
  const hasChanged = turn.events
    .slice(eventCount)
    .some((event) => event.type === 'effect' && event.what === 'became');
  const isAtHand =
    [actor, entity].every((each) => isInPlay(world, each)) &&
    areAdjacent(world.positionOf(actor), world.positionOf(entity));
  if (hasChanged || !isAtHand) turn.action = NO_ACTION;
});
