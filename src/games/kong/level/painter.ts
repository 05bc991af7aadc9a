import {
  type Board,
  type Look,
  lookOfType,
  type Point,
  type Prefab,
  Problems,
  partOf,
  prefabName,
  type Rules,
  type SourceFile,
  samePoint,
} from 'undercroft';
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
} from 'undercroft/kit';
import { Glyph, Marker } from '../rules/components.js';
import { type Tile, Tiles } from '../rules/sections.js';
import { tilesOf, titleOf } from '../view/board.js';
import { cellsTakenBy, readCells, type WrittenCell } from './cells.js';
import { BOARD } from './level.js';
import { typesByMarker } from './read-level.js';

/** Paints Donkey Kong's screens, one to a file. */
export const painter: Painter = {
  noun: 'screen',
  brushesOf: (rules) => [
    ...Object.entries(Tiles.in(rules)).map(([char, tile]) => terrainBrush(char, tile)),
    ...[...typesByMarker(rules)].map(([id, prefab]) => ({
      id,
      label: prefabName(prefab),
      look: markOf(id, prefab),
    })),
  ],
  sheetsOf: (files, rules) => files.map((file, index) => new ScreenSheet(file, String(index), files, rules)),
};

function terrainBrush(char: string, { solid, ladder, slope, color }: Tile): Brush {
  const solidName = slope !== 'none' ? `Slope ${slope}` : /\p{L}/u.test(char) ? 'Wall' : 'Floor';
  return { id: char, label: solid ? solidName : ladder ? 'Ladder' : 'Background', look: { char, color } };
}

/** What is not drawn in the game, such as the place of the score, still needs a look here. */
function markOf(char: string, prefab: Prefab): Look {
  return partOf(prefab, Glyph) ? lookOfType(prefab) : { char, color: 'white' };
}

/** Screens are played in order of name. `dkong_03_docks` is followed by `dkong_04`, and `dkong_9` by `dkong_9_2`. */
function nameAfter(last: string): string {
  const [, prefix, digits] = last.match(/^(.*?)(\d+)\D*$/) ?? [];
  const counted = digits && `${prefix}${String(Number(digits) + 1).padStart(digits.length, '0')}.screen`;
  return counted && counted > last ? counted : last.replace(/\.screen$/, '_2.screen');
}

class ScreenSheet implements Sheet {
  readonly title: string;
  private readonly cells: readonly WrittenCell[];
  private readonly types: ReadonlyMap<string, Prefab>;

  constructor(
    readonly file: SourceFile,
    readonly choice: string,
    private readonly files: readonly SourceFile[],
    private readonly rules: Rules,
  ) {
    this.title = titleOf({ name: file.path });
    this.cells = readCells(file, new Problems());
    this.types = typesByMarker(rules);
  }

  get board(): Board {
    const name = this.file.path;
    const scenery = new Array<string>(BOARD.size).fill(' ');
    for (const { x, y, char } of this.cells) if (!this.types.has(char)) scenery[BOARD.cellAt(x, y)] = char;
    const terrain = scenery.map((char) => Tiles.in(this.rules)[char]);
    const tiles = tilesOf({ name, scenery, tiles: terrain, placements: [] });
    const marks = this.cells.filter(({ char }) => this.types.has(char));
    const things = marks.map((mark) => ({ ...this.describe(mark), at: { x: mark.x, y: mark.y } }));
    const board = drawnBoard(this.title, BOARD, ({ x, y }) => tiles[BOARD.cellAt(x, y)], things);
    return { ...board, perspective: 'side' };
  }

  thingsAt(cell: Point): Thing[] {
    return this.cells.filter((written) => samePoint(written, cell)).map((written) => this.describe(written));
  }

  /** Painting a type that a level has only once, such as Mario, moves it. */
  paint(cell: Point, char: string): Edits {
    const prefab = this.types.get(char);
    const only =
      prefab && partOf(prefab, Marker)?.count !== 'many' && this.cells.find((other) => other.char === char);
    return only ? this.move(only, cell) : this.editsTo(this.written(this.file.text, cell, char));
  }

  erase(cell: Point): Edits {
    return this.thingsAt(cell).length > 0 ? this.editsTo(this.written(this.file.text, cell, ' ')) : [];
  }

  move(from: Point, to: Point): Edits {
    const char = this.cells.find((written) => samePoint(written, from))?.char;
    return char ? this.editsTo(this.written(this.written(this.file.text, from, ' '), to, char)) : [];
  }

  /** A copy of this screen, which is played after all the others. */
  another() {
    const names = this.files.map(({ path }) => path).sort();
    return { path: nameAfter(names.at(-1)!), edits: [insertion(0, this.file.text)] };
  }

  private describe({ char, at: { offset } }: WrittenCell): Thing {
    const [prefab, tile] = [this.types.get(char), Tiles.in(this.rules)[char]];
    if (prefab) return { ...thingOf(prefab, offset), look: markOf(char, prefab) };
    const name = tile ? terrainBrush(char, tile).label : 'Background';
    return { name, look: { char, color: tile?.color ?? 'gray' }, offset };
  }

  private editsTo(text: string): Edits {
    return editsBetween(this.file.text, text);
  }

  /** A character that took several cells leaves blanks in the others, so that its row stays in line. */
  private written(text: string, { x, y }: Point, char: string): string {
    const lines = text.split('\n');
    while (lines.length <= y) lines.push('');
    const padding = (each: string) => new Array<string>(cellsTakenBy(each, this.file) - 1).fill('');
    const row = [...lines[y]!].flatMap((each) => [each, ...padding(each)]);
    while (row.length <= x) row.push(' ');
    const start = row.findLastIndex((each, index) => index <= x && each !== '');
    row.fill(' ', start, start + cellsTakenBy(row[start]!, this.file));
    row.splice(x, cellsTakenBy(char, this.file), char);
    return lines.with(y, row.join('')).join('\n');
  }
}
