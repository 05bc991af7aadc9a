import { expect, it } from 'vitest';
import { command, startGame } from '../../../src/index.js';
import { mine } from './support.js';

it('a step that leaves the player on another cell has the event moved, and any other step has none', () => {
  const commands = {
    hop: command({ run: (world, { actor }) => world.place(actor, 2, 0) }),
    own: command({
      run(world, step) {
        world.place(step.actor, 1, 0);
        step.emit({ type: 'moved', way: 'left' } as never);
      },
    }),
  };
  const game = startGame(mine({ commands, keys: {} }));
  const who = expect.objectContaining({ type: 'miner' });
  expect(game.step('hop').events).toEqual([{ type: 'moved', who, from: { x: 0, y: 0 }, to: { x: 2, y: 0 } }]);
  expect(game.step('hop').events).toEqual([]);
  expect(game.step('own').events).toEqual([{ type: 'moved', way: 'left' }]);
});
