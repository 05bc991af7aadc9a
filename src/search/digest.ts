const FLOAT = new Float64Array(1);
const FLOAT_HALVES = new Int32Array(FLOAT.buffer);

/** A running 64-bit hash, kept as two 32-bit halves so that no step allocates. */
export class Digest {
  low = 0;
  high = 0;

  start(low: number, high: number): this {
    this.low = low ^ 0x243f6a88;
    this.high = high ^ 0x13198a2e;
    return this;
  }

  /** Each half feeds the other, and the step can be undone, so no two hashes merge. */
  int(value: number): this {
    let low = Math.imul(this.low ^ value, 0x85ebca6b);
    low ^= low >>> 15;
    let high = Math.imul((this.high + low) | 0, 0xc2b2ae35);
    high ^= high >>> 13;
    this.low = (low + high) | 0;
    this.high = high;
    return this;
  }

  float(value: number): this {
    FLOAT[0] = value;
    return this.int(FLOAT_HALVES[0]!).int(FLOAT_HALVES[1]!);
  }

  text(value: string): this {
    for (let index = 0; index < value.length; index++) this.int(value.charCodeAt(index));
    return this.int(~value.length);
  }

  /** Spreads the last values over all bits, so that hashes can be added up and used as table indexes. */
  finish(): this {
    return this.int(0x5bd1e995).int(0x27d4eb2f);
  }
}
