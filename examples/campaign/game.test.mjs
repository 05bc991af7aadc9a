import assert from 'node:assert/strict';
import { test } from 'node:test';
import { testGame } from 'undercroft/testing';

test('the best blow of a greataxe defeats a sea snake', async () => {
  const dungeon = 'DUNGEON\n1:3,3;D:3,1:0;S:1,1:1;\n';
  const party = [{ hero: 'B', name: 'Bo' }];
  const game = await testGame('.', { level: [dungeon], options: { party } });

  game.rigDice(12);
  const events = game.play('attack B 1,1');

  assert.equal(events.find(({ type }) => type === 'defeated').who.name, 'Sea Snake 1');
});
