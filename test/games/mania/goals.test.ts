import { expect, test } from 'vitest';
import { play } from './support.js';

const all = (...subgoals) => ({ goal: 'AND', subgoals });
const any = (...subgoals) => ({ goal: 'OR', subgoals });

test('met parts drop out, and a lone survivor loses its brackets', () => {
  const game = play('@$>#Z#|...###', { goal: all('exit', any('enemies', 'treasure')), mode: 'peaceful' });
  expect(game.state.goals).toBe('( :exit AND ( :enemies OR :treasure ) )');
  expect(game.do('right').state.goals).toBe(':exit');
  expect(game.do('right').state).toMatchObject({ goals: '', status: 'won' });
});

test('an exit counts only while all else is met, at any depth', () => {
  const game = play('@>$|_O.', { goal: all(all('exit', 'treasure'), 'boulders') });
  expect(game.do('right*2, left').state.goals).toBe('( :exit AND :boulders )');
  expect(game.do('right, down, left, up').state.status).toBe('won');
  expect(play('@>$', { goal: any('exit', 'treasure') }).do('right').state.status).toBe('won');
});

test('a goal can lapse', () => {
  const game = play('@O_.>', { goal: all('boulders', 'exit') });
  expect(game.do('right').state.goals).toBe(':exit');
  expect(game.do('right').state.goals).toBe('( :boulders AND :exit )');
});

test('spawners count as enemies and allies do not, which is judged without a tick', () => {
  const game = play('&@M', { goal: 'enemies', has: ['sword', 'treasure'] });
  expect(game.do('interact mercenary').state.goals).toBe(':enemies');
  expect(game.do('interact zombie_toast_spawner').state).toMatchObject({ status: 'won', tick: 0 });
});

test('a goal with nothing to do is met at once, except for the exit', () => {
  expect(play('@*', { goal: all('enemies', 'boulders', 'treasure') }).state.status).toBe('won');
  expect(play('@', { goal: 'exit' }).state.goals).toBe(':exit');
});

test('with no goal the game is never won', () => {
  expect(play('@>').do('right').state).toMatchObject({ goals: '', status: 'playing' });
});
