import type { Random, RandomSource } from '../../../engine/random.js';

class MicrosoftRandom implements Random {
  constructor(private seed: number) {}

  next(): number {
    this.seed = (Math.imul(this.seed, 214_013) + 2_531_011) >>> 0;
    return (this.seed >>> 16) & 0x7fff;
  }

  // The remainder is slightly uneven, but it is the draw that recordings of C programs rest on.
  draw(sides: number): number {
    if (!Number.isInteger(sides) || sides < 1) throw new Error(`cannot draw from 1 to ${sides}`);
    return (this.next() % sides) + 1;
  }

  state(): readonly number[] {
    return [this.seed];
  }
}

/** `rand()` of Microsoft's C library. */
export const microsoftRand: RandomSource = {
  seeded: (seed) => new MicrosoftRandom(seed >>> 0),
  resumed([seed, ...surplus]) {
    if (seed === undefined || surplus.length > 0) throw new Error('the random state must be one number');
    return new MicrosoftRandom(seed >>> 0);
  },
};
