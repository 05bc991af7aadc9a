import {
  type Entity,
  type Focus,
  itemsOf,
  nameOf,
  type Panel,
  prefabName,
  type Row,
  type World,
} from 'undercroft';
import { effectRows, listOf } from 'undercroft/kit';
import { armorValueOf, isInPlay, livingHeroes, resists, statOf, who } from '../rules/characters.js';
import * as has from '../rules/components/index.js';
import { DamageTypes } from '../rules/content/sections.js';
import type { ClassesGame } from '../rules/game.js';
import { equippedBy } from '../rules/gear.js';
import { hasVisited } from '../rules/rooms.js';
import { disguiseOf } from './board.js';
import { attackOdds, lockOdds } from './odds.js';
import { handsOf, itemFacts } from './text/item-facts.js';

/** What pointing at something tells. What is in a chest stays hidden. */
export function cardOf(game: ClassesGame, { actor }: Focus, entity: Entity, usual: Panel): Panel {
  const { world, rules } = game;
  const disguise = disguiseOf(game, entity);
  const health = usual.rows.filter(({ bar }) => bar);
  if (disguise) {
    return { ...usual, rows: [...health, ...effectRows(rules, disguise.name), ...fixtureRows(game, entity)] };
  }
  const rest = usual.rows.filter(({ bar }) => !bar);
  const rows = [...health, ...figureRows(game, entity), ...gearRows(game, entity, actor), ...rest];
  if (world.has(entity, has.Boss)) rows.push({ text: 'Defeat it to win', tone: 'good' });
  rows.push(...fixtureRows(game, entity));
  const kind = nameOf(world, entity);
  const isNamed = world.has(entity, has.Player) && usual.title !== kind;
  return { ...usual, title: isNamed ? `${usual.title} the ${kind}` : usual.title, rows };
}

/** The names of the damage types that an entity resists now. */
export function resistancesOf({ world, rules }: ClassesGame, entity: Entity): string[] {
  const types = Object.entries(DamageTypes.in(rules));
  return types.filter(([type]) => resists(world, entity, type)).map(([, { name }]) => name);
}

function figureRows(game: ClassesGame, entity: Entity): Row[] {
  const { world } = game;
  const rows: Row[] = [];
  if (world.has(entity, has.Stats)) {
    const stats = ['STR', 'VIT'].map((name) => `${name} ${statOf(world, entity, name)}`);
    rows.push({ text: [`Armor ${armorValueOf(world, entity)}`, ...stats].join(', ') });
  }
  const resisted = resistancesOf(game, entity);
  if (resisted.length > 0) rows.push({ text: `Resists ${listOf(resisted, 'and')}`, tone: 'magic' });
  return rows;
}

/** What a hero has equipped; or an enemy's weapons, and what each would do to the chosen hero. */
function gearRows(game: ClassesGame, entity: Entity, hero: Entity): Row[] {
  const { world, rules } = game;
  const isEnemy = world.has(entity, has.Enemy);
  const carried = isEnemy ? itemsOf(world, entity).filter((item) => world.has(item, has.Weapon)) : [];
  return [...equippedBy(world, entity), ...carried].map((item) => {
    const facts = itemFacts(rules, world.prefab(world.typeOf(item)), handsOf(world, entity));
    const isThreat = isEnemy && world.has(item, has.Weapon) && isInPlay(world, hero);
    return {
      text: `${nameOf(world, item)}: ${facts}`,
      note: isThreat ? `to ${who(world, hero).name}: ${attackOdds(game, entity, item, hero)}` : undefined,
    };
  });
}

function fixtureRows(game: ClassesGame, entity: Entity): Row[] {
  const { world } = game;
  const lock = world.has(entity, has.Lock) ? lockRows(game, entity) : undefined;
  if (world.has(entity, has.Door)) return [doorRow(world, entity), ...(lock ?? [])];
  if (world.has(entity, has.Container)) return lock ?? [{ text: 'Can be looted, with no roll' }];
  return world.has(entity, has.Solid) && !world.has(entity, has.Health) ? [{ text: 'Blocks the way' }] : [];
}

function doorRow(world: World, door: Entity): Row {
  const to = world.get(door, has.Door.to);
  if (to === has.OUTSIDE) return { text: 'Going through ends the game', tone: 'warning' };
  return { text: hasVisited(world, to) ? 'You have been there' : 'You have not been there yet' };
}

export function lockFact(world: World, locked: Entity): string {
  const { opensBy, key } = world.values(locked, has.Lock)!;
  const keyType = world.prefabs.get(key);
  if (opensBy === 'cleared') return 'Locked until the last enemy falls';
  return opensBy === 'key' && keyType ? `Locked; it needs ${prefabName(keyType)}` : 'Locked for good';
}

function lockRows(game: ClassesGame, locked: Entity): Row[] {
  const { world } = game;
  if (world.get(locked, has.Lock.opensBy) !== 'roll' || world.has(locked, has.Door)) {
    return [{ text: lockFact(world, locked), tone: 'warning' }];
  }
  return world.all(livingHeroes).map((hero) => {
    return { text: `${who(world, hero).name}: ${lockOdds(game, hero, locked).text}` };
  });
}
