import { describe, expect, it } from 'vitest';
import {
  definePrefab,
  EIGHT_WAYS,
  emptyRoom,
  FOUR_WAYS,
  findPath,
  generateCaves,
  generateMaze,
  generateRooms,
  layOut,
  mersenneTwister,
  pick,
  randomEmptyCell,
  visibleFrom,
  World,
} from '../../src/index.js';
import { drawing, drawnWorld } from '../support/drawn-world.js';

const keyOf = ({ x, y }) => `${x},${y}`;
const KNIGHT = [1, 2, -1, -2].flatMap((x) => [1, -1].map((sign) => ({ x, y: sign * (3 - Math.abs(x)) })));

/** Its corner is not at 0,0, and it is not square. */
function scattered(seed, oneIn) {
  const world = new World({
    bounds: { left: -5, top: 3, width: 19, height: 14 },
    random: mersenneTwister.seeded(seed),
  });
  const cells = Array.from({ length: 19 * 14 }, (_, cell) => ({
    x: (cell % 19) - 5,
    y: Math.floor(cell / 19) + 3,
  }));
  for (const { x, y } of cells) if (world.random.draw(oneIn) === 1) world.grid.addWall(x, y);
  return { world, cells, floor: cells.filter(({ x, y }) => !world.grid.isWall(x, y)) };
}

describe('visibleFrom', () => {
  it('is mutual, lists each cell once, and at any radius is the whole view cut to a disc', () => {
    for (const seed of [1, 2, 3]) {
      const { world, floor } = scattered(seed, 2 * seed + 1);
      const whole = new Map(floor.map((cell) => [keyOf(cell), visibleFrom(world, cell, Infinity)]));
      for (const from of floor) {
        const view = whole.get(keyOf(from));
        const oneWay = view.filter((to) =>
          whole.get(keyOf(to))?.every((back) => keyOf(back) !== keyOf(from)),
        );
        expect([oneWay, new Set(view.map(keyOf)).size]).toEqual([[], view.length]);
        const radius = pick(world.random, [0, 1, 1.5, 4, 5, 6.5]);
        const disc = view.filter(({ x, y }) => (x - from.x) ** 2 + (y - from.y) ** 2 <= radius ** 2);
        expect(visibleFrom(world, from, radius).map(keyOf).sort()).toEqual(disc.map(keyOf).sort());
      }
    }
  });

  it("shows a room's walls, and a pillar's shadow", () => {
    const rows = ['#########', '#.......#', '#a.#....#', '#.......#', '#########'];
    const { world, a } = drawnWorld(rows);
    const seen = new Set(visibleFrom(world, world.positionOf(a), 20).map(keyOf));
    const shown = rows.map((row, y) =>
      [...row].map((char, x) => (seen.has(`${x},${y}`) ? char : ' ')).join(''),
    );
    expect(shown).toEqual(['######## ', '#.....   ', '#a.#     ', '#.....   ', '######## ']);
  });

  it('refuses an origin off the grid and a radius that is no number', () => {
    const { world } = drawnWorld(['..']);
    expect(() => visibleFrom(world, { x: 2, y: 0 }, 1)).toThrow('(2, 0)');
    expect(() => visibleFrom(world, { x: 0, y: 0 }, undefined)).toThrow('radius');
  });
});

function stepCost({ grid }, from, to, { diagonalCost = 1, cutsCorners = true, costOf = () => 1 }) {
  const isDiagonal = from.x !== to.x && from.y !== to.y;
  const isCornered = isDiagonal && !cutsCorners && !(grid.isFree(from.x, to.y) && grid.isFree(to.x, from.y));
  return !grid.isFree(to.x, to.y) || isCornered ? Infinity : (isDiagonal ? diagonalCost : 1) * costOf(to);
}

/** Relaxes every step until nothing changes. */
function leastCosts(world, start, options) {
  const costs = new Map([[keyOf(start), 0]]);
  const changed = [start];
  for (const from of changed) {
    for (const to of options.ways.map(({ x, y }) => ({ x: from.x + x, y: from.y + y }))) {
      const cost = costs.get(keyOf(from)) + stepCost(world, from, to, options);
      if (!(cost < (costs.get(keyOf(to)) ?? Infinity) - 1e-9)) continue;
      costs.set(keyOf(to), cost);
      changed.push(to);
    }
  }
  return costs;
}

describe('findPath', () => {
  it.each([
    ['four ways', { ways: FOUR_WAYS }],
    ['octile steps that cut no corner', { ways: EIGHT_WAYS, diagonalCost: Math.SQRT2, cutsCorners: false }],
    ['dear diagonals', { ways: EIGHT_WAYS, diagonalCost: 3 }],
    ['cheap diagonals', { ways: EIGHT_WAYS, diagonalCost: 0.5 }],
    ["a knight's moves", { ways: KNIGHT }],
    ['ways that lead only onward', { ways: EIGHT_WAYS.slice(2, 5) }],
    [
      'costs of its own',
      { ways: EIGHT_WAYS, costOf: ({ x, y }) => [1, 1, 2.5, 7, Infinity][Math.abs(x * y) % 5] },
    ],
  ])('is cheapest with %s', (_, options) => {
    for (const seed of [1, 2, 3]) {
      const { world, cells, floor } = scattered(seed, seed + 2);
      const start = floor[30];
      const least = leastCosts(world, start, options);
      const found = cells.map((goal) => {
        const path = findPath(world, start, goal, options);
        if (!path || keyOf(path.at(-1) ?? start) !== keyOf(goal)) return path;
        return path
          .reduce((sum, to, index) => sum + stepCost(world, path[index - 1] ?? start, to, options), 0)
          .toFixed(6);
      });
      expect(found).toEqual(cells.map((goal) => least.get(keyOf(goal))?.toFixed(6)));
    }
  });

  it('ends on whoever is sought, and goes round others unless told not to', () => {
    const { world, a, c } = drawnWorld(['a.b.c']);
    const [from, to] = [world.positionOf(a), world.positionOf(c)];
    expect(findPath(world, from, to)).toBeUndefined();
    expect(findPath(world, from, to, { ignoresSolids: true })).toHaveLength(4);
    expect(findPath(world, from, { x: 2, y: 0 })).toHaveLength(2);
    expect([findPath(world, from, from), findPath(world, from, { x: 9, y: 0 })]).toEqual([[], undefined]);
  });

  it('finds the nearest cell that passes a test, even one that searches too', () => {
    const { world } = drawnWorld(['.#...', '.#.#.', '...#.']);
    const isNearEnd = (cell) => findPath(world, cell, { x: 4, y: 2 }).length <= 2;
    expect(findPath(world, { x: 0, y: 0 }, isNearEnd).map(keyOf)).toEqual(['0,1', '1,2', '2,1', '3,0']);
  });
});

it('draws each empty cell of a walled room once, as it fills up', () => {
  const world = new World();
  layOut(world, emptyRoom({ width: 4, height: 4 }));
  for (let cell = randomEmptyCell(world); cell; cell = randomEmptyCell(world)) {
    world.spawnAt(definePrefab('crumb', []), cell.x, cell.y);
  }
  expect(drawing(world)).toEqual(['####', '#cc#', '#cc#', '####']);
});

function isConnected(plan) {
  const open = plan.openCells();
  const reached = new Set([open[0].y * plan.width + open[0].x]);
  for (const cell of reached) {
    for (const next of [cell - 1, cell + 1, cell - plan.width, cell + plan.width]) {
      if (plan.isOpen(next % plan.width, Math.floor(next / plan.width))) reached.add(next);
    }
  }
  const isInside = ({ x, y }) => x > 0 && y > 0 && x < plan.width - 1 && y < plan.height - 1;
  return reached.size === open.length && open.every(isInside);
}

describe.each([
  ['rooms', generateRooms],
  ['caves', generateCaves],
  ['maze', generateMaze],
])('%s', (_, generate) => {
  const planOf = (seed, size) => generate(mersenneTwister.seeded(seed), size);

  it('are connected and walled in, for 1,000 seeds at sizes from 3 x 3 up', () => {
    const seeds = Array.from({ length: 1000 }, (_, seed) => seed);
    const sizeOf = (seed) => ({ width: 3 + (seed % 61), height: 3 + (seed % 38) });
    expect(seeds.filter((seed) => !isConnected(planOf(seed, sizeOf(seed))))).toEqual([]);
  });

  it('follow the seed, and fill a fair part of the map', () => {
    const [first, again, other] = [1, 1, 2].map((seed) =>
      planOf(seed, { width: 60, height: 30 }).openCells(),
    );
    expect(first).toEqual(again);
    expect(first).not.toEqual(other);
    expect(first.length).toBeGreaterThan(400);
  });

  it('refuse a size that cannot be', () => {
    expect(() => planOf(1, { width: 2, height: 9 })).toThrow("a map's width must be");
  });
});
