import { type Effect, type Prefab, partOf, prefabName, type Rules, type Trigger } from 'undercroft';
import { isArithmetic, listOf, Status } from 'undercroft/kit';
import { Armor, Container, Hero } from '../rules/components/index.js';
import { type EffectIndex, effectIndexOf } from './effects/effect-index.js';
import { type Bearer, Impact } from './effects/impact.js';
import { rollOf } from './figures/roll.js';

const AVERAGE: Bearer = { healthShare: 0, meanOf: (formula) => rollOf(formula, 2, 2).against(0).mean };
const MEASURED = ['damage', 'heal', 'apply', 'vanish'];

const WHEN: Readonly<Record<Trigger, string>> = {
  hit: 'on a hit',
  hurt: 'when hurt',
  death: 'at its death',
  turn: 'each turn',
  use: 'when used',
  touch: 'when touched',
  incoming: 'before harm lands',
  bump: 'when bumped',
  leave: 'when stepped off',
  expire: 'when it wears off',
};

/** What the content has that the bot does not foresee or never uses, in words for a report. */
export function blindSpots(rules: Rules): string[] {
  const spots = rules.plugins.flatMap(({ name, adds }) => {
    // A component does nothing by itself.
    const code = adds.filter((added) => !added.startsWith('component ')).map((added) => `the ${added}`);
    return code.length > 0 ? `${name}: ${listOf([...new Set(code)], 'and')}` : [];
  });
  const effectIndex = effectIndexOf(rules);
  if (!effectIndex) return spots;
  for (const prefab of rules.prefabs.values()) {
    const { stacks = 0, grants = {} } = partOf(prefab, Status) ?? {};
    if (stacks > 1) spots.push(`${prefabName(prefab)}: its stacks`);
    if (Object.keys(grants).length > 0)
      spots.push(`${prefabName(prefab)}: what it grants (${Object.keys(grants).join(', ')})`);
    for (const effect of rules.vocabulary!.effectsOf(prefab)) {
      if (isWeighed(effectIndex, prefab, effect)) continue;
      const { name, verb, value, trigger } = effect;
      const deed = typeof value === 'object' ? verb : `${verb}: ${value}`;
      spots.push(`${prefabName(prefab)}: the effect ${name} (${deed}) ${WHEN[trigger]}`);
    }
  }
  return spots;
}

function isWeighed(effectIndex: EffectIndex, prefab: Prefab, effect: Effect): boolean {
  const { trigger, verb, to } = effect;
  if (verb === 'say' || (verb === 'drop' && trigger === 'death')) return true;
  const readsEntities = (verb === 'damage' || verb === 'heal') && !isArithmetic(String(effect.value));
  if (effect.condition !== undefined || readsEntities || to === 'everything') return false;
  const isMeasured = MEASURED.includes(verb);
  const isHarmful = new Impact(effectIndex, [effect], AVERAGE, { amount: 1 }).toll > 0;
  // Armour is chosen by its value, and shunned if it harms its wearer.
  if (partOf(prefab, Armor)) return trigger === 'turn' && to === 'self' && isHarmful;
  switch (trigger) {
    case 'use':
      return isMeasured || verb === 'cure';
    case 'hit':
      return to === 'self' ? isMeasured && verb !== 'apply' : isMeasured && to !== 'allies';
    case 'hurt':
    case 'death':
      return isHarmful && to !== 'self' && to !== 'allies' && !partOf(prefab, Hero);
    case 'turn':
      return verb === 'spawn' || (isMeasured && (verb !== 'apply' || to !== 'self'));
    case 'touch':
      // The bot keeps off what is bad, but does not seek out what is good. It opens a chest in any case.
      if (partOf(prefab, Container) && (isMeasured || verb === 'drop')) return true;
      return isHarmful || ['spawn', 'become', 'teleport'].includes(verb);
    default:
      return false;
  }
}
