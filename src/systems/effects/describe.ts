import { KeepsDistance } from '../../components/behaviours.js';
import { Item } from '../../components/index.js';
import { Status } from '../../components/statuses.js';
import { describeValue } from '../../content/describe.js';
import type { ContentSchema } from '../../content/schema.js';
import { type Prefab, partOf } from '../../engine/ecs/prefab.js';
import { capitalised, percent, plural } from '../../text/words.js';
import { prefabName } from '../names.js';
import type { Effect, Trigger } from './effect.js';
import { formulaInWords } from './formula-words.js';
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
  incoming: 'when about to be hurt',
  bump: 'when bumped',
  leave: 'when stepped off',
  expire: 'when it wears off',
};

const OTHERS: Readonly<Record<Trigger, string>> = {
  hit: 'the victim',
  hurt: 'the attacker',
  death: 'the killer',
  turn: 'nobody',
  use: 'nobody',
  touch: 'whoever touches it',
  incoming: 'the attacker',
  bump: 'whoever bumps it',
  leave: 'whoever leaves it',
  expire: 'nobody',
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

/** The formula of a weapon's damage as a player reads it. */
export function describeDamage({ schema, prefabs }: TypeBook, formula: string): string {
  const subjects = { self: 'the wielder', other: 'the victim', target: 'the victim' };
  return formulaInWords(formula, schema, subjects, (type) => nameIn(prefabs, type));
}

function nameIn(prefabs: TypeBook['prefabs'], type: string): string {
  return prefabs.has(type) ? prefabName(prefabs.get(type)!) : type;
}

function phrasesOf(rules: TypeBook, type: string, hasDetails: boolean): string[] {
  const prefab = rules.prefabs.get(type);
  if (!prefab) return [];
  const status = partOf(prefab, Status);
  const distance = partOf(prefab, KeepsDistance)?.fields;
  const stacks = status?.stacks ?? 0;
  const bonuses = Object.entries(status?.adds ?? {});
  return [
    ...(status?.skipsTurn ? ['cannot act'] : []),
    ...bonuses.map(
      ([stat, bonus]) => `${bonus < 0 ? '' : '+'}${bonus} ${stat}${stacks > 1 ? ' a stack' : ''}`,
    ),
    ...Object.keys(status?.grants ?? {}).map((name) => grantPhrase(name, status!.grants[name]!)),
    ...(stacks > 1 ? [`stacks up to ${stacks} times`] : []),
    ...effectsOf(rules, type).flatMap((effect) => phraseOf(rules, prefab, effect, hasDetails) || []),
    ...(distance ? [`keeps ${plural(distance, 'step')} away`] : []),
  ];
}

function grantPhrase(component: string, values: Readonly<Record<string, unknown>>): string {
  if (component !== KeepsDistance.schema.name) return `grants ${component}`;
  return `keeps ${plural(Number(values.fields), 'step')} away`;
}

function phraseOf(rules: TypeBook, prefab: Prefab, effect: Effect, hasDetails: boolean): string {
  const { prefabs } = rules;
  const whom = whomOf(prefab, effect);
  const nameOf = (type: string) => nameIn(prefabs, type);
  // One level only, since statuses may give each other.
  const detailsOf = (status: string) => {
    const details = hasDetails ? phrasesOf(rules, status, false) : [];
    return details.length > 0 ? ` (${details.join('; ')})` : '';
  };
  const self = whomOf(prefab, { ...effect, to: 'self' }).replace('itself', 'it');
  const other = OTHERS[effect.trigger];
  const target = { self, other }[effect.to as string] ?? 'the target';
  const inWords = (formula: string) => formulaInWords(formula, rules.schema, { self, other, target }, nameOf);
  const verb = vocabularyOf(rules.schema)!.verbs.get(effect.verb)!;
  const action =
    verb.describe?.(effect.value, { effect, whom, nameOf, inWords, prefabs, detailsOf }) ??
    `${effect.verb} ${describeValue(effect.value)} on ${whom}`;
  const conditions = [
    OCCASIONS[effect.trigger],
    effect.healthAtMost < 1 ? `at ${percent(effect.healthAtMost)} health or less` : [],
    effect.condition === undefined ? [] : `if ${inWords(effect.condition)}`,
    effect.chance < 1 ? percent(effect.chance) : [],
    effect.cooldown > 0 ? `at most once in ${effect.cooldown + 1} turns` : [],
  ];
  const amount = effect.trigger === 'incoming' ? 'the harm' : 'the health lost';
  return action && `${conditions.flat().join(', ')}: ${action}`.replace(/\bAMOUNT\b/g, amount);
}

function whomOf(prefab: Prefab, { trigger, to, within, around, condition }: Effect): string {
  if (to === 'other') return OTHERS[trigger];
  if (to === 'target') return 'the target';
  if (to === 'everything') return condition === undefined ? 'everything' : 'each such target';
  if (to === 'self') {
    if (trigger === 'use') return 'the user';
    return partOf(prefab, Status) || partOf(prefab, Item) ? 'the bearer' : 'itself';
  }
  const group = { allies: 'allies', foes: 'foes', all: 'everyone', nearest: 'the nearest foe' }[to];
  return `${group} within ${within}${around === 'target' ? ' of the target' : ''}`;
}
