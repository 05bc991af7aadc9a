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
  const larger = new Int32Array(capacityFor(index));
  larger.set(array);
  return larger;
}
