import { type Problems, partOf, type Rules, type SourceFile } from 'undercroft';
import { checkCount, checkLines, formatCount, LIMITS, positionOf } from 'undercroft/kit';
import { parse } from '../generated/dungeon.js';
import { Door } from '../rules/components/index.js';
import { catalogOf } from '../rules/content/catalog.js';
import { checkLayout, type Draft } from './check-layout.js';
import { type Dungeon, entrancesOf, type Placement, type RoomPlan } from './dungeon.js';
import { LARGEST_NUMBER, PlacementReader } from './read-placement.js';
import { type EntityNode, type MistakeNode, type NumberToken, parseLines, type RoomNode } from './syntax.js';

/** What stands between two separators, or the separators alone where an entity should be. */
const VALUES = {
  pattern: /[^,:;\n]+|(?<=;)[,:]/g,
  most: LIMITS.values,
  message: `the file has more than the limit of ${formatCount(LIMITS.values)} values`,
};

/** Reads a dungeon file, and reports all that is wrong with it. Gives nothing if there is an error. */
export function readDungeon(file: SourceFile, rules: Rules, problems: Problems): Dungeon | undefined {
  if (!checkLines(file, LIMITS.roomLineBytes, problems) || !checkCount(file, VALUES, problems))
    return undefined;
  const lines = parseLines<RoomNode>(file, 'DUNGEON', parse, problems);
  if (!lines) return undefined;
  const reader = new RoomReader(file, rules, problems);
  for (const line of lines) reader.read(line);
  const dungeon = checkLayout(reader, file, rules, problems);
  return problems.count(file, 'error') === 0 ? dungeon : undefined;
}

class RoomReader implements Draft {
  readonly rooms = new Map<number, RoomPlan>();
  readonly doubtfulRooms = new Set<number>();
  hasNamelessRoom = false;
  private readonly placements: PlacementReader;

  constructor(
    private readonly file: SourceFile,
    rules: Rules,
    private readonly problems: Problems,
  ) {
    this.placements = new PlacementReader(file, catalogOf(rules), problems);
  }

  read(node: RoomNode | MistakeNode): void {
    if (node.kind === 'mistake') {
      this.error(node.at, node.message);
      if (node.id) this.doubtfulRooms.add(node.id.value);
      else this.hasNamelessRoom = true;
      return;
    }
    const id = node.id.value;
    const hasGoodId = this.checkId(node.id);
    const hasGoodSize = this.checkSize(node);
    const { placements, isWhole } = this.readEntities(node, hasGoodSize);
    if (!hasGoodId) return;
    if (!isWhole) this.doubtfulRooms.add(id);
    this.rooms.set(id, {
      id,
      width: hasGoodSize ? node.width.value : LIMITS.mapSide,
      height: hasGoodSize ? node.height.value : LIMITS.mapSide,
      at: { file: this.file, offset: node.id.at },
      placements,
      entrances: entrancesOf(placements),
    });
  }

  private checkId({ value, at }: NumberToken): boolean {
    const twin = this.rooms.get(value);
    const isInRange = value >= 1 && value <= LARGEST_NUMBER;
    if (twin) this.error(at, `room ${value} is already on line ${positionOf(twin.at).line}`);
    if (!isInRange) this.error(at, `a room's number must be from 1 to ${LARGEST_NUMBER}`);
    // The author may have meant any other number, so a room that seems to be missing may be this one.
    if (twin || !isInRange) this.hasNamelessRoom = true;
    return !twin && isInRange;
  }

  private checkSize({ width, height }: RoomNode): boolean {
    const side = [width, height].find(({ value }) => value < 1 || value > LIMITS.mapSide);
    const limit = `${LIMITS.mapSide} x ${LIMITS.mapSide}`;
    if (side) this.error(side.at, `a room's size must be from 1 x 1 up to the limit of ${limit} fields`);
    return !side;
  }

  /** `isWhole` is false if a door or a boss may have been lost to a mistake. */
  private readEntities(room: RoomNode, hasGoodSize: boolean): { placements: Placement[]; isWhole: boolean } {
    const placements = new Map<EntityNode, Placement>();
    const occupants = new Map<number, EntityNode>();
    let isWhole = true;
    for (const node of room.entities) {
      if (node.kind === 'mistake') {
        this.error(node.at, node.message);
        isWhole = false;
        continue;
      }
      const placement = this.placements.read(node);
      const isInside = hasGoodSize && this.checkInside(node, room);
      if (!placement || (placement.leadsTo === undefined && partOf(placement.prefab, Door))) isWhole = false;
      if (!placement) continue;
      // A misplaced entity still counts as a door or a boss, but takes up no cell.
      placements.set(node, isInside ? placement : { ...placement, x: -1 });
      const displaced = isInside && this.occupy(node, room, occupants);
      if (displaced) placements.delete(displaced);
    }
    const enemies = new Set<string>();
    for (const [node, { enemyId }] of placements) {
      if (enemyId !== undefined) this.checkEnemyId(node, enemyId, enemies);
    }
    return { placements: [...placements.values()], isWhole };
  }

  private checkInside({ row, column }: EntityNode, room: RoomNode): boolean {
    const isRowInside = row.value >= 1 && row.value <= room.height.value;
    if (isRowInside && column.value >= 1 && column.value <= room.width.value) return true;
    const extent = `rows go from 1 to ${room.height.value} and columns from 1 to ${room.width.value}`;
    this.error(
      isRowInside ? column.at : row.at,
      `${row.value},${column.value} is outside the room: ${extent}`,
    );
    return false;
  }

  /** The later of two entities on a cell gets the cell. Returns the earlier entity, if there is any. */
  private occupy(
    node: EntityNode,
    room: RoomNode,
    occupants: Map<number, EntityNode>,
  ): EntityNode | undefined {
    const { letter, row, column } = node;
    const cell = row.value * room.width.value + column.value;
    const earlier = occupants.get(cell);
    occupants.set(cell, node);
    if (earlier) {
      const clash = `field ${row.value},${column.value} is already taken by ${earlier.letter.text}`;
      this.problems.warning({ file: this.file, offset: row.at }, `${clash}; this ${letter.text} replaces it`);
    }
    return earlier;
  }

  private checkEnemyId({ letter, parameters }: EntityNode, id: number, enemies: Set<string>): void {
    const label = letter.text.toUpperCase() + id;
    if (enemies.has(label)) this.error(parameters[0]!.at, `there is already an enemy ${label} in this room`);
    enemies.add(label);
  }

  private error(offset: number, message: string): void {
    this.problems.error({ file: this.file, offset }, message);
  }
}
