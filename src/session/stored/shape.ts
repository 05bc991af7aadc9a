import * as v from 'valibot';
import { LIMITS } from '../../content/limits.js';
import { OTHER_ENCODINGS } from '../../content/source.js';
import { mappingOf } from '../../content/validate.js';
import { INT_LIMIT } from '../../engine/ecs/validate.js';
import type { Checkpoint } from '../checkpoint.js';

// The JSON that saves and recordings share: a game's whole set-up and, once the game has begun, its state.

const int = (min: number, max: number) => v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const anyMapping = mappingOf(v.unknown());
const componentData = mappingOf(anyMapping);
const gridSide = int(0, LIMITS.gridSide);

const gridShape = v.pipe(
  v.object({
    left: int(-INT_LIMIT, INT_LIMIT),
    top: int(-INT_LIMIT, INT_LIMIT),
    width: gridSide,
    height: gridSide,
    walls: v.optional(v.array(int(0, INT_LIMIT)), []),
    wallRuns: v.optional(v.array(int(0, INT_LIMIT))),
  }),
  v.check(
    ({ width, height, wallRuns = [] }) => wallRuns.reduce((sum, run) => sum + run, 0) <= width * height,
    'wallRuns has more cells than the grid',
  ),
  v.transform(({ wallRuns, ...grid }) => (wallRuns ? { ...grid, walls: wallsOf(wallRuns) } : grid)),
);

export const snapshotShape = v.object({
  nextId: int(1, INT_LIMIT),
  random: v.array(v.pipe(v.number(), v.integer())),
  grid: gridShape,
  entities: v.array(v.object({ id: int(1, INT_LIMIT), type: v.string(), components: componentData })),
});

const anyInt = int(-INT_LIMIT, INT_LIMIT);
const declarationShape = v.object({
  doc: v.string(),
  fields: mappingOf(
    v.object({ default: anyInt, min: v.optional(anyInt), max: v.optional(anyInt), doc: v.string() }),
  ),
});

const legendShape = mappingOf(
  v.union([v.string(), v.array(v.string()), v.object({ isWall: v.literal(true) })]),
);

const attemptShape = v.object({
  moves: v.optional(int(0, Number.MAX_SAFE_INTEGER)),
  /** A whole state, which is checked when it is restored. */
  start: v.optional(v.looseObject({})),
});

export const storedShape = v.object({
  format: v.string(),
  version: v.number(),
  game: v.string(),
  gameVersion: v.optional(int(1, INT_LIMIT), 1),
  schemaHash: v.optional(v.string()),
  seed: v.number(),
  options: v.optional(anyMapping, {}),
  plugins: v.optional(v.array(v.object({ name: v.string(), adds: v.array(v.string()) })), []),
  level: v.array(
    v.object({
      path: v.string(),
      text: v.string(),
      encoding: v.optional(v.picklist(OTHER_ENCODINGS)),
      projectPath: v.optional(v.string()),
    }),
  ),
  content: v.object({
    components: v.optional(mappingOf(declarationShape)),
    entities: mappingOf(componentData),
    sections: anyMapping,
    removed: v.optional(v.array(v.string())),
    legends: v.optional(v.object({ legend: v.optional(legendShape), names: v.optional(legendShape) })),
    renamed: v.optional(v.array(v.object({ from: v.string(), to: v.optional(v.string()) }))),
  }),
  state: v.optional(
    v.object({ world: snapshotShape, memory: v.optional(v.unknown()), attempt: v.optional(attemptShape) }),
  ),
});

export type StoredGame = v.InferOutput<typeof storedShape>;

/** A checkpoint as it is stored. Walls become run lengths, since a list of a large map's walls takes megabytes. */
export function storeState({ world, memory, attempt }: Checkpoint): object {
  const { walls, ...bounds } = world.grid;
  return {
    world: { ...world, grid: { ...bounds, wallRuns: runsOf(walls) } },
    memory,
    attempt: attempt && { moves: attempt.moves, start: attempt.start && storeState(attempt.start) },
  };
}

/** The lengths of the runs of open cells and of walls, in turn. `walls` must be in ascending order. */
function runsOf(walls: readonly number[]): number[] {
  const runs: number[] = [];
  let end = 0;
  for (const cell of walls) {
    if (cell > end || runs.length === 0) runs.push(cell - end, 1);
    else runs[runs.length - 1]!++;
    end = cell + 1;
  }
  return runs;
}

function wallsOf(runs: readonly number[]): number[] {
  const walls: number[] = [];
  let end = 0;
  for (const [index, length] of runs.entries()) {
    if (index % 2 === 1) for (let cell = end; cell < end + length; cell++) walls.push(cell);
    end += length;
  }
  return walls;
}
