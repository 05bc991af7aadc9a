import assert from 'node:assert/strict';
import { test } from 'node:test';
import { headingTo } from 'undercroft';
import { testGame } from 'undercroft/testing';

test('a step into a foe strikes it for power + 1d4 - 2, less its defense', async () => {
  const game = await testGame('.', { seed: 1 });
  const { world } = game;
  const hero = game.state().entities.find(({ type }) => type === 'hero');
  const cell = world.grid.firstFree(hero.position.x, hero.position.y);
  world.spawnAt(world.prefab('rat'), cell.x, cell.y);

  game.rigDice(1);
  const [blow] = game.play(`move ${headingTo(hero.position, cell)}`);

  assert.equal(blow.type, 'hurt');
  assert.equal(blow.amount, 3);
});
