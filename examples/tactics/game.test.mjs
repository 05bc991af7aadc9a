import assert from 'node:assert/strict';
import { test } from 'node:test';
import { testGame } from 'undercroft/testing';

const mission = (...rows) => ({ level: [rows.join('\n')] });
const healthOf = (game, type) => game.state().entities.find((entity) => entity.type === type).health.current;

test('a bug strikes the cell that it has shown', async () => {
  const game = await testGame('.', mission('#.#', 'Db#', '#R#'));
  game.play('end');
  assert.equal(healthOf(game, 'dome'), 2);
});

test('a bug that is knocked aside misses', async () => {
  const game = await testGame('.', mission('#.#', 'Db#', '#R#'));
  game.play('fire ram biter');
  assert.equal(game.board(), ['#b#', 'D.#', '#R#'].join('\n'));

  game.play('end');
  assert.equal(healthOf(game, 'dome'), 3);
});

test('the winch pulls a bug into a pit', async () => {
  const game = await testGame('.', mission('#####', 'WOHD#', '#####'));
  game.play('fire winch hulk');
  assert.equal(game.board(), ['#####', 'WO.D#', '#####'].join('\n'));
});
