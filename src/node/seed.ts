const SEED = /^\s*([+-]?)(\d*)$/;
export const LARGEST_SEED = 2 ** 32 - 1;

/** Reads a seed as C's `strtoul` would, modulo 2^32. Gives nothing for text that is no number. */
export function parseSeed(text: string): number | undefined {
  const [, sign, digits] = text.match(SEED) ?? [];
  if (digits === undefined) return undefined;
  const magnitude = BigInt(digits);
  if (magnitude >= 2n ** 64n) return LARGEST_SEED;
  return Number(BigInt.asUintN(32, sign === '-' ? -magnitude : magnitude));
}

/** `RAND_SEED` if it is set to a number. */
export function seedFromEnvironment(): number | undefined {
  const text = process.env.RAND_SEED;
  return text === undefined ? undefined : parseSeed(text);
}

export function randomSeed(): number {
  return Math.floor(Math.random() * (LARGEST_SEED + 1));
}
