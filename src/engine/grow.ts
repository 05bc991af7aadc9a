/** Enough for a small game, whose arrays then never have to grow. */
const SMALLEST = 64;
/** Up to this size an array doubles, which makes small worlds cheap to fill. */
const DOUBLES_UP_TO = 4096;

/** What an array starts as. Making a typed array is slow, and a small world has hundreds. */
export const NO_INTS = new Int32Array(0);

/** The next size for an array that must hold `index`. A large one is left at most a fifth empty. */
export function capacityFor(index: number): number {
  const powerOfTwo = 2 ** (32 - Math.clz32(index));
  if (powerOfTwo <= DOUBLES_UP_TO) return Math.max(SMALLEST, powerOfTwo);
  const step = powerOfTwo / 8;
  return index - (index % step) + step;
}

/** The array itself if it holds `index`, else a larger copy. */
export function holding(array: Int32Array, index: number): Int32Array {
  if (index < array.length) return array;
  const larger = new Int32Array(capacityFor(index));
  larger.set(array);
  return larger;
}
