import { isWall, typesOf } from '../../content/legend.js';
import { InputError } from '../../content/problems.js';
import type { SourceFile } from '../../content/source.js';
import { type Point, samePoint } from '../../engine/grid/geometry.js';
import { prefabName } from '../../systems/names.js';
import type { Rules } from '../rules.js';
import { lookOfType } from '../scene/looks.js';
import type { Board } from '../scene/scene.js';
import { FLOOR_TILE, WALL_TILE } from '../scene/tiles.js';
import { kindsIn, type Legend } from './character-map.js';
import { findMaps, type MapText } from './map-text.js';
import {
  type Brush,
  drawnBoard,
  type Edits,
  editsBetween,
  insertion,
  type Painter,
  type Sheet,
  type Thing,
  thingOf,
} from './painter.js';

/** Paints the maps of `characterMap`. A map grows when the column or row beyond it is painted. */
export function mapPainter(legendOf: (rules: Rules) => Legend): Painter {
  return {
    noun: 'map',
    brushesOf: (rules) => brushesOf(legendOf(rules), rules),
    sheetsOf(files, rules) {
      const legend = legendOf(rules);
      const maps = files.flatMap((file) => findMaps(file, kindsIn(legend)));
      return maps.map((map, index) => new MapSheet(map, String(index + 1), legend, rules));
    },
  };
}

function brushesOf(legend: Legend, { prefabs }: Rules): Brush[] {
  return [...legend].flatMap(([id, meaning]): Brush[] => {
    if (isWall(meaning)) return [{ id, label: 'Wall', look: { ...WALL_TILE, icon: 'brick-wall' } }];
    const types = typesOf(meaning).map((type) => prefabs.get(type)!);
    if (types.length === 0) return [];
    return [{ id, label: types.map(prefabName).reverse().join(' on '), look: lookOfType(types.at(-1)!) }];
  });
}

class MapSheet implements Sheet {
  readonly title: string;
  readonly file: SourceFile;
  private readonly offset: number;
  private readonly rows: readonly (readonly string[])[];

  constructor(
    private readonly map: MapText,
    readonly choice: string,
    private readonly legend: Legend,
    private readonly rules: Rules,
  ) {
    this.title = /^\d*$/.test(map.title) ? `Map ${choice}` : `${choice}: ${map.title}`;
    this.file = map.file;
    this.offset = map.rows[0]!.offset;
    this.rows = map.rows.map(({ text }) => [...text]);
  }

  get board(): Board {
    const { rows, legend, title } = this;
    const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
    const tileAt = ({ x, y }: Point) => {
      const char = rows[y]?.[x];
      return char === undefined ? undefined : isWall(legend.get(char)) ? WALL_TILE : FLOOR_TILE;
    };
    const cells = rows.flatMap((row, y) => row.map((_, x) => ({ x, y })));
    const things = cells.flatMap((at) => this.entitiesAt(at).map((thing) => ({ ...thing, at })));
    return drawnBoard(title, { left: 0, top: 0, width: width + 1, height: rows.length + 1 }, tileAt, things);
  }

  thingsAt(cell: Point): Thing[] {
    if (!isWall(this.legend.get(this.charAt(cell)))) return this.entitiesAt(cell);
    return [{ name: 'Wall', look: WALL_TILE, offset: this.offsetOf(cell) }];
  }

  /** A crate that is painted on a goal joins it, if the legend has a character for both. */
  paint(cell: Point, brush: string): Edits {
    const [there, added] = [this.typesAt(cell), typesOf(this.legend.get(brush)!)];
    if (added.length === 1 && there.includes(added[0]!)) return [];
    return this.write([[cell, (added.length > 0 && this.charFor([...there, ...added])) || brush]]);
  }

  erase(cell: Point): Edits {
    if (this.thingsAt(cell).length === 0 && this.legend.has(this.charAt(cell))) return [];
    return this.write([[cell, this.withoutTop(cell)]]);
  }

  move(from: Point, to: Point): Edits {
    if (samePoint(from, to) || this.thingsAt(from).length === 0) return [];
    const top = this.typesAt(from).slice(-1);
    const arriving = top[0] && (this.charFor([...this.typesAt(to), ...top]) ?? this.charFor(top));
    return this.write([
      [from, this.withoutTop(from)],
      [to, arriving ?? this.charAt(from)],
    ]);
  }

  /** The map's title and notes go with it. */
  get remove() {
    const { file, span } = this.map;
    const isOnly = findMaps(file, kindsIn(this.legend)).length === 1;
    return isOnly ? undefined : () => [{ ...span, insert: '' }];
  }

  /** A copy, since only the game knows what a map needs to be played. */
  another() {
    const { path, text } = this.file;
    const gap = text.endsWith('\n') ? '\n' : '\n\n';
    const copy = this.map.rows.map((row) => `${row.text}\n`).join('');
    return { path, edits: [insertion(text.length, gap + copy)] };
  }

  private entitiesAt(cell: Point): Thing[] {
    return this.typesAt(cell).map((type) => thingOf(this.rules.prefabs.get(type)!, this.offsetOf(cell)));
  }

  private offsetOf({ x, y }: Point): number {
    const column = this.map.isEncoded ? 0 : this.rows[y]!.slice(0, x).join('').length;
    return this.map.rows[y]!.offset + column;
  }

  private charAt({ x, y }: Point): string {
    return this.rows[y]?.[x] ?? ' ';
  }

  private typesAt(cell: Point): readonly string[] {
    return typesOf(this.legend.get(this.charAt(cell)) ?? []);
  }

  private withoutTop(cell: Point): string {
    return this.charFor(this.typesAt(cell).slice(0, -1)) ?? ' ';
  }

  /** The legend's character for these types. A character that the map uses already is preferred. */
  private charFor(types: readonly string[]): string | undefined {
    const wanted = types.toSorted().join();
    const fitting = [...this.legend]
      .filter(([, meaning]) => !isWall(meaning) && typesOf(meaning).toSorted().join() === wanted)
      .map(([char]) => char);
    return fitting.find((char) => this.rows.some((row) => row.includes(char))) ?? fitting[0];
  }

  private write(changes: readonly (readonly [Point, string])[]): Edits {
    const { file, rows: lines } = this.map;
    const rows = this.rows.map((row) => [...row]);
    for (const [{ x, y }, char] of changes) {
      const row = rows[y] ?? [];
      while (row.length < x) row.push(' ');
      row[x] = char;
      rows[y] = row;
    }
    const texts = Array.from(rows, (row = []) => row.join('').trimEnd());
    const lastLineEnd = `${file.text}\n`.indexOf('\n', lines.at(-1)!.offset);
    const editRow = (text: string, y: number) => {
      const line = lines[y];
      return line ? editsBetween(line.text, text, line.offset) : [insertion(lastLineEnd, `\n${text}`)];
    };
    // Run lengths cannot be changed cell by cell, so such a map is written out in full.
    const edits = this.map.isEncoded
      ? [{ from: this.offset, to: lastLineEnd, insert: texts.join('\n') }]
      : texts.flatMap(editRow);
    this.requireWhole(edits, texts.length);
    return edits;
  }

  /** Maps are told from notes by their looks, so an edit could cut one in two or make a note of it. */
  private requireWhole(edits: Edits, height: number): void {
    const text = edits.reduceRight(
      (edited, { from, to, insert }) => edited.slice(0, from) + insert + edited.slice(to),
      this.file.text,
    );
    const maps = findMaps({ ...this.file, text }, kindsIn(this.legend));
    if (maps.some(({ rows }) => rows[0]!.offset === this.offset && rows.length === height)) return;
    throw new InputError('a map needs something in each row');
  }
}
