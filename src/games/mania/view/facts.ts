import { type Entity, type Prefab, partOf, prefabName, type World } from 'undercroft';
import { describeEffects, listOf, plural, the } from 'undercroft/kit';
import type { LogicRule } from '../rules/components/circuits.js';
import * as has from '../rules/components/index.js';
import { conditionsOf } from '../rules/conditions.js';
import type { ManiaGame } from '../rules/game.js';
import { describeRecipe } from '../rules/recipes.js';
import { about, type Fact, type Parts } from './fact.js';
import { amountOf } from './words.js';

const LOGIC_WORDS: Readonly<Record<LogicRule, string>> = {
  or: 'any live switch or wire beside it',
  and: 'two or more live inputs beside it',
  xor: 'exactly one live input beside it',
  not: 'no live input beside it',
  co_and: 'two inputs that come on in one tick',
};

const typeName = ({ world }: ManiaGame, type: string) => prefabName(world.prefab(type)).toLowerCase();

const ITEM_FACTS: Fact[] = [
  about(has.Gear, ({ bonus, multiplier, blows, damageTaken, stopsRegrowth }) => {
    const effects = [
      bonus > 0 && `Adds ${bonus} to each blow.`,
      multiplier !== 1 && `Damage x${multiplier}.`,
      blows > 1 && `${blows} blows a round.`,
      damageTaken !== 1 && `Damage taken x${damageTaken}.`,
      stopsRegrowth && 'Stops regrowth.',
    ];
    return effects.filter(Boolean).join(' ');
  }),
  about(has.Potion, ({ effect, ticks }, { setup }) => {
    if (effect === 'none') return undefined;
    if (effect === 'health') return 'Heals in full.';
    if (effect === 'invisibility') return `No battles for ${plural(ticks, 'tick')}.`;
    if (!conditionsOf(setup).mode.invincibility) return 'Does nothing in this mode.';
    return `Wins every battle for ${plural(ticks, 'tick')}.`;
  }),
  about(has.Bomb, ({ radius, armed }) => {
    const blast = `destroys all but you in ${2 * radius + 1} x ${2 * radius + 1}`;
    return armed ? `In the next tick it ${blast}.` : `Placed beside power, it ${blast}.`;
  }),
  about(has.Key, ({ code }) => (code ? `Opens door ${code}.` : 'Opens a door.')),
  about(has.OnlyOne, ({ spare }) =>
    spare === 'stays' ? 'Only one can be carried.' : 'A second one repairs it.',
  ),
  about(has.MasterKey, 'Opens any door that a key would.'),
  about(has.StandIn, (standIn, game) => `Counts as ${typeName(game, standIn.for)} in a bribe.`),
  about(has.MindControl, ({ ticks }) => `Makes an ally for ${plural(ticks, 'tick')}.`),
  about(has.Breaker, 'Destroys spawners.'),
  about(has.Revival, 'Revives its bearer once.'),
  about(has.Disguise, 'Hides you from an older self.'),
  about(has.TimeTurner, 'Rewinds time.'),
];

const CREATURE_FACTS: Fact[] = [
  about(has.OlderSelf, 'Does again what you did, and then vanishes.'),
  about(has.Enemy, (_, __, parts) => {
    if (parts(has.Ally)) return 'Follows you, and joins your battles.';
    if (parts(has.Chaser)) return 'Hunts you.';
    if (parts(has.Wanderer)) return 'Wanders.';
    return parts(has.Circler) ? 'Goes in circles.' : 'Stands still.';
  }),
  about(has.Rusher, (_, __, parts) => (parts(has.Ally) ? undefined : 'Moves twice when it hears a battle.')),
  about(has.Regrowth, ({ chance }) => `${Math.round(chance * 100)}% of blows heal it.`),
  about(has.Bribable, ({ price, reach }, { world }, parts) => {
    const asked = price.map((amount) => amountOf(world, amount));
    const offer = `Joins you for ${listOf(asked, 'and') || 'nothing'}, within ${plural(reach, 'step')}.`;
    return parts(has.Ally) ? undefined : offer;
  }),
  about(
    has.SpawnOnDeath,
    ({ entity: item, count }, { world }) => `Leaves ${amountOf(world, { item, count })}.`,
  ),
];

const PLACE_FACTS: Fact[] = [
  about(has.Exit, 'Stand here once all else is done.'),
  about(has.Boulder, 'Walk into it to push it.'),
  about(has.Switch, 'A boulder presses it.'),
  about(has.Door, ({ code }, game, parts) => {
    const lock = parts(has.Lock);
    if (!parts(has.Solid)) return 'Open.';
    if (lock?.opensBy === 'cleared') return 'Opens when no enemy is left.';
    if (lock?.opensBy !== 'key' || !lock.key) return 'Shut.';
    return `Opens to ${code ? `${typeName(game, lock.key)} ${code}` : the(typeName(game, lock.key))}.`;
  }),
  about(has.Logic, ({ rule, on }) => `${on ? 'On' : 'Off'}; it takes ${LOGIC_WORDS[rule]}.`),
  about(has.Conductor, ({ live }) => (live ? 'It has power.' : 'It has no power.')),
  about(has.Portal, ({ colour, partner }, { world }) =>
    world.has(partner, has.Position)
      ? `Leads past another ${colour ? `${colour} ` : ''}portal.`
      : 'It has no partner, and leads nowhere.',
  ),
  about(has.TimePortal, ({ ticks }) => `Sends you back up to ${plural(ticks, 'tick')}.`),
  about(has.Swamp, ({ factor }) => `Takes enemies ${plural(factor, 'tick')} to cross.`),
  about(has.Spawner, ({ entity, every, wait }, game) => {
    return `Spawns 1 ${typeName(game, entity)} every ${plural(every, 'tick')}; the next in ${wait}.`;
  }),
  about(has.Breakable, ({ reach }) => `A blade destroys it, within ${plural(reach, 'step')}.`),
];

const FACTS = [...ITEM_FACTS, ...CREATURE_FACTS, ...PLACE_FACTS];

function describe(game: ManiaGame, type: string, parts: Parts): string[] {
  const effects = describeEffects(game.rules, type).map((line) => `${line}.`);
  return [...effects, ...FACTS.flatMap((fact) => fact(parts, game) || [])];
}

export function factsOf(game: ManiaGame, entity: Entity): string[] {
  return describe(game, game.world.typeOf(entity), (component) => game.world.values(entity, component));
}

export function factsOfType(game: ManiaGame, type: Prefab): string[] {
  return describe(game, type.name, (component) => partOf(type, component));
}

/** Such as `Takes wood x2 + (treasure or key).` */
export function recipeText(world: World, product: Prefab): string {
  const needs = describeRecipe(product, (ingredient) => amountOf(world, ingredient)) || 'nothing';
  return `Takes ${needs}${partOf(product, has.Recipe)!.barredByUndead ? ', with no zombie on the map' : ''}.`;
}

/** The names of what an item goes into. */
export function productsOf(world: World, item: Entity): string[] {
  const type = world.typeOf(item);
  const isNeeded = (product: Prefab) =>
    partOf(product, has.Recipe)?.needs.some(({ anyOf }) => anyOf.some((choice) => choice.item === type));
  return [...world.prefabs.values()].filter(isNeeded).map((product) => prefabName(product).toLowerCase());
}
