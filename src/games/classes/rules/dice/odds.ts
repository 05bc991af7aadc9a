import { remembered } from 'undercroft/kit';
import { meanOf, merged, type Outcome } from './outcomes.js';

/** Up to this much health, fights are worked out hit by hit; beyond it, averages are close enough. */
const EXACT_HEALTH = 64;

/** What one kind of blow takes from one kind of target. */
export class Odds {
  readonly mean: number;
  readonly meanSquare: number;
  readonly most: number;
  readonly chanceToWound: number;
  private readonly extended = new Map<number, Odds>();
  /** The hits needed by health, filled in as they are asked for. */
  private readonly hitsNeeded = [0];
  /** The chances of survival by number of hits, and then by health. */
  private readonly survivals: number[][] = [];

  constructor(private readonly losses: readonly Outcome[]) {
    this.mean = meanOf(losses);
    this.meanSquare = losses.reduce((sum, { value, chance }) => sum + value * value * chance, 0);
    this.most = losses.at(-1)!.value;
    this.chanceToWound = losses[0]!.value === 0 ? 1 - losses[0]!.chance : 1;
  }

  /** The odds with `mean` more damage on average, whenever the blow wounds. */
  withExtra(mean: number): Odds {
    if (mean === 0) return this;
    const known = this.extended.get(mean);
    if (known) return known;
    const whole = Math.floor(mean);
    const extras = [
      { value: whole, chance: 1 - (mean - whole) },
      { value: whole + 1, chance: mean - whole },
    ].filter(({ chance }) => chance > 0);
    const losses = this.losses.flatMap((loss) =>
      extras.map((extra) => ({
        value: loss.value > 0 ? Math.max(0, loss.value + extra.value) : 0,
        chance: loss.chance * extra.chance,
      })),
    );
    return remembered(this.extended, mean, new Odds(merged(losses)));
  }

  /** How many hits it takes on average to fell a target. */
  hitsToFell(health: number): number {
    if (this.most === 0) return Infinity;
    if (health > EXACT_HEALTH) return this.hitsToFell(EXACT_HEALTH) + (health - EXACT_HEALTH) / this.mean;
    const { hitsNeeded } = this;
    for (let left = hitsNeeded.length; left < health + 1; left++) {
      let hits = 1;
      let chanceToWound = 0;
      for (const { value, chance } of this.losses) {
        if (value === 0) continue;
        chanceToWound += chance;
        hits += chance * hitsNeeded[Math.max(0, left - value)]!;
      }
      hitsNeeded.push(hits / chanceToWound);
    }
    return hitsNeeded[Math.ceil(health)]!;
  }

  /** The chance that a target still stands after so many hits. */
  survival(health: number, hits: number): number {
    if (health <= 0) return 0;
    if (health > hits * this.most) return 1;
    if (health > EXACT_HEALTH) return health > hits * this.mean ? 1 : 0;
    this.survivals[hits] ??= new Array<number>(EXACT_HEALTH + 1).fill(-1);
    const known = this.survivals[hits];
    const whole = Math.ceil(health);
    if (known[whole]! < 0) known[whole] = this.workOutSurvival(whole, hits);
    return known[whole]!;
  }

  private workOutSurvival(health: number, hits: number): number {
    return this.losses.reduce(
      (sum, { value, chance }) => sum + chance * this.survival(health - value, hits - 1),
      0,
    );
  }
}
