import { describe, expect, it } from 'vitest';
import { Motion, Position } from '../../../src/components/index.js';
import { intend } from '../../../src/systems/motion/movement.js';
import { movement } from '../../../src/systems/motion/stepping.js';
import { drawnWorld } from '../../support/drawn-world.js';

describe('Movement', () => {
  it('proposes the field of an intent, uses the intent up, and moves nobody', () => {
    const { world, a, b } = drawnWorld(['.a.', 'b..']);
    intend(world, a, { x: 1, y: 1 });
    movement.run(world);
    expect(world.values(a, Motion)).toMatchObject({ dx: 0, dy: 0, proposed: true, toX: 2, toY: 1 });
    expect(world.get(b, Motion.proposed)).toBe(false);
    expect(world.positionOf(a)).toEqual({ x: 1, y: 0 });
  });

  it('passes over an entity that is off the grid', () => {
    const { world, a } = drawnWorld(['a.']);
    world.remove(a, Position);
    intend(world, a, { x: 1, y: 0 });
    movement.run(world);
    expect(world.get(a, Motion.proposed)).toBe(false);
  });

  it('sets a point as two fields, under the guards of a single one', () => {
    const { world, a } = drawnWorld(['a.']);
    world.setPoint(a, Motion.toX, Motion.toY, { x: 3, y: 4 });
    expect(world.values(a, Motion)).toMatchObject({ toX: 3, toY: 4 });
    expect(() => world.setPoint(a, Position.x, Position.y, { x: 1, y: 0 })).toThrow('use world.place');
  });

  it('refuses an intent that is no step, or whose entity cannot move', () => {
    const { world, a, b, c } = drawnWorld(['abc']);
    world.remove(b, Motion);
    world.despawn(c);
    expect(() => intend(world, a, { x: 1 })).toThrow('Motion.dy must be a whole number, not undefined');
    expect(() => intend(world, b, { x: 1, y: 0 })).toThrow('has no Motion');
    expect(() => intend(world, c, { x: 1, y: 0 })).toThrow('does not exist');
  });
});
