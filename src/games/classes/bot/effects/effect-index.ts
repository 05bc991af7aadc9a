import { type Effect, effectsOf, partOf, type Trigger, type TypeBook } from 'undercroft';
import { memoised, Status } from 'undercroft/kit';

const NONE: readonly Effect[] = [];

/** What descriptions tell a player of effects and statuses, by entity type. */
export class EffectIndex {
  constructor(
    private readonly rules: TypeBook,
    private readonly effects: ReadonlyMap<string, readonly Effect[]>,
  ) {}

  effectsOf(type: string, trigger: Trigger): readonly Effect[] {
    const effects = this.effects.get(type) ?? NONE;
    return effects.length > 0 ? effects.filter((effect) => effect.trigger === trigger) : NONE;
  }

  statusOf(type: string) {
    return partOf(this.rules.prefabs.get(type)!, Status);
  }
}

/** There is no index if the content has no effects, so that the bot spends no time on effects. */
export const effectIndexOf = memoised((rules: TypeBook): EffectIndex | undefined => {
  const effects = new Map([...rules.prefabs.keys()].map((type) => [type, effectsOf(rules, type)]));
  return [...effects.values()].some(({ length }) => length > 0) ? new EffectIndex(rules, effects) : undefined;
});

/** How a creature is related to the bearer of an effect. */
export interface Relation {
  readonly side: 'ally' | 'foe' | 'neither';
  readonly distance: number;
  /** Whether the creature is the trigger's `other`. */
  readonly isOther: boolean;
}

/** Whether an effect lands on someone who is not its bearer. Any foe in range may be the nearest. */
export function reaches({ to, within }: Effect, { side, distance, isOther }: Relation): boolean {
  if (to === 'self') return false;
  if (to === 'other') return isOther;
  if (to === 'everything') return true;
  return distance <= within && (to === 'all' || side === (to === 'allies' ? 'ally' : 'foe'));
}

export function isOnSelf({ to }: Effect): boolean {
  return to === 'self';
}
