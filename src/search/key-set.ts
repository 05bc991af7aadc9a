const FIRST_SLOTS = 1024;
const MOST_LOAD = 0.8;
/** Less than doubling, since the old and the new table are both in memory while the keys move over. */
const GROWTH = 1.5;

/** A set of 64-bit keys in one typed array, at 10 to 15 bytes a key. */
export class KeySet {
  size = 0;
  /** Each slot is a key's two halves. The stored low half is odd, so an empty slot is 0. */
  private halves = new Int32Array(2 * FIRST_SLOTS);

  get bytes(): number {
    return this.halves.byteLength;
  }

  has(low: number, high: number): boolean {
    return this.halves[this.find(low | 1, high)] !== 0;
  }

  /** The key must not be in the set. */
  add(low: number, high: number): void {
    if (2 * ++this.size > this.halves.length * MOST_LOAD) this.grow();
    this.put(low | 1, high);
  }

  /** The index of the key's slot, or of the empty slot where the key belongs. */
  private find(low: number, high: number): number {
    const { halves } = this;
    const { length } = halves;
    let at = (((high >>> 1) * (length / 2 ** 31)) | 0) & ~1;
    while (halves[at] !== 0 && (halves[at] !== low || halves[at + 1] !== high)) {
      at = at + 2 === length ? 0 : at + 2;
    }
    return at;
  }

  private put(low: number, high: number): void {
    const at = this.find(low, high);
    this.halves[at] = low;
    this.halves[at + 1] = high;
  }

  private grow(): void {
    const old = this.halves;
    this.halves = new Int32Array(2 * Math.ceil((old.length / 2) * GROWTH));
    for (let at = 0; at < old.length; at += 2) if (old[at] !== 0) this.put(old[at]!, old[at + 1]!);
  }
}
