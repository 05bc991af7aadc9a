import type { Effect } from 'undercroft';
import { type EffectIndex, isOnSelf } from './effect-index.js';

/** In points of health: a turn lost to a stun, and a point that a status takes from a stat. */
const STUNNED_TURN = 4;
export const STAT_POINT = 0.5;
/** To vanish is as bad as this much damage. */
const LETHAL = 1000;
/** The bot does not work out an effect's `if`, and takes it to hold this often. */
const CONDITION_HOLDS = 0.5;
/** A status that lasts longer than this outlasts any fight. */
const LONGEST_VIEW = 10;

/** What the formulas and conditions of an effect read from its bearer. */
export interface Bearer {
  readonly healthShare: number;
  /** What a formula comes to on average, if `percent` of it counts. */
  meanOf(formula: string, percent: number): number;
}

export interface ImpactOptions {
  readonly amount?: number;
  /** How much of a damage type gets through to the target. */
  readonly percentOf?: (type: string) => number;
}

/** What some effects do to one target on average, for a bot to weigh. */
export class Impact {
  damage = 0;
  healing = 0;
  /** The health that the target's new statuses take in each turn. Negative if they heal. */
  drain = 0;
  /** The health that those statuses take until they wear off. */
  lingering = 0;
  stunChance = 0;
  stunTurns = 0;
  /** The points that the target's stats lose. Negative if they gain. */
  weakening = 0;

  constructor(
    private readonly effectIndex: EffectIndex,
    effects: readonly Effect[],
    private readonly bearer: Bearer,
    private readonly options: ImpactOptions = {},
  ) {
    for (const effect of effects) this.add(effect, likelihoodOf(effect, bearer));
  }

  /** What is still to be suffered afterwards, in points of health. */
  get aftermath(): number {
    return this.lingering + STUNNED_TURN * this.stunTurns + STAT_POINT * this.weakening;
  }

  /** The whole impact, in points of health. Negative if the target is better off. */
  get toll(): number {
    return this.damage - this.healing + this.aftermath;
  }

  /** Counts in a status that will last so many turns. */
  addStatus(type: string, turnsLeft: number, chance = 1): void {
    const status = this.effectIndex.statusOf(type);
    if (!status) return;
    const turns = Math.min(turnsLeft, LONGEST_VIEW);
    // A status that applies statuses is followed no further, since it may apply itself.
    const ticks = this.effectIndex
      .effectsOf(type, 'turn')
      .filter((tick) => isOnSelf(tick) && tick.verb !== 'apply');
    const tick = new Impact(this.effectIndex, ticks, this.bearer, { ...this.options, amount: 0 });
    const drain = chance * (tick.damage - tick.healing);
    this.drain += drain;
    this.lingering += drain * turns;
    for (const points of Object.values(status.adds)) this.weakening -= chance * points;
    if (!status.skipsTurn) return;
    this.stunChance += (1 - this.stunChance) * chance;
    this.stunTurns += chance * turns;
  }

  private add({ verb, value, written }: Effect, chance: number): void {
    if (verb === 'damage') {
      const percent = this.options.percentOf?.(String(written.type ?? '')) ?? 100;
      this.damage += chance * this.meanOf(value, percent);
    }
    if (verb === 'heal') this.healing += chance * this.meanOf(value, 100);
    if (verb === 'vanish' && value) this.damage += chance * LETHAL;
    if (verb === 'apply')
      this.addStatus(String(value), this.effectIndex.statusOf(String(value))?.turns ?? 0, chance);
  }

  private meanOf(formula: unknown, percent: number): number {
    const text = String(formula).replaceAll('AMOUNT', String(Math.round(this.options.amount ?? 0)));
    return this.bearer.meanOf(text, percent);
  }
}

/** An effect that waits for its bearer to be wounded counts in part, if a fight may bring that about. */
export function likelihoodOf(effect: Effect, { healthShare }: Bearer): number {
  const { trigger, healthAtMost, condition, cooldown } = effect;
  const chance =
    (effect.chance * (condition === undefined ? 1 : CONDITION_HOLDS)) /
    (trigger === 'use' ? 1 : cooldown + 1);
  if (trigger === 'death' || healthShare <= healthAtMost) return chance;
  return trigger === 'hurt' ? chance * healthAtMost : 0;
}
