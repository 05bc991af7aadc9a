import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  collision,
  definePrefab,
  EIGHT_WAYS,
  intend,
  Motion,
  movement,
  runPhase,
  Solid,
  World,
  withValues,
} from '../../src/index.js';
import { PlainMap } from '../support/ring-rule.js';

const kind = (isSolid, whenBlocked) => {
  const motion = withValues(Motion, { whenBlocked });
  return { isSolid, whenBlocked, prefab: definePrefab(whenBlocked, isSolid ? [Solid, motion] : [motion]) };
};
const WALKER = kind(true, 'sidestep');
const OTHERS = [kind(true, 'stay'), kind(true, 'enter'), kind(false, 'sidestep'), kind(false, 'stay')];

/** A world and the plain map beside it, which are given the same moves. */
class Twins {
  readonly world;
  readonly map;
  readonly members = [];

  constructor(bounds, walls) {
    this.world = new World({ bounds });
    this.map = new PlainMap(bounds, walls);
    for (const { x, y } of walls) this.world.grid.addWall(x, y);
  }

  spawn({ prefab, isSolid, whenBlocked }, { x, y }) {
    const body = { x, y, isSolid };
    this.map.bodies.add(body);
    this.members.push({ entity: this.world.spawnAt(prefab, x, y), body, whenBlocked });
  }

  step(stepOf) {
    for (const [index, { entity, body, whenBlocked }] of this.members.entries()) {
      const { x, y } = stepOf(index);
      intend(this.world, entity, { x, y });
      if (x !== 0 || y !== 0) this.map.move(body, { x: body.x + x, y: body.y + y }, whenBlocked);
    }
    runPhase(this.world, [movement, collision]);
  }

  expectSame(cells) {
    const { world, map, members } = this;
    expect(members.map(({ entity }) => world.positionOf(entity))).toEqual(
      members.map(({ body: { x, y } }) => ({ x, y })),
    );
    expect(cells.map(({ x, y }) => world.grid.isFree(x, y))).toEqual(cells.map((cell) => map.isFree(cell)));
  }
}

function cellsOf({ left, top, width, height }) {
  return Array.from({ length: width * height }, (_, index) => ({
    x: left + (index % width),
    y: top + Math.floor(index / width),
  }));
}

const corner = fc.integer({ min: -4, max: 3 });
const side = fc.integer({ min: 1, max: 14 });

/** Any shape of grid, with up to half of it walled. Bodies may start in piles and inside walls. */
const scenes = fc.record({ left: corner, top: corner, width: side, height: side }).chain((bounds) => {
  const cells = cellsOf(bounds);
  const cell = fc.constantFrom(...cells);
  const kinds = fc.oneof({ weight: 4, arbitrary: fc.constant(WALKER) }, fc.constantFrom(...OTHERS));
  return fc.record({
    bounds: fc.constant(bounds),
    walls: fc.oneof(fc.constant([]), {
      weight: 4,
      arbitrary: fc.array(cell, { maxLength: cells.length >> 1, size: 'max' }),
    }),
    crowd: fc.array(fc.tuple(kinds, cell), { maxLength: 90, size: 'max' }),
  });
});

function twinsOf({ bounds, walls, crowd }) {
  const twins = new Twins(bounds, walls);
  for (const [each, cell] of crowd) twins.spawn(each, cell);
  return twins;
}

describe('Collision', () => {
  it('follows the plain rule on random maps, for a crowd and for a few', () => {
    const stride = fc.constantFrom(-1, -1, -1, 0, 0, 1, 1, 1);
    const steps = fc.array(fc.record({ x: stride, y: stride }), { minLength: 11, maxLength: 23 });
    const property = fc.property(scenes, steps, fc.boolean(), (scene, ways, asks) => {
      const twins = twinsOf(scene);
      for (let round = 0; round < 4; round++) {
        // Asking builds the index of occupants, which a few movers keep up and a crowd drops.
        if (asks) twins.world.entitiesAt(scene.bounds.left, scene.bounds.top);
        twins.step((index) => ways[(index + round) % ways.length]);
        twins.expectSame(cellsOf(scene.bounds));
      }
    });
    fc.assert(property, { numRuns: 150 });
  });

  it('follows the plain rule for leaps of several cells', () => {
    const stride = fc.integer({ min: -3, max: 3 });
    const steps = fc.array(fc.record({ x: stride, y: stride }), { minLength: 11, maxLength: 23 });
    const property = fc.property(scenes, steps, (scene, ways) => {
      const twins = twinsOf(scene);
      twins.step((index) => ways[index % ways.length]);
      twins.expectSame(cellsOf(scene.bounds));
    });
    fc.assert(property, { numRuns: 60 });
  });

  it.each(EIGHT_WAYS)('sidesteps by the plain rule for every pattern of walls around a step of %j', (way) => {
    const block = cellsOf({ left: -1, top: -1, width: 3, height: 3 });
    const own = { x: 0 - way.x, y: 0 - way.y };
    // One world holds all the patterns side by side, so that its movers are a crowd.
    const world = new World({ bounds: { left: -1, top: -1, width: 3 * 512, height: 3 } });
    const expected = [];
    const entities = [];
    for (let pattern = 0; pattern < 512; pattern++) {
      const walls = block.filter((_, bit) => pattern & (1 << bit));
      const twins = new Twins({ left: -1, top: -1, width: 3, height: 3 }, walls);
      twins.spawn(WALKER, own);
      twins.spawn(WALKER, { x: 0, y: 0 });
      twins.step((index) => (index === 0 ? way : { x: 0, y: 0 }));
      twins.expectSame([]);

      const shift = 3 * pattern;
      for (const { x, y } of walls) world.grid.addWall(x + shift, y);
      entities.push(world.spawnAt(WALKER.prefab, own.x + shift, own.y));
      world.spawnAt(WALKER.prefab, shift, 0);
      expected.push({ x: twins.members[0].body.x + shift, y: twins.members[0].body.y });
    }
    for (const entity of entities) intend(world, entity, way);
    runPhase(world, [movement, collision]);
    expect(entities.map((entity) => world.positionOf(entity))).toEqual(expected);
  });
});

describe('the first free cell', () => {
  it('follows the plain rule on random maps, from on the grid and off it', () => {
    const offset = fc.record({ x: fc.integer({ min: -2, max: 15 }), y: fc.integer({ min: -2, max: 15 }) });
    const property = fc.property(scenes, offset, (scene, { x, y }) => {
      const twins = twinsOf(scene);
      const { left, top, width, height } = scene.bounds;
      const centre = { x: left + (x % (width + 2)), y: top + (y % (height + 2)) };
      for (let count = 0; count < 12; count++) {
        const cell = twins.world.grid.firstFree(centre.x, centre.y);
        expect(cell).toEqual(twins.map.firstFree(centre));
        if (!cell) break;
        twins.spawn(WALKER, cell);
      }
    });
    fc.assert(property, { numRuns: 80 });
  });
});
