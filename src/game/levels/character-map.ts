import { Marker } from '../../components/behaviours.js';
import { isWall, type LegendEntry, typesOf } from '../../content/legend.js';
import { LIMITS } from '../../content/limits.js';
import { InputError, type Problems } from '../../content/problems.js';
import { describeLocation, type Location, type SourceFile } from '../../content/source.js';
import { field } from '../../engine/ecs/field.js';
import { partOf } from '../../engine/ecs/prefab.js';
import type { World } from '../../engine/ecs/world.js';
import { Area } from '../../engine/grid/area.js';
import { FOUR_WAYS, offset, type Point } from '../../engine/grid/geometry.js';
import { setTerrain, terrainType } from '../../systems/maps/terrain.js';
import { plural, quote, suggestion } from '../../text/words.js';
import type { FileReference, LevelFormat, LevelIdentity } from '../level-format.js';
import type { Rules } from '../rules.js';
import { SpecError } from '../spec-error.js';
import { withExcerpts } from './excerpt.js';
import { type CharKind, notInLegend } from './map-lines.js';
import { findMaps, type MapText } from './map-text.js';

const ONLY_A_NUMBER = /^(level\s*)?\d*$/i;

/** The options of `characterMap`. */
export interface CharacterMapOptions {
  /** What each character stands for. An entity type with a Marker, even from a mod, joins the legend by that character. */
  readonly legend: Readonly<Record<string, LegendEntry>>;
  /** What is played when no file is named. A file may hold many maps, with titles and notes between them. */
  readonly files: readonly FileReference[];
  /** The endings of level files, such as `.xsb`. By default, the endings of `files`. */
  readonly endings?: readonly string[];
  /** What is wrong with a map, if anything, judged by how many of each entity type it has. */
  check?(count: (type: string) => number): string | undefined;
}

/** One map of a level file, as `characterMap` has read it. */
export interface CharacterMap extends MapText {
  readonly area: Area;
  /** What each cell holds, row by row. A collection is large, so the list is made only for the map in play. */
  cells(): LegendEntry[];
  /** Why the map cannot be played, if it cannot. */
  readonly flaw: { readonly at: Location; readonly message: string } | undefined;
}

export type Legend = ReadonlyMap<string, LegendEntry>;

/**
 * Makes a level format for maps that are drawn with characters. The game gets the option `level`, and a menu of
 * levels.
 *
 * @example
 * characterMap({ legend: { '#': WALL, '@': 'hero' }, files: ['./levels.txt'] })
 */
export function characterMap(options: CharacterMapOptions): LevelFormat<readonly CharacterMap[]> {
  const pathOf = (file: FileReference) => (typeof file === 'string' ? file : file.path);
  const endings = options.endings ?? options.files.flatMap((file) => pathOf(file).match(/\.\w+$/) ?? []);
  const format: LevelFormat<readonly CharacterMap[]> = {
    legends: { legend: options.legend },
    legendOf: (rules) => legendOf(options, rules),
    pathNames: ['FILE...'],
    files: options.files,
    options: { level: field.int({ default: 1, min: 1, doc: 'which map to play, counted from 1' }) },
    recognises: ({ path }) => endings.some((ending) => path.toLowerCase().endsWith(ending)),
    read(files, rules, problems) {
      // Today's `check` counts today's types, which a map with an older legend may not have.
      const check = rules.content.legends ? undefined : options.check;
      return readMaps(files, legendOf(options, rules), check, problems);
    },
    populate: (world, _step, maps, { level }) => populate(world, chosenMap(maps, level as number)),
    titleOf: (maps, { level }) => titleOf(maps, level as number),
    placesOf: (maps) =>
      maps.map(({ file, rows, flaw }) => (flaw ? undefined : { file, offset: rows[0]!.offset })),
    countOf: (maps) => maps.length,
    summaryOf(maps) {
      const flawed = maps.filter(({ flaw }) => flaw).length;
      return plural(maps.length, 'map') + (flawed > 0 ? `, of which ${flawed} cannot be played` : '');
    },
    identify: (maps, { level }) => identify(maps, level as number),
  };
  // The map in an autosave has been played, so a stricter `check` must not refuse the map now.
  return withExcerpts(format, (files, rules, problems) =>
    readMaps(files, legendOf(options, rules), undefined, problems),
  );
}

function legendOf(options: CharacterMapOptions, { prefabs, content }: Rules): Legend {
  const legend = content.legends?.legend ?? options.legend;
  for (const [char, meaning] of Object.entries(legend)) {
    const stray = typesOf(meaning).find((type) => !prefabs.has(type));
    if (stray === undefined) continue;
    const advice = suggestion(stray, prefabs.keys());
    const message = `the legend's ${quote(char)} is the unknown entity type ${quote(stray)}${advice}`;
    throw new SpecError(message, { word: stray, under: 'legend' });
  }
  const meanings = new Map<string, LegendEntry>([[' ', []], ...Object.entries(legend)]);
  for (const [type, prefab] of prefabs) {
    const char = partOf(prefab, Marker)?.char;
    if (char === undefined || meanings.get(char) === type) continue;
    // A saved map was drawn before a newer type took the character.
    if (meanings.has(char) && content.legends) continue;
    if (meanings.has(char)) {
      throw new InputError(
        `the Marker ${quote(char)} of ${quote(type)} is in the legend already; choose another`,
      );
    }
    meanings.set(char, type);
  }
  return meanings;
}

export function kindsIn(legend: Legend) {
  return (char: string): CharKind => {
    const meaning = legend.get(char);
    if (meaning === undefined) return 'unknown';
    return isWall(meaning) ? 'wall' : typesOf(meaning).length > 0 ? 'entity' : 'floor';
  };
}

function readMaps(
  files: readonly SourceFile[],
  legend: Legend,
  check: CharacterMapOptions['check'],
  problems: Problems,
): CharacterMap[] | undefined {
  const kindOf = kindsIn(legend);
  const errorsBefore = problems.errorCount;
  const maps = files.flatMap((file) => {
    const found = findMaps(file, kindOf).map((text) => readMap(text, legend, check));
    const drawnWith = [...legend.keys()].join('').trim();
    if (found.length === 0)
      problems.error({ file, offset: 0 }, `there is no map here; draw one with ${drawnWith}`);
    // One bad map in a collection does not spoil the others, nor change their numbers.
    const severity = found.every(({ flaw }) => flaw) ? 'error' : 'warning';
    for (const { flaw, warnings } of found) {
      if (flaw) problems[severity](flaw.at, flaw.message);
      for (const { offset, message } of warnings) problems.warning({ file, offset }, message);
    }
    return found;
  });
  return problems.errorCount > errorsBefore ? undefined : maps;
}

function readMap(text: MapText, legend: Legend, check: CharacterMapOptions['check']): CharacterMap {
  const { file, rows } = text;
  const start = { file, offset: rows[0]!.offset };
  const flawed = (at: Location, message: string) => {
    return {
      ...text,
      area: new Area({ left: 0, top: 0, width: 0, height: 0 }),
      cells: () => [],
      flaw: { at, message },
    };
  };
  const width = rows.reduce((widest, row) => Math.max(widest, [...row.text].length), 0);
  if (text.isTooLarge || Math.max(width, rows.length) > LIMITS.gridSide) {
    return flawed(start, `this map is larger than the limit of ${LIMITS.gridSide} x ${LIMITS.gridSide}`);
  }
  const counts = new Map<string, number>();
  for (const row of rows) {
    for (const char of row.text) {
      if (!legend.has(char))
        return flawed({ file, offset: row.offset + row.text.indexOf(char) }, notInLegend(char));
      counts.set(char, (counts.get(char) ?? 0) + 1);
    }
  }
  const countOf = (type: string) =>
    [...counts].reduce(
      (sum, [char, count]) => sum + (typesOf(legend.get(char)!).includes(type) ? count : 0),
      0,
    );
  const message = check?.(countOf);
  const cells = () =>
    rows.flatMap((row) => {
      const chars = [...row.text];
      return Array.from({ length: width }, (_, x) => legend.get(chars[x] ?? ' ')!);
    });
  const area = new Area({ left: 0, top: 0, width, height: rows.length });
  return { ...text, area, cells, flaw: message ? { at: start, message } : undefined };
}

function chosenMap(maps: readonly CharacterMap[], level: number): CharacterMap {
  const map = maps[level - 1];
  if (!map) throw new InputError(`there is no level ${level}: the last is ${maps.length}`);
  if (map.flaw) {
    throw new InputError(
      `level ${level} cannot be played: ${describeLocation(map.flaw.at)}: ${map.flaw.message}`,
    );
  }
  return map;
}

function populate(world: World, map: CharacterMap): void {
  const cells = map.cells();
  const outside = outsideOf(map.area, cells);
  const tiles = new Map<string, Point[]>();
  world.replaceGrid(map.area);
  for (const [cell, meaning] of cells.entries()) {
    const { x, y } = map.area.pointOf(cell);
    if (isWall(meaning) || outside.has(cell)) world.grid.addWall(x, y);
    for (const type of typesOf(meaning)) {
      if (!terrainType(world, type)) world.spawnAt(world.prefab(type), x, y);
      else if (tiles.has(type)) tiles.get(type)!.push({ x, y });
      else tiles.set(type, [{ x, y }]);
    }
  }
  for (const [type, points] of tiles) setTerrain(world, points, type);
}

/** The blanks around a ragged map: those that the edge leads to, as long as they lead to no entity. */
function outsideOf(area: Area, cells: readonly LegendEntry[]): Set<number> {
  const neighbours = (cell: number) => FOUR_WAYS.map((way) => offset(area.pointOf(cell), way));
  const isOnEdge = (cell: number) => neighbours(cell).some(({ x, y }) => !area.contains(x, y));
  const reached = new Set([...cells.keys()].filter((cell) => !isWall(cells[cell]) && isOnEdge(cell)));
  for (const cell of reached) {
    if (typesOf(cells[cell]!).length > 0) return new Set();
    for (const { x, y } of neighbours(cell)) {
      if (area.contains(x, y) && !isWall(cells[area.cellAt(x, y)])) reached.add(area.cellAt(x, y));
    }
  }
  return reached;
}

function titleOf(maps: readonly CharacterMap[], level: number): string {
  const title = maps[level - 1]?.title ?? '';
  if (maps.length === 1) return title;
  if (ONLY_A_NUMBER.test(title)) return `Level ${level}`;
  // Many collections begin a title with the level's number, as in `44 'Duh!'` or `Level 2: The bay`.
  const ownNumber = new RegExp(`^(level\\s*)?0*${level}(\\s*[.:)-]\\s+|\\s+(?=['"]))`, 'i');
  return `Level ${level}: ${title.replace(ownNumber, '')}`;
}

function identify(maps: readonly CharacterMap[], level: number): LevelIdentity {
  const map = maps[level - 1];
  if (!map) return { name: '', text: '' };
  const { title, rows, story, area, flaw } = map;
  return {
    name: ONLY_A_NUMBER.test(title) ? '' : title,
    text: rows.map(({ text }) => text).join('\n'),
    story,
    summary: flaw?.message ?? `${area.width} x ${area.height}`,
  };
}
