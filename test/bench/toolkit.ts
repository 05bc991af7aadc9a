import * as rot from 'rot-js';
import {
  findPath,
  generateCaves,
  generateMaze,
  generateRooms,
  layOut,
  mersenneTwister,
  pick,
  visibleFrom,
  World,
} from '../../src/index.js';
import type { Contest, Job } from './contests.js';

// Both libraries get the same map, and both list what they find. rot.js reads it from a typed array.

const MAP = { width: 80, height: 50 };
const SIDE = 128;

/** A job that goes round a list. With `isExact`, what the two libraries give must agree. */
function cycling(cases, work, isExact = false): Job {
  let [done, total] = [0, 0];
  return {
    run() {
      total += work(cases[done++ % cases.length]);
    },
    ...(isExact && { checksum: () => total }),
  };
}

function opennessOf({ grid }) {
  const { width, height } = grid;
  const open = Uint8Array.from({ length: width * height }, (_, cell) =>
    Number(!grid.isWall(cell % width, Math.floor(cell / width))),
  );
  return (x, y) => x >= 0 && y >= 0 && x < width && y < height && open[y * width + x] === 1;
}

function sight(name, generate, radius): Contest {
  const prepare = () => {
    const world = new World({ random: mersenneTwister.seeded(1) });
    const plan = generate(world.random, MAP);
    layOut(world, plan);
    const cells = plan.openCells();
    return { world, origins: Array.from({ length: 200 }, () => pick(world.random, cells)) };
  };
  const entrants = {
    Undercroft() {
      const { world, origins } = prepare();
      return cycling(origins, (origin) => visibleFrom(world, origin, radius).length);
    },
    'rot.js'() {
      const { world, origins } = prepare();
      const fov = new rot.FOV.PreciseShadowcasting(opennessOf(world));
      return cycling(origins, (origin) => {
        const seen = [];
        fov.compute(origin.x, origin.y, radius, (x, y) => seen.push({ x, y }));
        return seen.length;
      });
    },
  };
  return { name, table: 'Sight, paths and maps', iterations: 2000, entrants };
}

/** A quarter of the cells are walls. With `isWalledIn`, so are the eight around each goal. */
function paths(name, iterations, isWalledIn): Contest {
  const prepare = () => {
    const world = new World({ bounds: { width: SIDE, height: SIDE }, random: mersenneTwister.seeded(2) });
    const { grid, random } = world;
    const anywhere = () => ({ x: random.draw(SIDE) - 1, y: random.draw(SIDE) - 1 });
    const pairs = Array.from({ length: iterations }, () => [anywhere(), anywhere()]);
    const ends = pairs.flat();
    for (let cell = 0; cell < SIDE * SIDE; cell++) {
      const [x, y] = [cell % SIDE, Math.floor(cell / SIDE)];
      const rings =
        isWalledIn && pairs.some(([, to]) => Math.max(Math.abs(to.x - x), Math.abs(to.y - y)) === 1);
      if ((random.draw(4) === 1 || rings) && !ends.some((end) => end.x === x && end.y === y))
        grid.addWall(x, y);
    }
    return { world, pairs };
  };
  const entrants = {
    Undercroft() {
      const { world, pairs } = prepare();
      return cycling(pairs, ([from, to]) => findPath(world, from, to)?.length ?? -1, true);
    },
    'rot.js'() {
      const { world, pairs } = prepare();
      const isOpen = opennessOf(world);
      const lengthOf = ([from, to]) => {
        const path = [];
        // It searches from the point given first, so both libraries search from the walker.
        new rot.Path.AStar(from.x, from.y, isOpen).compute(to.x, to.y, (x, y) => path.push({ x, y }));
        return path.length - 1;
      };
      return cycling(pairs, lengthOf, true);
    },
  };
  return { name, table: 'Sight, paths and maps', iterations, entrants };
}

function maps(name, generate, generateWithRot): Contest {
  const entrants = {
    Undercroft() {
      const random = mersenneTwister.seeded(3);
      return cycling([MAP], (size) => generate(random, size).width);
    },
    'rot.js'() {
      rot.RNG.setSeed(3);
      return cycling([MAP], ({ width, height }) => {
        const cells = new Uint8Array(width * height);
        generateWithRot(width, height, (x, y, value) => {
          cells[y * width + x] = value;
        });
        return width;
      });
    },
  };
  return { name, table: 'Sight, paths and maps', iterations: 100, entrants };
}

function rotCaves(width, height, keep) {
  const cellular = new rot.Map.Cellular(width, height).randomize(0.5);
  for (let pass = 0; pass < 4; pass++) cellular.create();
  cellular.connect(keep, 1);
}

export const TOOLKIT_CONTESTS = [
  sight('sight-rooms-8', generateRooms, 8),
  sight('sight-caves-8', generateCaves, 8),
  sight('sight-caves-20', generateCaves, 20),
  paths('path', 100, false),
  paths('path-out-of-reach', 8, true),
  maps('rooms', generateRooms, (width, height, keep) => new rot.Map.Digger(width, height).create(keep)),
  maps('caves', generateCaves, rotCaves),
  maps('maze', generateMaze, (width, height, keep) => new rot.Map.EllerMaze(width, height).create(keep)),
];
