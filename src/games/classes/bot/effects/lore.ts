import { Status } from '../../../../components/statuses.js';
import { partOf } from '../../../../engine/ecs/prefab.js';
import type { Rules } from '../../../../game/rules.js';
import type { Effect, Trigger } from '../../../../systems/effects/effect.js';

const NONE: readonly Effect[] = [];

/** What descriptions tell a player of effects and statuses, by entity type. */
export class Lore {
  constructor(
    private readonly rules: Rules,
    private readonly effects: ReadonlyMap<string, readonly Effect[]>,
  ) {}

  effectsOf(type: string, trigger: Trigger): readonly Effect[] {
    return this.effects.get(type)?.filter((effect) => effect.trigger === trigger) ?? NONE;
  }

  statusOf(type: string) {
    return partOf(this.rules.prefabs.get(type)!, Status);
  }
}

const known = new WeakMap<Rules, Lore | undefined>();

/** Nothing if the content has no effects, so that the bot spends no thought on them. */
export function loreOf(rules: Rules): Lore | undefined {
  if (!known.has(rules)) {
    const effects = new Map<string, readonly Effect[]>();
    for (const [type, prefab] of rules.prefabs) {
      const found = rules.vocabulary?.effectsOf(prefab) ?? NONE;
      if (found.length > 0) effects.set(type, found);
    }
    known.set(rules, effects.size > 0 ? new Lore(rules, effects) : undefined);
  }
  return known.get(rules);
}

/** How someone stands to the bearer of an effect. */
export interface Standing {
  readonly side: 'ally' | 'foe' | 'neither';
  readonly distance: number;
  /** Whether it is the trigger's `other`. */
  readonly isOther: boolean;
}

/** Whether an effect lands on someone who is not its bearer. Any foe in range may be the nearest. */
export function reaches({ to, within }: Effect, { side, distance, isOther }: Standing): boolean {
  if (to === 'self') return false;
  if (to === 'other') return isOther;
  return distance <= within && (to === 'all' || side === (to === 'allies' ? 'ally' : 'foe'));
}

export function isOnSelf({ to }: Effect): boolean {
  return to === 'self';
}
