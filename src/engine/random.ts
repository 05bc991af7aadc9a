import { mersenne, mersenneFromState } from 'pure-rand/generator/mersenne';

/** A position in a generator's stream, which only that generator can return to. */
export type RandomMark = object | number;

/** A seeded stream of numbers whose whole state can be saved. */
export interface Random {
  /** The generator's next raw output. */
  next(): number;
  /** A whole number from 1 to `sides`. */
  draw(sides: number): number;
  state(): readonly number[];
  /** The present position, at next to no cost. The mark stays the same value until a number is drawn. */
  mark(): RandomMark;
  /** Returns to a position that `mark` gave. */
  rewind(mark: RandomMark): void;
}

/** A kind of random generator, which can be started from a seed or resumed from a saved state. */
export interface RandomSource {
  seeded(seed: number): Random;
  resumed(state: readonly number[]): Random;
}

const OUTPUTS = 2 ** 32;

type Twister = ReturnType<typeof mersenne>;

class MersenneRandom implements Random {
  /** Whether `generator` is a mark, and so must be copied before it moves on. */
  private isMarked = false;

  constructor(private generator: Twister) {}

  next(): number {
    if (this.isMarked) {
      this.generator = this.generator.clone();
      this.isMarked = false;
    }
    return this.generator.next() >>> 0;
  }

  // Lemire's method, which is what std::uniform_int_distribution uses in libstdc++.
  draw(sides: number): number {
    if (!Number.isInteger(sides) || sides < 1 || sides > OUTPUTS) {
      throw new Error(`cannot draw from 1 to ${sides}`);
    }
    for (;;) {
      const product = this.next() * sides;
      const remainder = product >>> 0;
      if (remainder >= sides || remainder >= OUTPUTS % sides) return Math.floor(product / OUTPUTS) + 1;
    }
  }

  state(): readonly number[] {
    return this.generator.getState();
  }

  mark(): RandomMark {
    this.isMarked = true;
    return this.generator;
  }

  rewind(mark: RandomMark): void {
    this.generator = mark as Twister;
    this.isMarked = true;
  }
}

/** The 32-bit MT19937, equal to C++'s `std::mt19937`. */
export const mersenneTwister: RandomSource = {
  seeded: (seed) => new MersenneRandom(mersenne(seed)),
  resumed: (state) => new MersenneRandom(mersenneFromState(state)),
};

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

  mark(): RandomMark {
    return this.seed;
  }

  rewind(mark: RandomMark): void {
    this.seed = mark as number;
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

/** The total of `count` dice, a draw for each. */
export function rollDice(random: Random, count: number, sides: number): number {
  let total = 0;
  for (let die = 0; die < count; die++) total += random.draw(sides);
  return total;
}

/** Draws one of the choices. It takes a draw even when there is only one choice. */
export function pick<T>(random: Random, choices: readonly T[]): T {
  if (choices.length === 0) throw new Error('cannot pick from an empty list');
  return choices[random.draw(choices.length) - 1] as T;
}

const CHANCE_STEPS = 1_000_000;

/** Gives `true` with the given probability, from 0 to 1. */
export function chance(random: Random, probability: number): boolean {
  return random.draw(CHANCE_STEPS) <= probability * CHANCE_STEPS;
}
