import { describe, expect, it } from 'vitest';
import { Solid } from '../../../src/components/index.js';
import { intend } from '../../../src/systems/motion/movement.js';
import { collision, movement } from '../../../src/systems/motion/stepping.js';
import { drawing, drawnWorld } from '../../support/drawn-world.js';

// test/engine/world-properties.test.ts holds whole ticks against brute force.

const EAST = { x: 1, y: 0 };
const WEST = { x: -1, y: 0 };

function tick(world, ...intents) {
  for (const [entity, step] of intents) intend(world, entity, step);
  movement.run(world);
  collision.run(world);
  return drawing(world);
}

describe('Collision', () => {
  it('gives a contested field to the older, and the younger sidesteps to the north of it', () => {
    const { world, a, b } = drawnWorld(['...', 'b.a', '...']);
    expect(tick(world, [b, EAST], [a, WEST])).toEqual(['.b.', '.a.', '...']);
  });

  it('sidesteps clockwise', () => {
    const { world, a } = drawnWorld(['.##', 'a##', '...']);
    expect(tick(world, [a, EAST])).toEqual(['.##', '.##', '..a']);
  });

  it('leaves a mover in place when its own field comes first', () => {
    const { world, a } = drawnWorld(['.##', 'a##', '###']);
    expect(tick(world, [a, EAST])).toEqual(['.##', 'a##', '###']);
  });

  it('sidesteps around a field beyond the edge', () => {
    const { world, a } = drawnWorld(['..', '.a', '..']);
    expect(tick(world, [a, EAST])).toEqual(['..', '..', '.a']);
  });

  it('searches further rings after a long step', () => {
    const { world, a } = drawnWorld(['abcdef.']);
    expect(tick(world, [a, { x: 4, y: 0 }])).toEqual(['.bcdefa']);
  });

  it.each([
    ['a step into a wall', ['..#.', '.a#.', '..#.'], { x: 1, y: 0 }, ['..#.', '..#.', '.a#.']],
    ['a long step into a wall', ['a.####.'], { x: 4, y: 0 }, ['.a####.']],
    [
      'a step at someone beyond a diagonal wall',
      ['.#..', 'a#..', '#b..'],
      { x: 1, y: 1 },
      ['.#..', 'a#..', '#b..'],
    ],
  ])('keeps a sidestep on its own side after %s', (_, before, step, after) => {
    const { world, a } = drawnWorld(before);
    expect(tick(world, [a, step])).toEqual(after);
  });

  it('lets a younger mover have the field that an older has just left, but not the reverse', () => {
    const { world, a, b, c, d } = drawnWorld(['ba.', 'cd.'], 'stay');
    expect(tick(world, [a, EAST], [b, EAST], [c, EAST], [d, EAST])).toEqual(['.ba', 'c.d']);
  });

  it('lets `enter` share a field, but not leave the grid', () => {
    const { world, a, b } = drawnWorld(['ab'], 'enter');
    tick(world, [a, EAST], [b, EAST]);
    expect(world.entitiesAt(1, 0)).toEqual([a, b]);
  });

  it('is not blocked by what lies underfoot', () => {
    const { world, a, b } = drawnWorld(['ab.'], 'stay');
    world.remove(b, Solid);
    tick(world, [a, EAST]);
    expect(world.entitiesAt(1, 0)).toEqual([a, b]);
  });

  it('settles a proposal only once', () => {
    const { world, a, b } = drawnWorld(['ab'], 'stay');
    tick(world, [a, EAST]);
    world.despawn(b);
    expect(tick(world)).toEqual(['a.']);
  });
});
