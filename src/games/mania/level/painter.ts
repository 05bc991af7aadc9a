import { findNodeAtLocation, type Node, parseTree } from 'jsonc-parser';
import {
  type AnyComponent,
  type Board,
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
  boxAround,
  brushFor,
  drawnBoard,
  type Edits,
  FLOOR_TILE,
  freePath,
  insertion,
  isWithin,
  LIMITS,
  type Painter,
  type Setting,
  type Sheet,
  Status,
  type Thing,
  thingOf,
  widened,
} from 'undercroft/kit';
import * as has from '../rules/components/index.js';
import { appending, nodeIn, objectLike, removing, replacing, setting } from './json/edits.js';
import { parseJson } from './json/parse.js';
import { dungeonNameOf } from './read-dungeon.js';
import { EXTRAS } from './read-placement.js';
import { TypeNames } from './type-names.js';

/** This many cells around a dungeon can be painted, which is how a dungeon grows. */
const MARGIN = 1;

const NEW_DUNGEON = `{
  "goal-condition": {"goal": "exit"},
  "entities": [
    {"type": "player", "x": 1, "y": 1},
    {"type": "exit", "x": 8, "y": 5}
  ]
}
`;

const LOGIC_CHOICES = [{ id: '', label: 'none' }, ...has.LOGIC_RULES.map((id) => ({ id, label: id }))];

/** Paints Dungeonmania's dungeons, one to a file. */
export const painter: Painter = {
  noun: 'dungeon',
  brushesOf: ({ prefabs }) =>
    [...prefabs.values()]
      .filter((prefab) => partOf(prefab, has.Glyph) && !partOf(prefab, Status))
      .map((prefab) => brushFor(prefab.name, prefab)),
  sheetsOf: (files, rules) =>
    files.flatMap((file) => {
      const root = parseJson(file, new Problems()) && parseTree(file.text, [], { allowTrailingComma: true });
      const list = root && findNodeAtLocation(root, ['entities']);
      return list?.type === 'array' ? new DungeonSheet(file, list, files, rules) : [];
    }),
};

interface Written {
  readonly node: Node;
  readonly at: Point;
  readonly prefab: Prefab | undefined;
}

const hasPart = (prefab: Prefab | undefined, component: AnyComponent) =>
  Boolean(prefab && partOf(prefab, component));
const layerOf = (prefab: Prefab | undefined) => (prefab && partOf(prefab, has.Layer)?.level) ?? 0;
const isWall = (prefab: Prefab | undefined) =>
  hasPart(prefab, has.Solid) && /[#\u2580-\u259f]/.test(lookOfType(prefab!).char);

class DungeonSheet implements Sheet {
  readonly title: string;
  readonly choice: string;
  /** The entities of the file, from the lowest layer up. */
  private readonly written: readonly Written[];

  constructor(
    readonly file: SourceFile,
    private readonly list: Node,
    private readonly files: readonly SourceFile[],
    private readonly rules: Rules,
  ) {
    const types = new TypeNames(rules);
    const written = (list.children ?? []).flatMap((node) => {
      const [x, y] = ['x', 'y'].map((axis) => Number(nodeIn(node, axis)?.value)) as [number, number];
      const prefab = rules.prefabs.get(types.match(String(nodeIn(node, 'type')?.value))?.entity ?? '');
      return Number.isInteger(x) && Number.isInteger(y) ? { node, at: { x, y }, prefab } : [];
    });
    this.written = written.sort((a, b) => layerOf(a.prefab) - layerOf(b.prefab));
    this.title = dungeonNameOf(file.path);
    this.choice = this.title;
  }

  get board(): Board {
    const box = boxAround(this.written.length > 0 ? this.written.map(({ at }) => at) : [{ x: 0, y: 0 }]);
    const extent = {
      ...box,
      width: Math.min(box.width, LIMITS.mapSide),
      height: Math.min(box.height, LIMITS.mapSide),
    };
    const walls = new Map(
      this.written
        .filter(({ prefab }) => isWall(prefab))
        .map(({ at, prefab }) => [`${at.x},${at.y}`, prefab]),
    );
    const tileAt = (cell: Point) => {
      const wall = walls.get(`${cell.x},${cell.y}`);
      if (!wall) return isWithin(extent, cell) ? FLOOR_TILE : undefined;
      return { ...lookOfType(wall), name: prefabName(wall), kind: 'wall' as const };
    };
    const others = this.written.filter(({ prefab }) => !isWall(prefab));
    const things = others.map((entity) => ({ ...this.describe(entity), at: entity.at }));
    return drawnBoard(this.choice, widened(extent, MARGIN), tileAt, things);
  }

  thingsAt(cell: Point): Thing[] {
    return this.writtenAt(cell).map((entity) => ({
      ...this.describe(entity),
      settings: this.settingsOf(entity),
    }));
  }

  /** The new entity replaces a wall or whatever is on its own layer, and shares the cell with anything else. */
  paint(cell: Point, type: string): Edits {
    const { text } = this.file;
    const prefab = this.rules.prefabs.get(type)!;
    const there = this.writtenAt(cell);
    if (there.some((other) => other.prefab === prefab)) return [];
    const player = this.written.find((other) => hasPart(other.prefab, has.Player));
    if (player && hasPart(prefab, has.Player)) return this.place(player, cell);
    const clashes = (other: Written) =>
      isWall(prefab) || isWall(other.prefab) || layerOf(other.prefab) === layerOf(prefab);
    const replaced = there.findLast(clashes);
    const model = replaced?.node ?? this.list.children?.at(-1);
    const entry = objectLike(text, model, { type, x: cell.x, y: cell.y });
    return replaced ? replacing(replaced.node, entry) : appending(text, this.list, entry);
  }

  erase(cell: Point): Edits {
    const top = this.writtenAt(cell).at(-1);
    return top ? removing(this.file.text, top.node) : [];
  }

  move(from: Point, to: Point): Edits {
    const top = this.writtenAt(from).at(-1);
    return top ? this.place(top, to) : [];
  }

  another() {
    const path = freePath(this.files, (count) => `dungeon-${count}.json`);
    return { path, edits: [insertion(0, NEW_DUNGEON)] };
  }

  private place({ node, at }: Written, to: Point): Edits {
    const axes = (['x', 'y'] as const).filter((axis) => at[axis] !== to[axis]);
    return axes.flatMap((axis) => replacing(nodeIn(node, axis)!, String(to[axis])));
  }

  private describe({ node, prefab }: Written): Thing {
    const [badge] = String(nodeIn(node, 'key', 'colour', 'color', 'movement_factor')?.value ?? '');
    return thingOf(prefab ?? String(nodeIn(node, 'type')?.value), node.offset, badge);
  }

  private settingsOf({ node, prefab }: Written): Setting[] {
    const { text } = this.file;
    const extras = Object.values(EXTRAS).filter(({ users }) => users.some((user) => hasPart(prefab, user)));
    return extras.map(({ names, label, kind }) => ({
      kind,
      label,
      value: String(nodeIn(node, ...names)?.value ?? ''),
      choices: kind === 'choice' ? LOGIC_CHOICES : [],
      set(value: string) {
        const json = /^(0|-?[1-9]\d{0,8})$/.test(value) ? value : JSON.stringify(value);
        return setting(text, node, names, value === '' ? undefined : json);
      },
    }));
  }

  private writtenAt(cell: Point): Written[] {
    return this.written.filter(({ at }) => samePoint(at, cell));
  }
}
