import type { Entity, Row } from '../entity.js';
import type { Answers } from './archetypes.js';
import { capacityFor, NO_INTS, newInts } from './arrays.js';
import type { RowNotes } from './row-notes.js';
import { RowSet, type Run } from './row-set.js';
import type { Serials } from './serials.js';

/**
 * A query's results in one world. Rows are in order of creation, so nothing is ever sorted. A spawn
 * tells no cache: each takes in the new rows when it is next read.
 */
export class QueryCache {
  /** The rows before this one have been taken in. */
  end: Row = 0;
  /** The worklists over this query, which are told of each row that joins it. */
  readonly worklists: RowNotes[] = [];
  private readonly members = new RowSet();
  private buffer: Int32Array = NO_INTS;
  private rowList: Int32Array | undefined;
  private runList: readonly Run[] | undefined;
  private entityList: readonly Entity[] | undefined;

  constructor(
    readonly matches: Answers,
    private readonly serials: Serials,
  ) {}

  get count(): number {
    return this.members.size;
  }

  get first(): Entity {
    return this.serials.byRow[this.members.first()]!;
  }

  /** The next reading after a change overwrites these. */
  get rows(): Int32Array {
    this.rowList ??= this.listRows();
    return this.rowList;
  }

  get runs(): readonly Run[] {
    this.runList ??= this.members.runs();
    return this.runList;
  }

  /** The list is dropped, never changed, so that a loop over it is safe from its own body. */
  get entities(): readonly Entity[] {
    this.entityList ??= this.listEntities();
    return this.entityList;
  }

  /** Whether none of a list that `entities` gave has stopped matching. */
  isCurrent(entities: readonly Entity[]): boolean {
    return this.entityList === entities;
  }

  catchUp(archetypeIds: Int32Array, end: Row): void {
    const { members, matches } = this;
    const before = members.size;
    members.reserve(end);
    // Spawns come in runs of one type, so the query is asked once for each run.
    for (let start = this.end, row = start; start < end; start = row) {
      const archetypeId = archetypeIds[start]!;
      while (row < end && archetypeIds[row] === archetypeId) row++;
      if (matches[archetypeId] === 1) members.addRange(start, row);
    }
    if (members.size !== before) {
      this.dropLists();
      for (const worklist of this.worklists) worklist.noteRange(this.end, end);
    }
    this.end = end;
  }

  /** A row goes from one archetype to another. */
  move(row: Row, from: number, to: number): void {
    const joins = this.matches[to] === 1;
    if (joins === (this.matches[from] === 1)) return;
    if (joins) this.add(row);
    else this.remove(row);
  }

  remove(row: Row): void {
    if (row >= this.end) return;
    this.members.delete(row);
    this.dropLists();
  }

  /** For when the rows have been renumbered. */
  clear(): void {
    this.members.clear();
    this.end = 0;
    this.dropLists();
  }

  private add(row: Row): void {
    if (row >= this.end) return;
    this.members.add(row);
    this.dropLists();
    for (let index = 0; index < this.worklists.length; index++) this.worklists[index]!.note(row);
  }

  private dropLists(): void {
    this.rowList = undefined;
    this.runList = undefined;
    this.entityList = undefined;
  }

  private listRows(): Int32Array {
    const { members } = this;
    if (members.size > this.buffer.length) this.buffer = newInts(capacityFor(members.size - 1));
    members.listInto(this.buffer);
    return this.buffer.subarray(0, members.size);
  }

  private listEntities(): Entity[] {
    const { rows } = this;
    const { byRow } = this.serials;
    const entities = new Array<Entity>(rows.length);
    for (let index = 0; index < rows.length; index++) entities[index] = byRow[rows[index]!]!;
    return entities;
  }
}
