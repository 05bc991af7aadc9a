export const FNV_OFFSET = 0x811c9dc5 | 0;
const FNV_PRIME = 0x01000193;

/** Takes a text into an FNV-1a hash. */
export function mix(hash: number, text: string): number {
  let mixed = hash;
  for (let index = 0; index < text.length; index++) {
    mixed = Math.imul(mixed ^ text.charCodeAt(index), FNV_PRIME);
  }
  return mixed;
}

export function toHex(hash: number): string {
  return (hash >>> 0).toString(16).padStart(8, '0');
}

const MOST_SHORTCUTS = 256;

/**
 * A stretch of text that can be mixed into many hashes without being read again. XOR with a character
 * touches only the low bits of a hash, and no higher bit ever affects them. So a stretch of n characters
 * takes a hash h to `h * prime ** n + c`, where c depends on those low bits alone.
 */
export class Stretch {
  /** The c for each value of the low bits that has been met. */
  private readonly addends = new Map<number, number>();
  private readonly factor: number;
  private readonly lowBits: number;

  constructor(private readonly text: string) {
    let factor = 1;
    let charBits = 0;
    for (let index = 0; index < text.length; index++) {
      factor = Math.imul(factor, FNV_PRIME);
      charBits |= text.charCodeAt(index);
    }
    this.factor = factor;
    this.lowBits = 2 ** (32 - Math.clz32(charBits)) - 1;
  }

  /** The same as `mix(hash, text)`. */
  mixInto(hash: number): number {
    const { addends } = this;
    const scaled = Math.imul(hash, this.factor);
    const addend = addends.get(hash & this.lowBits);
    if (addend !== undefined) return (scaled + addend) | 0;
    const mixed = mix(hash, this.text);
    if (addends.size < MOST_SHORTCUTS) addends.set(hash & this.lowBits, (mixed - scaled) | 0);
    return mixed;
  }
}
