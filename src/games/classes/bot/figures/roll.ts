import { remembered } from 'undercroft/kit';
import { Odds } from '../../rules/dice/odds.js';
import { meanOf, merged, type Outcome, outcomesOf } from '../../rules/dice/outcomes.js';

const USUAL_ARMORS = 16;

/** A formula as one character rolls it. */
export class Roll {
  readonly mean: number;
  private readonly odds = new Map<number, Odds>();
  /** The usual case, unresisted damage against light armour, by armour value. */
  private readonly usualOdds = new Array<Odds | undefined>(USUAL_ARMORS).fill(undefined);

  constructor(private readonly outcomes: readonly Outcome[]) {
    this.mean = meanOf(outcomes);
  }

  chanceToReach(total: number): number {
    return this.outcomes.reduce((sum, { value, chance }) => (value >= total ? sum + chance : sum), 0);
  }

  /** The odds of the roll as damage, of which `percent` gets through to the armour. */
  against(armor: number, percent = 100): Odds {
    if (percent === 100 && armor >= 0 && armor < USUAL_ARMORS) {
      this.usualOdds[armor] ??= this.workOutOdds(armor, percent);
      return this.usualOdds[armor];
    }
    const key = armor * 128 + percent;
    return this.odds.get(key) ?? remembered(this.odds, key, this.workOutOdds(armor, percent));
  }

  private workOutOdds(armor: number, percent: number): Odds {
    const losses = this.outcomes.map(({ value, chance }) => {
      return { value: Math.max(0, Math.floor((value * percent) / 100) - armor), chance };
    });
    return new Odds(merged(losses));
  }
}

// Rolls are pure arithmetic, so every game in the process can share this cache.
const rolls = new Map<string, Map<number, Roll>>();

/** Stats lie within a million of 0, so this keeps each pair apart. */
const STAT_SPAN = 2 ** 22;

export function rollOf(formula: string, strength = 0, vitality = 0): Roll {
  const byStats = rolls.get(formula) ?? remembered(rolls, formula, new Map<number, Roll>());
  const key = strength * STAT_SPAN + vitality;
  const known = byStats.get(key);
  if (known) return known;
  const outcomes = outcomesOf(formula, { variable: (name) => (name === 'STR' ? strength : vitality) });
  return remembered(byStats, key, new Roll(outcomes));
}
