import { NO_ROW, type Row } from '../entity.js';
import { capacityFor, NO_INTS, withCapacity } from './arrays.js';

/** Rows that follow each other, from `start` up to but not including `end`. */
export interface Run {
  readonly start: Row;
  readonly end: Row;
}

function lowestBit(word: number): number {
  return 31 - Math.clz32(word & (0 - word));
}

/** Writes the rows of one word to `list` from `start` on, and gives the index after them. */
function listWord(word: number, firstRow: Row, list: Int32Array, start: number): number {
  const lastRow = (firstRow + 31) | 0;
  let index = start | 0;
  for (let rest = word; rest !== 0; rest &= (rest - 1) | 0) {
    list[index] = (lastRow - Math.clz32(rest & (0 - rest))) | 0;
    index = (index + 1) | 0;
  }
  return index;
}

/** A set of rows as a bit for each, 32 to a word. */
export class RowSet {
  size = 0;
  private words: Int32Array = NO_INTS;
  /** A bit for each word that is not 0, so that a search skips 1,024 absent rows at a time. */
  private summary: Int32Array = NO_INTS;
  /** The summary is all 0 before this index. */
  private firstInUse = 0;

  /** Makes room for the rows before `end`. */
  reserve(end: Row): void {
    if (end >> 5 < this.words.length) return;
    this.words = withCapacity(this.words, capacityFor(end >> 5));
    this.summary = withCapacity(this.summary, this.words.length >> 5);
  }

  /** The row must be absent. */
  add(row: Row): void {
    this.addWord(row >> 5, 1 << row, 1);
  }

  /** The rows from `start` up to `end` must be absent. */
  addRange(start: Row, end: Row): void {
    for (let row = start; row < end; ) {
      const count = Math.min(end - row, 32 - (row & 31));
      this.addWord(row >> 5, (-1 >>> (32 - count)) << row, count);
      row += count;
    }
  }

  /** Adds `count` absent rows, given as the bits of one word. */
  private addWord(index: number, bits: number, count: number): void {
    const before = this.words[index]!;
    this.words[index] = before | bits;
    this.size += count;
    if (before !== 0) return;
    this.summary[index >> 5]! |= 1 << index;
    this.firstInUse = Math.min(this.firstInUse, index >> 5);
  }

  /** The row must be present. */
  delete(row: Row): void {
    const index = row >> 5;
    const word = this.words[index]! & ~(1 << row);
    this.words[index] = word;
    this.size--;
    if (word === 0) this.summary[index >> 5]! &= ~(1 << index);
  }

  clear(): void {
    this.words.fill(0);
    this.summary.fill(0);
    this.size = 0;
  }

  first(): Row {
    if (this.size === 0) return NO_ROW;
    while (this.summary[this.firstInUse] === 0) this.firstInUse++;
    const index = (this.firstInUse << 5) + lowestBit(this.summary[this.firstInUse]!);
    return (index << 5) + lowestBit(this.words[index]!);
  }

  /** The longest runs that hold all the rows, in rising order. */
  runs(): Run[] {
    const { words, summary, size } = this;
    const runs: { start: Row; end: Row }[] = [];
    for (let group = this.firstInUse, listed = 0; listed < size; group++) {
      for (let inUse = summary[group]!; inUse !== 0; inUse &= (inUse - 1) | 0) {
        const index = (group << 5) + lowestBit(inUse);
        for (let word = words[index]!; word !== 0; ) {
          // Adding its lowest bit clears a word's lowest run, and sets the bit after it if there is one.
          const carried = (word + (word & (0 - word))) | 0;
          const start = (index << 5) + lowestBit(word);
          const end = (index << 5) + (carried === 0 ? 32 : lowestBit(carried));
          const last = runs.at(-1);
          if (last?.end === start) last.end = end;
          else runs.push({ start, end });
          listed += end - start;
          word &= carried;
        }
      }
    }
    return runs;
  }

  /** Writes the rows to the front of `list`, in rising order. */
  listInto(list: Int32Array): void {
    const { words, summary, size } = this;
    for (let group = this.firstInUse, listed = 0; listed < size; group++) {
      for (let inUse = summary[group]!; inUse !== 0; inUse &= (inUse - 1) | 0) {
        const index = (group << 5) + lowestBit(inUse);
        listed = listWord(words[index]!, index << 5, list, listed);
      }
    }
  }
}
