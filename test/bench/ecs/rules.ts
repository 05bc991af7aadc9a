// What all libraries share of these workloads. Each component has one whole number, `value`. The usual
// doubling would soon leave only zeros for a checksum to see, so values are tripled and cut to 16 bits.

export const COUNT = 1000;
export const FRAGMENT = 100;
export const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

/** The components of each kind of entity in `simple_iter`. */
export const SIMPLE_KINDS = ['AB', 'ABC', 'ABCD', 'ABCE'].map((kind) => [...kind]);
export const SWAPS = ['AB', 'CD', 'CE'].map((pair) => [...pair]);

/** What a component starts with. Each letter has its own, so that a swap shows. */
export const startOf = (letter: string) => 2 * LETTERS.indexOf(letter) + 1;

/** Totals, one for each component, as one number. */
export const checksumOf = (totals: number[]) => totals.reduce((sum, total) => (sum * 31 + total) | 0, 0);

export const POPULATION = 100_000;
const STRIDE = 7919;

/** The ticks of `statuses`: in each, those who were poisoned in the last are cured, and as many others poisoned. */
export class Outbreak {
  cured: number[] = [];
  poisoned: number[] = [];
  private victim = 0;

  advance() {
    this.cured = this.poisoned;
    this.poisoned = [];
    for (let count = 0; count < COUNT; count++) {
      this.victim = (this.victim + STRIDE) % POPULATION;
      this.poisoned.push(this.victim);
    }
    return this;
  }
}
