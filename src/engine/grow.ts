/** Enough for a small game, whose arrays then never have to grow. */
const SMALLEST = 64;

/** What an array starts as. Making a typed array is slow, and a small world has hundreds. */
export const NO_INTS = new Int32Array(0);

/** The next size for an array that must hold `index`. */
export function capacityFor(index: number): number {
  return Math.max(SMALLEST, 2 ** (32 - Math.clz32(index)));
}

/** The array itself if it holds `index`, else a larger copy. */
export function holding(array: Int32Array, index: number): Int32Array {
  if (index < array.length) return array;
  const larger = newInts(capacityFor(index));
  larger.set(array);
  return larger;
}

const SLAB_LENGTH = 4096;
const LONGEST_ON_SLAB = 128;
let slab = new ArrayBuffer(0);
let slabUsed = SLAB_LENGTH;

/** Zeroes. Short arrays share a buffer, since getting one for each is most of what a small world costs. */
export function newInts(length: number): Int32Array {
  if (length > LONGEST_ON_SLAB) return new Int32Array(length);
  if (slabUsed + length >= SLAB_LENGTH) {
    slab = new ArrayBuffer(SLAB_LENGTH * Int32Array.BYTES_PER_ELEMENT);
    slabUsed = 0;
  }
  const ints = new Int32Array(slab, slabUsed * Int32Array.BYTES_PER_ELEMENT, length);
  slabUsed += length;
  return ints;
}
