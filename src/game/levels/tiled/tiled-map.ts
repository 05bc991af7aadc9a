import type { LegendEntry, Legends } from '../../../content/legend.js';
import { InputError, type Problems } from '../../../content/problems.js';
import type { SourceFile } from '../../../content/source.js';
import { field } from '../../../engine/ecs/field.js';
import { plural } from '../../../text/words.js';
import type { Setup } from '../../game.js';
import type { FileReference, LevelFormat } from '../../level-format.js';
import type { Rules } from '../../rules.js';
import { checkLegends } from './classes.js';
import { filesNamedBy, mapsAmong } from './documents.js';
import { TiledLevel, type TiledMap } from './tiled-level.js';

/** The options of `tiledMap`. */
export interface TiledMapOptions {
  /** The `.tmx` and `.tmj` files, or folders of them. Each file is a level. */
  readonly files: readonly FileReference[];
  /** What a class stands for, if that is not the entity type of the same name. */
  readonly legend?: Readonly<Record<string, LegendEntry>>;
  /** What an object or a layer stands for by its name, if it has no class that the game knows. */
  readonly names?: Readonly<Record<string, LegendEntry>>;
}

/** The levels in order. An autosave holds only the map in play, so the levels before that map are `undefined`. */
export type TiledMaps = readonly (TiledMap | undefined)[];

/** The first file of an excerpt, whose text is the number of the one level that follows. */
const EXCERPT_PATH = '(level number)';

/**
 * Makes a level format for orthogonal maps from the editor Tiled. A class names an entity type, and a property such
 * as `Health.max` sets a field. The game gets the option `level`, and a menu of levels.
 *
 * @example
 * tiledMap({ files: ['./maps'], legend: { wall: WALL } })
 */
export function tiledMap(options: TiledMapOptions): LevelFormat<TiledMaps> {
  const legends = { legend: options.legend, names: options.names };
  const format: LevelFormat<readonly (TiledLevel | undefined)[]> = {
    legends,
    pathNames: ['MAP...'],
    files: options.files,
    options: { level: field.int({ default: 1, min: 1, doc: 'which map to play, counted from 1' }) },
    recognises: ({ path }) => /\.tm[xj]$/i.test(path),
    select: (given, source) => (source === 'folder' ? inOrderOfName(given) : given),
    filesNamedBy,
    read: (files, rules, problems) => readLevels(files, rules.content.legends ?? legends, rules, problems),
    populate: (world, _step, levels, options) => chosen(levels, options).populate(world),
    excerpt(levels, { level }) {
      const files = levels[Number(level) - 1]?.files;
      return files ? [{ path: EXCERPT_PATH, text: String(level) }, ...files] : [];
    },
    titleOf: (levels, { level }) => titleOf(levels, Number(level)),
    identify: (levels, { level }) => levels[Number(level) - 1]?.identity ?? { name: '', text: '' },
    countOf: (levels) => levels.length,
    placesOf: (levels) => levels.map((level) => level?.at),
    summaryOf: ([first, ...others]) =>
      first && others.length === 0
        ? `a map of ${first.width} x ${first.height}`
        : plural(others.length + 1, 'map'),
    sheetsOf: (levels) => levels.flatMap((level) => level?.sheets ?? []),
    sceneryOf: (levels, { level }, world) => levels[Number(level) - 1]?.sceneryIn(world),
  };
  return format;
}

/** A number in a name counts by its value, so that `level2` comes before `level10`. */
function inOrderOfName(files: readonly SourceFile[]): SourceFile[] {
  const { compare } = new Intl.Collator('en', { numeric: true });
  return files.toSorted((a, b) => compare(a.path, b.path));
}

function readLevels(
  files: readonly SourceFile[],
  legends: Legends,
  rules: Rules,
  problems: Problems,
): (TiledLevel | undefined)[] | undefined {
  checkLegends(legends, rules);
  const isExcerpt = files[0]?.path === EXCERPT_PATH && /^[1-9]\d{0,5}$/.test(files[0].text);
  const earlier = Array.from({ length: isExcerpt ? Number(files[0]!.text) - 1 : 0 }, () => undefined);
  const maps = mapsAmong(isExcerpt ? files.slice(1) : files);
  if (maps.length === 0)
    throw new InputError('there is no map: the "files" of tiledMap name no .tmx or .tmj file');
  const errorsBefore = problems.errorCount;
  const levels = maps.map((file) => TiledLevel.read(file, files, { legends, rules }, problems));
  return problems.errorCount > errorsBefore ? undefined : [...earlier, ...levels];
}

function chosen(levels: readonly (TiledLevel | undefined)[], { level }: Setup['options']): TiledLevel {
  const found = levels[Number(level) - 1];
  if (found) return found;
  if (Number(level) > levels.length)
    throw new InputError(`there is no level ${level}: the last is ${levels.length}`);
  throw new InputError(`level ${level} cannot be played: this save holds only level ${levels.length}`);
}

function titleOf(levels: readonly (TiledLevel | undefined)[], number: number): string {
  const level = levels[number - 1];
  if (levels.length === 1) return level?.title ?? '';
  return level?.name ? `Level ${number}: ${level.name}` : `Level ${number}`;
}
