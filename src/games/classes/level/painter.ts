import {
  type Board,
  InputError,
  type Point,
  type Prefab,
  Problems,
  partOf,
  type Size,
  type SourceFile,
  samePoint,
} from 'undercroft';
import {
  brushFor,
  checkLines,
  drawnBoard,
  type Edits,
  editsBetween,
  FLOOR_TILE,
  insertion,
  isWithin,
  LIMITS,
  type Painter,
  type Sheet,
  type Thing,
  thingOf,
  WALL_TILE,
} from 'undercroft/kit';
import { parse } from '../generated/dungeon.js';
import { Container, Door, Enemy, Lock } from '../rules/components/index.js';
import { OUTSIDE } from '../rules/components/places.js';
import { type Catalog, catalogOf } from '../rules/content/catalog.js';
import { FIRST_ROOM } from './dungeon.js';
import { endOf, removalOf, settingsOf } from './paint-settings.js';
import { type EntityNode, type NumberToken, parseLines, type RoomNode } from './syntax.js';

const NEW_ROOM = { width: 7, height: 5 };
const USUAL_DIFFICULTY = 5;

/** Paints the rooms of a dungeon file. */
export const painter: Painter = {
  noun: 'room',
  brushesOf: (rules) => [...catalogOf(rules).placeable].map(([letter, prefab]) => brushFor(letter, prefab)),
  sheetsOf: (files, rules) =>
    files.flatMap((file) => {
      const ignored = new Problems();
      const isSmall = checkLines(file, LIMITS.roomLineBytes, ignored);
      const lines = (isSmall && parseLines<RoomNode>(file, 'DUNGEON', parse, ignored)) || [];
      const rooms = lines.filter((line): line is RoomNode => line.kind === 'room' && fits(sizeOf(line)));
      return rooms.map((room) => new RoomSheet(file, room, rooms, catalogOf(rules)));
    }),
};

const sizeOf = ({ width, height }: RoomNode): Size => ({ width: width.value, height: height.value });
const cellOf = ({ column, row }: EntityNode): Point => ({ x: column.value - 1, y: row.value - 1 });
const entitiesOf = (room: RoomNode) => room.entities.filter((node) => node.kind === 'entity');
const numberOf = (node: EntityNode) => Number(node.parameters[0]?.text);

function fits({ width, height }: Size): boolean {
  return [width, height].every((side) => Number.isInteger(side) && side >= 1 && side <= LIMITS.mapSide);
}

class RoomSheet implements Sheet {
  readonly title: string;
  readonly offset: number;

  constructor(
    readonly file: SourceFile,
    private readonly room: RoomNode,
    private readonly rooms: readonly RoomNode[],
    private readonly catalog: Catalog,
  ) {
    this.title = `Room ${room.id.value}`;
    this.offset = room.id.at;
  }

  get size() {
    return { ...sizeOf(this.room), set: (size: Size) => this.resize(size) };
  }

  get board(): Board {
    const { width, height } = this.size;
    const shown = entitiesOf(this.room).filter((node) => this.contains(cellOf(node)));
    const things = shown.map((node) => ({ ...this.describe(node), at: cellOf(node) }));
    const bounds = { left: -1, top: -1, width: width + 2, height: height + 2 };
    const tileAt = (cell: Point) => (this.contains(cell) ? FLOOR_TILE : WALL_TILE);
    return { ...drawnBoard(this.title, bounds, tileAt, things), hasRulers: true };
  }

  thingsAt(cell: Point): Thing[] {
    const node = this.nodeAt(cell);
    if (!node) return [];
    const prefab = this.prefabOf(node);
    const roomIds = this.rooms.map(({ id }) => id.value);
    const settings = prefab ? settingsOf(this.file.text, node, prefab, this.catalog, roomIds) : [];
    return [{ ...this.describe(node), settings }];
  }

  paint(cell: Point, letter: string): Edits {
    const there = this.nodeAt(cell);
    if (!this.contains(cell) || there?.letter.text.toUpperCase() === letter) return [];
    const entry = `${letter}:${cell.y + 1},${cell.x + 1}${this.usualParameters(letter)}`;
    return [
      there ? { from: there.letter.at, to: endOf(this.file.text, there), insert: entry } : this.append(entry),
    ];
  }

  erase(cell: Point): Edits {
    const node = this.nodeAt(cell);
    return node ? [removalOf(this.file.text, node)] : [];
  }

  move(from: Point, to: Point): Edits {
    const [node, other] = [this.nodeAt(from), this.nodeAt(to)];
    if (!node || node === other || !this.contains(to)) return [];
    // A cell holds one thing, so two change places.
    return [...this.place(node, to), ...(other ? this.place(other, from) : [])];
  }

  /** The new room has a door to this room, and this room gets a door back if there is space on a wall. */
  another() {
    const { path, text } = this.file;
    const id = Math.max(...this.rooms.map((room) => room.id.value)) + 1;
    const [letter] = [...this.catalog.placeable].find(([, prefab]) => partOf(prefab, Door)) ?? [];
    const back = letter ? `${letter}:${(NEW_ROOM.height + 1) / 2},1:${this.room.id.value};` : '';
    const line = `${id}:${NEW_ROOM.width},${NEW_ROOM.height};${back}`;
    const cell = this.freeCellOnWall();
    const door = letter && cell ? [this.append(`${letter}:${cell.y + 1},${cell.x + 1}:${id}`)] : [];
    return { path, edits: [...door, insertion(text.trimEnd().length, `\n${line}`)] };
  }

  /** The doors that lead to this room are removed with the room. */
  get remove() {
    const { room, rooms, file } = this;
    const others = rooms.filter((other) => other !== room).flatMap(entitiesOf);
    const doors = others.filter((node) => this.isDoor(node) && numberOf(node) === room.id.value);
    const to = `${file.text}\n`.indexOf('\n', this.offset);
    const line = { from: file.text.lastIndexOf('\n', this.offset), to, insert: '' };
    return room.id.value === FIRST_ROOM
      ? undefined
      : () => [...doors.map((door) => removalOf(file.text, door)), line];
  }

  /** Doors stay in their walls. Anything else that would be left outside must be moved first. */
  private resize(size: Size): Edits {
    if (!fits(size)) throw new InputError(`a room's sides are from 1 to ${LIMITS.mapSide} cells`);
    const before = sizeOf(this.room);
    const follow = (at: number, side: keyof Size) =>
      at > 0 && at === before[side] - 1 ? size[side] - 1 : at;
    const nodes = entitiesOf(this.room).filter((node) => this.contains(cellOf(node)));
    const taken = new Set<string>();
    const moves = nodes.flatMap((node) => {
      const { x, y } = cellOf(node);
      const cell = this.isDoor(node) ? { x: follow(x, 'width'), y: follow(y, 'height') } : { x, y };
      const key = `${cell.y + 1},${cell.x + 1}`;
      if (cell.x >= size.width || cell.y >= size.height || taken.has(key)) {
        throw new InputError(`move or erase the ${this.describe(node).name} at ${y + 1},${x + 1} first`);
      }
      taken.add(key);
      return this.place(node, cell);
    });
    return [
      ...this.renumber(this.room.width, size.width),
      ...this.renumber(this.room.height, size.height),
      ...moves,
    ];
  }

  private usualParameters(letter: string): string {
    const prefab = this.catalog.placeable.get(letter)!;
    if (partOf(prefab, Door)) return `:${this.likeliestRoom()}`;
    if (partOf(prefab, Enemy)) {
      const alike = entitiesOf(this.room).filter((node) => this.prefabOf(node) === prefab);
      return `:${Math.max(0, ...alike.map((node) => numberOf(node) || 0)) + 1}`;
    }
    return partOf(prefab, Container) && partOf(prefab, Lock) ? `:${USUAL_DIFFICULTY}` : '';
  }

  /** Where a new door leads: outside, to a room that lacks a door back, to an unreached room, or to the next room. */
  private likeliestRoom(): number {
    const targetsOf = (room: RoomNode) =>
      entitiesOf(room)
        .filter((node) => this.isDoor(node))
        .map(numberOf);
    const [id, own] = [this.room.id.value, targetsOf(this.room)];
    if (id === FIRST_ROOM && !own.includes(OUTSIDE)) return OUTSIDE;
    const open = this.rooms.filter((room) => room !== this.room && !own.includes(room.id.value));
    const reached = this.rooms.flatMap(targetsOf);
    const likeliest =
      open.find((room) => targetsOf(room).includes(id)) ??
      open.find((room) => room.id.value !== FIRST_ROOM && !reached.includes(room.id.value)) ??
      open.find((room) => room.id.value > id);
    return likeliest?.id.value ?? own[0] ?? OUTSIDE;
  }

  private freeCellOnWall(): Point | undefined {
    const { width, height } = sizeOf(this.room);
    const east = Array.from({ length: height }, (_, y) => ({
      x: width - 1,
      y: (y + (height >> 1)) % height,
    }));
    const north = Array.from({ length: width }, (_, x) => ({ x, y: 0 }));
    return [...east, ...north].find((cell) => !this.nodeAt(cell));
  }

  private describe(node: EntityNode): Thing {
    const { letter, parameters } = node;
    const prefab = this.prefabOf(node);
    const isNumbered = prefab && (partOf(prefab, Door) || partOf(prefab, Enemy));
    return thingOf(prefab ?? letter.text, letter.at, isNumbered ? parameters[0]?.text : undefined);
  }

  private append(entry: string) {
    const { text } = this.file;
    const line = text.slice(this.offset).split('\n', 1)[0]!.trimEnd();
    return insertion(this.offset + line.length, line.endsWith(';') ? `${entry};` : `;${entry}`);
  }

  private place({ row, column }: EntityNode, { x, y }: Point): Edits {
    return [...this.renumber(row, y + 1), ...this.renumber(column, x + 1)];
  }

  private renumber({ at, value }: NumberToken, wanted: number): Edits {
    const [written] = this.file.text.slice(at).match(/^[+-]?\d+/)!;
    return value === wanted ? [] : editsBetween(written, String(wanted), at);
  }

  private nodeAt(cell: Point): EntityNode | undefined {
    return entitiesOf(this.room).findLast((node) => samePoint(cellOf(node), cell));
  }

  private prefabOf({ letter }: EntityNode): Prefab | undefined {
    return this.catalog.placeable.get(letter.text.toUpperCase());
  }

  private isDoor(node: EntityNode): boolean {
    const prefab = this.prefabOf(node);
    return prefab !== undefined && partOf(prefab, Door) !== undefined;
  }

  private contains(cell: Point): boolean {
    return isWithin({ left: 0, top: 0, ...sizeOf(this.room) }, cell);
  }
}
