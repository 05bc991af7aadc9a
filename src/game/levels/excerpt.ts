import * as v from 'valibot';
import type { SourceFile } from '../../content/source.js';
import type { LevelFormat } from '../level-format.js';
import type { MapText } from './map-text.js';

const EXCERPT_PATH = '(one level)';
/** Bounds the list of maps that a damaged excerpt can ask for. */
const MOST_LEVELS = 10_000_000;

const excerptShape = v.object({
  number: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MOST_LEVELS)),
  title: v.string(),
  story: v.optional(v.string(), ''),
  rows: v.array(v.string()),
});

/** Lets an autosave hold one map of a collection, with the map's number, title and story. `readPlayed` reads that map. */
export function withExcerpts<M extends MapText>(
  format: LevelFormat<readonly M[]>,
  readPlayed: LevelFormat<readonly M[]>['read'],
): LevelFormat<readonly M[]> {
  return {
    ...format,
    excerpt(maps, { level }): SourceFile[] {
      const map = maps[Number(level) - 1];
      if (!map) return [];
      const rows = map.rows.map(({ text }) => text);
      const excerpt = { number: level, title: map.title, story: map.story || undefined, rows };
      return [{ path: EXCERPT_PATH, text: JSON.stringify(excerpt) }];
    },
    read(files, rules, problems) {
      if (files[0]?.path !== EXCERPT_PATH) return format.read(files, rules, problems);
      const { number, title, story, rows } = v.parse(excerptShape, JSON.parse(files[0].text));
      const file = { path: `level ${number}`, text: `${rows.join('\n')}\n` };
      const [map] = readPlayed([file], rules, problems) ?? [];
      if (!map) return undefined;
      const flaw = { at: { file, offset: 0 }, message: `this save holds only level ${number}` };
      const earlier = Array<M>(number - 1).fill({ ...map, title: '', flaw });
      return [...earlier, { ...map, title, story }];
    },
  };
}
