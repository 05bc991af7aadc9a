import type { Random, RandomMark } from '../../engine/random.js';

/** Gives chosen results for the next draws, and then goes on with the game's own generator. */
export class RiggedRandom implements Random {
  private usedCount = 0;

  constructor(
    readonly honest: Random,
    private readonly results: readonly number[],
  ) {}

  draw(sides: number): number {
    const result = this.results[this.usedCount];
    if (result === undefined) return this.honest.draw(sides);
    if (result > sides)
      throw new Error(`the next die has ${sides} sides, so it cannot be rigged to show ${result}`);
    this.usedCount++;
    return result;
  }

  next(): number {
    return this.honest.next();
  }

  state(): readonly number[] {
    return this.honest.state();
  }

  mark(): RandomMark {
    return [this.honest.mark(), this.usedCount];
  }

  rewind(mark: RandomMark): void {
    const [honestMark, usedCount] = mark as [RandomMark, number];
    this.honest.rewind(honestMark);
    this.usedCount = usedCount;
  }
}
