import assert from 'node:assert/strict';
import { test } from 'node:test';
import { testGame } from 'undercroft/testing';

test('a crate that is pushed onto the last goal wins the level', async () => {
  const level = ['######', '#@$ .#', '######'].join('\n');
  const game = await testGame('.', { level: [level] });

  game.play('move right');
  assert.equal(game.board(), ['######', '#.@$x#', '######'].join('\n'));

  game.play('move right');
  assert.equal(game.status, 'won');
});
