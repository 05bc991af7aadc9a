import { describe, expect, it } from 'vitest';
import { newGame } from '../../../src/games/classes/index.js';
import { intend } from '../../../src/systems/motion/movement.js';
import { collision, movement } from '../../../src/systems/motion/stepping.js';
import { IDLE_ZOMBIES, scenario } from './scenario.js';

function sendZombieToSecondRow(game) {
  const { position } = game.find('Z1');
  intend(game.world, game.entity('Z1'), { x: 0 - position.x, y: 1 - position.y });
  movement.run(game.world);
  collision.run(game.world);
}

describe('a zombie that heads for the door on (2,1)', () => {
  it('takes the first free field clockwise from north', () => {
    const game = scenario(`
      .  .  .
      D0 Z1 .
      .  .  W`);
    sendZombieToSecondRow(game);
    game.expectRoom(`
      Z1 .  .
      D0 .  .
      .  .  W`);
  });

  it('passes over taken fields', () => {
    const game = scenario(`
      B  T  .
      D0 .  .
      Z1 .  .`);
    sendZombieToSecondRow(game);
    game.expectRoom(`
      B  T  .
      D0 Z1 .
      .  .  .`);
  });

  it('stays put when its own field is the first free one', () => {
    const picture = `
      T  B  .
      D0 X  .
      G1 Z1 .`;
    const game = scenario(picture);
    sendZombieToSecondRow(game);
    game.expectRoom(picture);
  });
});

describe('a party that enters a room', () => {
  const heroFields = (room) => {
    const { entities } = newGame({ dungeon: `DUNGEON\n1:${room}`, party: ['W', 'B', 'R'] }).state();
    return entities
      .filter((entity) => entity.equipment)
      .map(({ position }) => `${position.y + 1},${position.x + 1}`);
  };

  it.each([
    ['2,1', ['1,1', '1,2', '2,2']],
    ['3,1', ['2,1', '2,2', '3,2']],
    ['3,3', ['2,3', '3,2', '2,2']],
  ])('gathers around a door on %s', (door, expected) => {
    expect(heroFields(`3,3;D:${door}:0`)).toEqual(expected);
  });

  it('starts ring 2 due north', () => {
    expect(heroFields('3,3;D:3,1:0;T:2,1:1;T:2,2:1;T:3,2:1')).toEqual(['1,1', '1,2', '1,3']);
  });

  it('comes in by the first of several doors', () => {
    expect(heroFields('3,3;D:3,3:0;D:1,1:0')).toEqual(['1,2', '2,2', '2,1']);
  });
});

describe('doors', () => {
  const rooms = '2:3,3;D:3,2:1;Z:1,1:1;T:1,3:9,BOLT,1';

  it('stay locked until the last enemy falls', () => {
    const game = scenario('D2 B Z1 .', { rooms, mods: [IDLE_ZOMBIES] });
    expect(game.step('move B 1,1').error.kind).toBe('E_MOVE_LOCKED_DOOR');
    game.rig(12);
    expect(game.play('attack B 1,3')).toContain('(1/2 completed)');
    expect(game.play('move B 1,1')).toContain('moved to (1,1).');
    game.expectRoom(`
      Z1 .  T
      .  B  .
      .  D1 .`);
  });

  it('start the round afresh, and count as an action', () => {
    const game = scenario('D2 B R . .', { rooms });
    game.play('move R 1,4', 'move B 1,1');
    expect(game.state()).toMatchObject({ actionsLeft: 2, actionsTaken: 2 });
  });

  it('leave a room as it was left', () => {
    const game = scenario('. D2 B X T', { rooms: '2:2,1;D:1,1:1' });
    game.play('move B 1,2', 'move B 1,1');
    game.expectRoom('. D2 B X T');
    expect(game.state().rooms).toEqual({ completed: 2, total: 2 });
  });

  it('never open into a room that is not there', () => {
    expect(scenario('D7 B .').step('move B 1,1').error.kind).toBe('E_MOVE_LOCKED_DOOR');
  });
});

describe('a dungeon of 10,000 rooms', () => {
  const chain = (count) => {
    const room = (id) => `${id}:3,1;D:1,1:${id - 1};${id < count ? `D:1,3:${id + 1}` : 'L:1,3:1'}`;
    return `DUNGEON\n${Array.from({ length: count }, (_, index) => room(index + 1)).join('\n')}`;
  };

  it('holds just the entities that one of five rooms does', () => {
    const [small, large] = [5, 10_000].map((count) => {
      const game = newGame({ dungeon: chain(count), party: ['B'] });
      game.step('move B 1,3');
      game.step('move B 1,3');
      return game;
    });
    expect(large.state().room.id).toBe(3);
    expect(large.hash()).toBe(small.hash());
  });
});
