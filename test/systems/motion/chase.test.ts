import { describe, expect, it } from 'vitest';
import { EIGHT_WAYS, FOUR_WAYS } from '../../../src/engine/grid/geometry.js';
import { chase } from '../../../src/systems/motion/chase.js';
import { collision, movement } from '../../../src/systems/motion/stepping.js';
import { drawing, drawnWorld } from '../../support/drawn-world.js';

function tick(world, chasers, goal, ways) {
  chase(world, chasers, goal, ways);
  movement.run(world);
  collision.run(world);
  return drawing(world);
}

describe('chase', () => {
  it('walks away from the goal when the only path does', () => {
    const { world, a } = drawnWorld(['.a#.', '.##.', '....']);
    expect(tick(world, [a], { x: 3, y: 0 }, FOUR_WAYS)).toEqual(['a.#.', '.##.', '....']);
  });

  it('keeps the searches for different ways apart', () => {
    const { world, a } = drawnWorld(['a..', '...', '...']);
    expect(tick(world, [a], { x: 2, y: 2 }, FOUR_WAYS)).toEqual(['.a.', '...', '...']);
    expect(tick(world, [a], { x: 0, y: 1 }, EIGHT_WAYS)).toEqual(['...', 'a..', '...']);
  });

  it('heads for a goal on which something solid stands', () => {
    const { world, a, b } = drawnWorld(['a..b']);
    expect(tick(world, [a], world.positionOf(b), FOUR_WAYS)).toEqual(['.a.b']);
  });

  it('waits while the way is blocked, and goes on once it is not', () => {
    const { world, a, b } = drawnWorld(['a.b.']);
    expect(tick(world, [a], { x: 3, y: 0 }, FOUR_WAYS)).toEqual(['a.b.']);
    world.despawn(b);
    expect(tick(world, [a], { x: 3, y: 0 }, FOUR_WAYS)).toEqual(['.a..']);
  });

  it('does not wrap round the edge of the grid', () => {
    const { world, a } = drawnWorld(['.#.', 'a#.']);
    expect(tick(world, [a], { x: 2, y: 0 }, EIGHT_WAYS)).toEqual(['.#.', 'a#.']);
  });
});
