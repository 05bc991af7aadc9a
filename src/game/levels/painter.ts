import type { SourceFile } from '../../content/source.js';
import { NO_ENTITY } from '../../engine/ecs/entity.js';
import type { Prefab } from '../../engine/ecs/prefab.js';
import { cellsIn } from '../../engine/grid/bounds.js';
import type { Size } from '../../engine/grid/generate/floor-plan.js';
import type { Bounds, Point } from '../../engine/grid/geometry.js';
import { prefabName } from '../../systems/names.js';
import type { Rules } from '../rules.js';
import { middleOf } from '../scene/board.js';
import { lookOfType } from '../scene/looks.js';
import type { Board, Figure, Look, Tile } from '../scene/scene.js';

/** How the workbench paints a level format. Every change is an edit of the level's text. */
export interface Painter {
  /** What one sheet is called, such as `room`. */
  readonly noun: string;
  brushesOf(rules: Rules): readonly Brush[];
  /** The rooms or maps that can be read, even in a file that has mistakes. */
  sheetsOf(files: readonly SourceFile[], rules: Rules): readonly Sheet[];
}

/** Replaces the text from one offset up to another. */
export interface TextEdit {
  readonly from: number;
  readonly to: number;
  readonly insert: string;
}

/** Edits that do not overlap. All offsets are those of the text before any of them. */
export type Edits = readonly TextEdit[];

/** Something that can be painted onto a map. */
export interface Brush {
  readonly id: string;
  readonly label: string;
  readonly look?: Look | undefined;
  /** The name of the entity type that the brush places, if it places just one. */
  readonly type?: string;
}

/** One room or map in the painter. A change that cannot be made throws an `InputError`. */
export interface Sheet {
  readonly title: string;
  readonly file: SourceFile;
  readonly board: Board;
  /** The answer to the start menu's first question that plays this sheet. */
  readonly choice?: string;
  /** The size of a sheet that does not grow as it is painted. */
  readonly size?: Size & { set(size: Size): Edits };
  /** The things on a cell, from the lowest up. */
  thingsAt(cell: Point): readonly Thing[];
  paint(cell: Point, brush: string): Edits;
  /** Takes the topmost thing away. */
  erase(cell: Point): Edits;
  move(from: Point, to: Point): Edits;
  /** Removes the sheet from its file. A sheet that must stay has no `remove`. */
  readonly remove?: (() => Edits) | undefined;
  /** Adds a sheet, to this file or to a new file. */
  another(): { readonly path: string; readonly edits: Edits };
}

/** Something that a map places on a cell, as the painter shows it. */
export interface Thing {
  readonly name: string;
  readonly look: Look;
  readonly offset: number;
  /** The name of its entity type, if it has one. */
  readonly type?: string | undefined;
  readonly settings?: readonly Setting[];
}

/** A brush's id with a count, such as an item in a chest. */
export interface Amount {
  /** One of the setting's `choices`. */
  readonly id: string;
  readonly count: number;
}

/** A `Setting` of one kind. */
export interface SettingOf<Kind, Value> {
  readonly kind: Kind;
  readonly label: string;
  readonly value: Value;
  readonly choices?: readonly Brush[];
  set(value: Value): Edits;
}

/** A value that the author can change in the painter, such as a chest's contents. */
export type Setting =
  SettingOf<'text' | 'number' | 'choice', string> | SettingOf<'amounts', readonly Amount[]>;

/** Makes the brush that paints an entity type. */
export function brushFor(id: string, prefab: Prefab): Brush {
  return { id, label: prefabName(prefab), look: lookOfType(prefab), type: prefab.name };
}

/** Makes the `Thing` of an entity type. A thing of an unknown type is shown as a question mark. */
export function thingOf(type: Prefab | string, offset: number, badge?: string): Thing {
  if (typeof type === 'string') return { name: type, look: { char: '?', color: 'red' }, offset };
  return { name: prefabName(type), type: type.name, look: { ...lookOfType(type), badge }, offset };
}

/** Makes the edit that inserts a text at an offset. */
export function insertion(at: number, insert: string): TextEdit {
  return { from: at, to: at, insert };
}

/** The smallest single edit that turns `before` into `after`. `offset` is where `before` starts in its file. */
export function editsBetween(before: string, after: string, offset = 0): Edits {
  if (before === after) return [];
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < shorter && before[start] === after[start]) start++;
  let end = 0;
  while (end < shorter - start && before.at(-1 - end) === after.at(-1 - end)) end++;
  const insert = after.slice(start, after.length - end);
  return [{ from: offset + start, to: offset + before.length - end, insert }];
}

/** A numbered path that none of these files has. */
export function freePath(files: readonly SourceFile[], pathFor: (count: number) => string): string {
  let count = files.length + 1;
  while (files.some(({ path }) => path === pathFor(count))) count++;
  return pathFor(count);
}

/** Makes the board of a map as it is written, with no game running. Later things lie on top. */
export function drawnBoard(
  title: string,
  bounds: Bounds,
  tileAt: (cell: Point) => Tile | undefined,
  things: readonly (Pick<Thing, 'name' | 'look'> & { readonly at: Point })[],
): Board {
  const tiles = cellsIn(bounds).map((cell) => tileAt(cell));
  const figures = things.map(
    ({ name, look, at }, index): Figure => ({
      ...look,
      entity: NO_ENTITY + 1 + index,
      name,
      at,
      layer: 0,
      statuses: [],
    }),
  );
  return { title, bounds, tiles, figures, centre: middleOf(bounds), perspective: 'top' };
}
