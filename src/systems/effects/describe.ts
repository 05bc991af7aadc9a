import { KeepsDistance } from '../../components/behaviours.js';
import { Item } from '../../components/index.js';
import { Status } from '../../components/statuses.js';
import { describeValue } from '../../content/describe.js';
import type { ContentSchema } from '../../content/schema.js';
import { type Prefab, partOf } from '../../engine/ecs/prefab.js';
import { capitalised, plural } from '../../text/words.js';
import { prefabName } from '../names.js';
import type { Effect, Trigger } from './effect.js';
import { vocabularyOf } from './schema.js';

/** The part of a game's rules that its effects are read from. */
export interface TypeBook {
  readonly schema: ContentSchema;
  readonly prefabs: ReadonlyMap<string, Prefab>;
}

const OCCASIONS: Readonly<Record<Trigger, string>> = {
  hit: 'on a hit',
  hurt: 'when hurt',
  death: 'at death',
  turn: 'each turn',
  use: 'when used',
  touch: 'when touched',
};

const OTHERS: Readonly<Record<Trigger, string>> = {
  hit: 'the victim',
  hurt: 'the attacker',
  death: 'the killer',
  turn: 'nobody',
  use: 'nobody',
  touch: 'whoever touches it',
};

/** All the effects of an entity type, with their defaults filled in. */
export function effectsOf({ schema, prefabs }: TypeBook, type: string): Effect[] {
  const prefab = prefabs.get(type);
  return (prefab && vocabularyOf(schema)?.effectsOf(prefab)) ?? [];
}

/** How an item is aimed, or `undefined` if it needs no aim. `radius` is 0 for one cell. */
export function aimOf(rules: TypeBook, type: string): { range: number; radius: number } | undefined {
  const aimed = effectsOf(rules, type).filter(({ to, around }) => to === 'target' || around === 'target');
  if (aimed.length === 0) return undefined;
  return {
    range: Math.max(...aimed.map(({ to, within }) => (to === 'target' ? within : Infinity))),
    radius: Math.max(...aimed.map(({ to, within }) => (to === 'target' ? 0 : within))),
  };
}

/** Describes each effect of an entity type in a line, such as `On a hit, 50%: poisons for 3 turns`. */
export function describeEffects(rules: TypeBook, type: string): string[] {
  return phrasesOf(rules, type, true).map(capitalised);
}

function phrasesOf(rules: TypeBook, type: string, hasDetails: boolean): string[] {
  const prefab = rules.prefabs.get(type);
  if (!prefab) return [];
  const status = partOf(prefab, Status);
  const distance = partOf(prefab, KeepsDistance)?.fields;
  const bonuses = Object.entries(status?.adds ?? {});
  return [
    ...(status?.skipsTurn ? ['cannot act'] : []),
    ...bonuses.map(([stat, bonus]) => `${bonus < 0 ? '' : '+'}${bonus} ${stat}`),
    ...effectsOf(rules, type).flatMap((effect) => phraseOf(rules, prefab, effect, hasDetails) || []),
    ...(distance ? [`keeps ${plural(distance, 'step')} away`] : []),
  ];
}

function phraseOf(rules: TypeBook, prefab: Prefab, effect: Effect, hasDetails: boolean): string {
  const { prefabs } = rules;
  const whom = whomOf(prefab, effect);
  const nameOf = (type: string) => (prefabs.has(type) ? prefabName(prefabs.get(type)!) : type);
  // One level only, since statuses may give each other.
  const detailsOf = (status: string) => {
    const details = hasDetails ? phrasesOf(rules, status, false) : [];
    return details.length > 0 ? ` (${details.join('; ')})` : '';
  };
  const verb = vocabularyOf(rules.schema)!.verbs.get(effect.verb)!;
  const action =
    verb.describe?.(effect.value, { effect, whom, nameOf, prefabs, detailsOf }) ??
    `${effect.verb} ${describeValue(effect.value)} on ${whom}`;
  const conditions = [
    OCCASIONS[effect.trigger],
    effect.healthAtMost < 1 ? `at ${percent(effect.healthAtMost)} health or less` : [],
    effect.chance < 1 ? percent(effect.chance) : [],
  ];
  return (
    action && `${conditions.flat().join(', ')}: ${String(action).replace(/\bAMOUNT\b/g, 'the health lost')}`
  );
}

function whomOf(prefab: Prefab, { trigger, to, within, around }: Effect): string {
  if (to === 'other') return OTHERS[trigger];
  if (to === 'target') return 'the target';
  if (to === 'self') {
    if (trigger === 'use') return 'the user';
    return partOf(prefab, Status) || partOf(prefab, Item) ? 'the bearer' : 'itself';
  }
  const group = { allies: 'allies', foes: 'foes', all: 'everyone', nearest: 'the nearest foe' }[to];
  return `${group} within ${within}${around === 'target' ? ' of the target' : ''}`;
}

function percent(share: number): string {
  return `${Number((share * 100).toPrecision(3))}%`;
}
