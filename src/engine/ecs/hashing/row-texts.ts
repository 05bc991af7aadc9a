import type { Row } from '../entity.js';
import { putAt } from '../storage/arrays.js';
import { mix, Stretch } from './fnv.js';

const BLOCK_BITS = 6;

interface Block {
  readonly texts: string[];
  /** Whether a text has changed since the block was last hashed. */
  hasChanged: boolean;
  /** Made only once the block has stayed the same, since a block that keeps changing would never reuse it. */
  stretch: Stretch | undefined;
}

/** A text for each row, hashed in the order of the rows. A block of unchanged rows is not read again. */
export class RowTexts {
  /** How many rows have a text. */
  count = 0;
  private readonly blocks: (Block | undefined)[] = [];

  /** An empty text removes the row. */
  set(row: Row, text: string): void {
    const block = this.blocks[row >> BLOCK_BITS] ?? putAt(this.blocks, row >> BLOCK_BITS, newBlock());
    const index = row & ((1 << BLOCK_BITS) - 1);
    const before = block.texts[index]!;
    if (before === text) return;
    this.count += Number(before === '') - Number(text === '');
    block.texts[index] = text;
    block.hasChanged = true;
    block.stretch = undefined;
  }

  mixInto(start: number): number {
    let hash = start;
    for (const block of this.blocks) {
      if (!block) continue;
      if (block.hasChanged) {
        for (const text of block.texts) hash = mix(hash, text);
        block.hasChanged = false;
      } else {
        block.stretch ??= new Stretch(block.texts.join(''));
        hash = block.stretch.mixInto(hash);
      }
    }
    return hash;
  }
}

function newBlock(): Block {
  return { texts: new Array<string>(1 << BLOCK_BITS).fill(''), hasChanged: true, stretch: undefined };
}
