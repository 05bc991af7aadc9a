import { LIMITS } from '../../../content/limits.js';
import type { Problems } from '../../../content/problems.js';
import { positionOf, type SourceFile } from '../../../content/source.js';
import { partOf } from '../../../engine/ecs/prefab.js';
import type { Rules } from '../../../game/rules.js';
import { parse } from '../../../generated/dungeon.js';
import { catalogOf } from '../catalog.js';
import { Door } from '../components/index.js';
import { checkLayout, type Draft } from './check-layout.js';
import { type Dungeon, entrancesOf, type Placement, type RoomPlan } from './dungeon.js';
import { LARGEST_NUMBER, PlacementReader } from './read-placement.js';
import { type EntityNode, type MistakeNode, type NumberToken, parseLines, type RoomNode } from './syntax.js';

/** Reads a dungeon file, and reports all that is wrong with it. Gives nothing if there is an error. */
export function readDungeon(file: SourceFile, rules: Rules, problems: Problems): Dungeon | undefined {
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
    const placements: Placement[] = [];
    const fields = new Map<number, EntityNode>();
    const enemies = new Set<string>();
    let isWhole = true;
    for (const node of room.entities) {
      if (node.kind === 'mistake') this.error(node.at, node.message);
      const placement = node.kind === 'entity' ? this.placements.read(node) : undefined;
      const isPlaced = node.kind === 'entity' && hasGoodSize && this.checkField(node, room, fields);
      const lacksTarget = placement?.leadsTo === undefined && placement && partOf(placement.prefab, Door);
      if (!placement || lacksTarget) isWhole = false;
      if (!placement || node.kind !== 'entity') continue;
      // A misplaced entity still counts as a door or a boss, but takes up no field.
      placements.push(isPlaced ? placement : { ...placement, x: -1 });
      if (placement.enemyId !== undefined) this.checkEnemyId(node, placement.enemyId, enemies);
    }
    return { placements, isWhole };
  }

  private checkField(node: EntityNode, room: RoomNode, fields: Map<number, EntityNode>): boolean {
    const { row, column } = node;
    const isRowInside = row.value >= 1 && row.value <= room.height.value;
    if (!isRowInside || column.value < 1 || column.value > room.width.value) {
      const extent = `rows go from 1 to ${room.height.value} and columns from 1 to ${room.width.value}`;
      this.error(
        isRowInside ? column.at : row.at,
        `${row.value},${column.value} is outside the room: ${extent}`,
      );
      return false;
    }
    const cell = row.value * room.width.value + column.value;
    const occupant = fields.get(cell);
    if (occupant) {
      this.error(row.at, `field ${row.value},${column.value} is already taken by ${occupant.letter.text}`);
    } else fields.set(cell, node);
    return !occupant;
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
