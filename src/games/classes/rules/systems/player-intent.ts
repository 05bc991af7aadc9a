import type { System } from '../../../../engine/ecs/schedule.js';
import { intend } from '../../../../systems/movement.js';
import type { Turn } from '../turn.js';

/** Turns a move order into a step, and carries out a plugin's command. */
export const playerIntent: System<Turn> = {
  name: 'Intent',
  run(world, turn) {
    const { actor, action } = turn;
    if (action.kind === 'command') action.command.run(world, turn, action.args);
    if (action.kind !== 'move') return;
    const from = world.positionOf(actor);
    intend(world, actor, { x: action.to.x - from.x, y: action.to.y - from.y });
  },
};
