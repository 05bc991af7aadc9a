import {
  type Entity,
  InputError,
  type Lookup,
  type Prefab,
  partOf,
  prefabName,
  type Rules,
  type World,
} from 'undercroft';
import { describeDamage, describeEffects, quote, suggestion } from 'undercroft/kit';
import { Armor, Caster, Enemy, Healing, Spell, Ward, Weapon } from '../../rules/components/index.js';
import { catalogOf } from '../../rules/content/catalog.js';
import { DamageTypes } from '../../rules/content/sections.js';
import { type Attack, patternNamed } from '../../rules/gear.js';

function damageTypeName(rules: Rules, type: string): string {
  return DamageTypes.in(rules)[type]?.name ?? '';
}

function attackFacts(rules: Rules, { pattern, damage, type }: Attack): string {
  const harm = `${describeDamage(rules, damage)} ${damageTypeName(rules, type)}`.trim();
  return `${harm}, ${patternNamed(rules, pattern).reach} ${pattern}`;
}

/** What tells one who uses an item from another. */
export interface Hands {
  readonly isCaster: boolean;
  /** An enemy needs no ammunition. */
  readonly isEnemy?: boolean;
}

export function handsOf(world: World, holder: Entity): Hands {
  return { isCaster: world.has(holder, Caster), isEnemy: world.has(holder, Enemy) };
}

/** What an item does, in a line: in anyone's hands, or in those given. */
export function itemFacts(rules: Rules, item: Prefab, hands?: Hands): string {
  const weapon = partOf(item, Weapon);
  const spell = partOf(item, Spell);
  const armor = partOf(item, Armor);
  const healing = partOf(item, Healing);
  const ward = partOf(item, Ward);
  const ammunition = rules.prefabs.get(weapon?.ammunition ?? '');
  const facts = [
    weapon && attackFacts(rules, hands?.isCaster && spell ? spell : weapon),
    spell && !hands && `for ${castersOf(rules)}: ${attackFacts(rules, spell)}`,
    ammunition && !hands?.isEnemy && `needs ${prefabName(ammunition)}`,
    armor && `armor ${armor.value}`,
    healing && `heals ${healing.amount}`,
    ward && `resists ${damageTypeName(rules, ward.type)} in this room`,
    ...describeEffects(rules, item.name).map((text) => text[0]!.toLowerCase() + text.slice(1)),
  ].filter(Boolean);
  return facts.length > 0 ? facts.join('; ') : passiveUse(rules, item);
}

function castersOf(rules: Rules): string {
  const casters = [...catalogOf(rules).heroes.values()].filter((hero) => partOf(hero, Caster));
  return casters.map(prefabName).join(' or ') || 'a caster';
}

function passiveUse(rules: Rules, item: Prefab): string {
  const weapons = [...rules.prefabs.values()].filter(
    (other) => partOf(other, Weapon)?.ammunition === item.name,
  );
  return weapons.length > 0 ? `for ${weapons.map(prefabName).join(' or ')}` : 'carried until it is needed';
}

export const itemLookup: Lookup = {
  doc: 'say what an item does',
  // The parameter takes the rest of the line, so that the look-up can word its own refusal.
  parameters: {
    code: {
      kind: 'code',
      fallback: '',
      takesRest: true,
      read: ({ text }) => text,
      choices: ({ rules }) => [...catalogOf(rules).items.keys()].sort(),
    },
  },
  answer({ rules }, args) {
    const code = String(args.code);
    if (!/^\S+$/.test(code)) throw new InputError('item takes one item code.');
    const { items } = catalogOf(rules);
    const item = items.get(code.toUpperCase());
    if (!item) throw new InputError(`There is no item ${quote(code)}${suggestion(code, items.keys())}`);
    return `[${code.toUpperCase()}] ${prefabName(item)}: ${itemFacts(rules, item)}`;
  },
};
