/** Enough for a small game, whose arrays then never have to grow. */
const SMALLEST = 64;

/** What an array starts as. Making a typed array is slow, and a small world has hundreds. */
export const NO_INTS = new Int32Array(0);

/** Up to 1,024 elements an array grows fourfold, since making a new one costs far more than the spare memory. */
const SHORT_BITS = 10;

/** The next size for an array that must hold `index`: always a power of two. */
export function capacityFor(index: number): number {
  const bits = 32 - Math.clz32(index);
  return Math.max(SMALLEST, 1 << (bits < SHORT_BITS ? bits + (bits & 1) : bits));
}

/** The array itself if it is long enough, else a longer copy. */
export function withCapacity(array: Int32Array, capacity: number): Int32Array {
  if (capacity <= array.length) return array;
  const larger = newInts(capacity);
  if (array.length > 0) larger.set(array);
  return larger;
}

/** Fills any gap before `index`, since an array with wide gaps falls back to a hash table. */
export function putAt<T>(list: (T | undefined)[], index: number, value: T): T {
  while (list.length < index) list.push(undefined);
  list[index] = value;
  return value;
}

/** How many of the rising `survivors` an array of this length has a place for. */
export function survivorsWithin(survivors: Int32Array, length: number): number {
  let low = 0;
  let high = survivors.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (survivors[middle]! < length) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Moves the surviving rows to the front, in order, and zeroes the rest. */
export function closeUpInts(array: Int32Array, survivors: Int32Array): void {
  const count = survivorsWithin(survivors, array.length);
  for (let row = 0; row < count; row++) array[row] = array[survivors[row]!]!;
  array.fill(0, count);
}

const INT_BYTES = Int32Array.BYTES_PER_ELEMENT;
const FLOAT_BYTES = Float64Array.BYTES_PER_ELEMENT;
const SLAB_BYTES = 32_768;
const MOST_BYTES_ON_SLAB = 4096;
let slab = new ArrayBuffer(SLAB_BYTES);
let slabUsed = 0;

/** Short arrays share a buffer, since getting one for each is most of what a small world costs. */
function offsetOnSlab(bytes: number): number {
  if (slabUsed + bytes > SLAB_BYTES) {
    slab = new ArrayBuffer(SLAB_BYTES);
    slabUsed = 0;
  }
  const offset = slabUsed;
  slabUsed += Math.ceil(bytes / FLOAT_BYTES) * FLOAT_BYTES;
  return offset;
}

export function newInts(length: number): Int32Array {
  if (length * INT_BYTES > MOST_BYTES_ON_SLAB) return new Int32Array(length);
  const offset = offsetOnSlab(length * INT_BYTES);
  return new Int32Array(slab, offset, length);
}

export function newFloats(length: number): Float64Array {
  if (length * FLOAT_BYTES > MOST_BYTES_ON_SLAB) return new Float64Array(length);
  const offset = offsetOnSlab(length * FLOAT_BYTES);
  return new Float64Array(slab, offset, length);
}

export function newBytes(length: number): Uint8Array {
  if (length > MOST_BYTES_ON_SLAB) return new Uint8Array(length);
  const offset = offsetOnSlab(length);
  return new Uint8Array(slab, offset, length);
}
