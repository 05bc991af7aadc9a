import {
  InputError,
  type Prefab,
  Problems,
  partOf,
  prefabName,
  type Rules,
  type SourceFile,
} from 'undercroft';
import { baseName, listOf, quote } from 'undercroft/kit';
import { Legend, Marker, Player } from '../rules/components.js';
import { type Tile, Tiles } from '../rules/sections.js';
import { readCells, type WrittenCell } from './cells.js';
import {
  BOARD,
  type InvalidLevel,
  isPlayable,
  LEGEND_SIZE,
  type Level,
  type Levels,
  type Placement,
} from './level.js';

type Mark = WrittenCell & Placement;

export function typesByMarker({ prefabs }: Rules): Map<string, Prefab> {
  const types = [...prefabs.values()].filter((prefab) => partOf(prefab, Marker));
  if (!types.some((prefab) => partOf(prefab, Player))) {
    throw new InputError('the mods leave no entity with Player, so there is no one to steer');
  }
  return new Map(types.map((prefab) => [partOf(prefab, Marker)!.char, prefab]));
}

/** As in `Pauline ("$")`. */
function describe(prefab: Prefab): string {
  return `${prefabName(prefab)} (${quote(partOf(prefab, Marker)!.char)})`;
}

/** Reads one `.screen` file. What it lacks is an error, and what is merely odd a warning. */
export function readLevel(file: SourceFile, rules: Rules, problems: Problems): Level | InvalidLevel {
  const name = baseName(file.path);
  const types = typesByMarker(rules);
  const scenery = new Array<string>(BOARD.size).fill(' ');
  const marks: Mark[] = [];
  for (const cell of readCells(file, problems)) {
    const prefab = types.get(cell.char);
    if (prefab) marks.push({ ...cell, prefab });
    else scenery[BOARD.cellAt(cell.x, cell.y)] = cell.char;
  }
  const terrain = Tiles.in(rules);
  const tiles = scenery.map((char) => terrain[char]);
  const placements = marksThatCount(marks, tiles, problems).map(({ prefab, x, y }) => ({ prefab, x, y }));

  const missing = [...types.values()]
    .filter((prefab) => partOf(prefab, Marker)?.count === 'one')
    .filter((prefab) => !marks.some((mark) => mark.prefab === prefab))
    .map(describe);
  for (const what of missing) problems.error({ file, offset: 0 }, `${what} is missing from the board`);
  if (missing.length > 0) return { name, flaw: `it has no ${listOf(missing, 'or')}` };
  return { name, scenery, tiles, placements };
}

function marksThatCount(
  marks: readonly Mark[],
  tiles: readonly (Tile | undefined)[],
  problems: Problems,
): Mark[] {
  const firsts = new Map<Prefab, Mark>();
  return marks.filter((mark) => {
    const { prefab, x, y, at } = mark;
    const { count, needsFloor } = partOf(prefab, Marker)!;
    const first = firsts.get(prefab);
    if (first && count !== 'many') {
      problems.warning(at, `${describe(prefab)} is repeated; only the first, on line ${first.y + 1}, counts`);
      return false;
    }
    if (needsFloor && y + 1 < BOARD.height && !tiles[BOARD.cellAt(x, y + 1)]?.solid) {
      problems.warning(at, `${describe(prefab)} has no floor directly below, so it never appears`);
      return false;
    }
    if (partOf(prefab, Legend) && !BOARD.contains(x + LEGEND_SIZE.width - 1, y + LEGEND_SIZE.height - 1)) {
      const size = `${LEGEND_SIZE.width} x ${LEGEND_SIZE.height}`;
      problems.warning(at, `the display of ${size} cells that starts here is cut off at the edge`);
    }
    firsts.set(prefab, mark);
    return true;
  });
}

/** The levels of a game. An invalid one is only skipped, unless no other is left to play. */
export function readLevels(
  files: readonly SourceFile[],
  rules: Rules,
  problems: Problems,
): Levels | undefined {
  if (files.length === 0) throw new InputError('a game needs at least one level');
  const levels = files.map((file) => readLevel(file, rules, new Problems()));
  const canBePlayed = levels.some(isPlayable);
  levels.forEach((level, index) => {
    if (isPlayable(level)) return;
    const at = { file: files[index]!, offset: 0 };
    if (canBePlayed) problems.warning(at, `this level is skipped: ${level.flaw}`);
    else problems.error(at, `this level cannot be played: ${level.flaw}`);
  });
  return canBePlayed ? levels : undefined;
}
