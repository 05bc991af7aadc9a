import assert from 'node:assert/strict';
import { test } from 'node:test';
import { testGame } from 'undercroft/testing';

/** Starts a level of one row, which has trees above and below it. */
function lane(row) {
  const trees = '#'.repeat(row.length);
  return testGame('.', { level: [[trees, row, trees].join('\n')] });
}

const rowOf = (game) => game.board().split('\n')[1];

test('the postbox waits for the last letter', async () => {
  const game = await lane('#*@P#');
  game.play('move right');
  assert.equal(game.status, 'playing');

  game.play('move left', 'move right', 'move right');
  assert.equal(game.status, 'won');
});

test('a crate slides over ice, and floats in water', async () => {
  const game = await lane('#@$==~P#');
  game.play('move right');
  assert.equal(rowOf(game), '#.@==_P#');
});

test('a gate is open only while the plate is pressed', async () => {
  const game = await lane('#@o.+P#');
  game.play('move right');
  assert.equal(rowOf(game), "#.@.'P#");

  game.play('move right');
  assert.equal(rowOf(game), '#.o@+P#');
});

test('a floe bears Pip only once', async () => {
  const game = await lane('#@%.P#');
  game.play('move right', 'move right', 'move left');
  assert.equal(game.status, 'lost');
});
