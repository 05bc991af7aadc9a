import {
  type AnyComponent,
  type EffectOptions,
  type Entity,
  field,
  giveItem,
  Hit,
  NO_ENTITY,
  type Prefab,
  partOf,
  type World,
} from 'undercroft';
import { changeType } from 'undercroft/kit';
import { isInPlay, letterOn, livingHeroes, statOf } from './characters.js';
import * as components from './components/index.js';
import { inSlot } from './gear.js';
import { prepareNewcomer } from './newcomers.js';
import type { Turn } from './turn.js';

const { Armor, Consumable, Enemy, Equipment, Health, Inventory, Item, Marker, Player, Weapon } = components;
const { Boss, Container, Door, Hero, Motion, Name, Solid, Stats, STAT_NAMES } = components;

const HERO_PARTS = [Hero, Name, Health, Stats, Inventory, Equipment, Motion, Solid];
const OTHER_ROLES: readonly AnyComponent[] = [Enemy, Boss, Door, Container, Item];

/** What effects mean in Dungeons & Classes. */
export const effects: EffectOptions<Turn> = {
  variables: Object.fromEntries(
    STAT_NAMES.map((name) => [name, (world: World, entity: Entity) => statOf(world, entity, name)]),
  ),
  stats: ['strength', 'vitality', 'armor'],
  damageType: field.row('damageTypes', { doc: 'For `damage`: the damage type, so that resistance applies.' }),

  isConsumable: (prefab) =>
    Boolean(partOf(prefab, Consumable) && !partOf(prefab, Weapon) && !partOf(prefab, Armor)),
  isWearable: (prefab) => Boolean(partOf(prefab, Armor) && !partOf(prefab, Weapon)),
  isTouchable: (prefab) =>
    Boolean(!partOf(prefab, Solid) || partOf(prefab, Container) || partOf(prefab, Door)),
  behaviours: [Boss, components.Caster, Enemy, components.Loot, components.Resistance, Stats],
  roles: [Hero, Enemy, Door, Container, Weapon, Armor],
  wornBy: (world, bearer) => [inSlot(world, bearer, Equipment.armor)],

  isTurnOf(world, turn, entity) {
    if (turn.phase === 'player') return world.has(entity, Player);
    return turn.phase === 'enemy' ? entity === turn.actor : turn.sideOf(entity) === undefined;
  },

  hurt: (_world, turn, target, damage, options) => turn.resolve(new Hit(target, damage, options, true)),

  give(world, turn, holder, item) {
    const remains = turn.fall?.fallen === holder ? turn.remains : NO_ENTITY;
    const keeper = isInPlay(world, holder) ? holder : remains;
    if (world.has(keeper, Inventory)) giveItem(world, keeper, item);
    else world.despawn(item);
  },

  become(world, _turn, entity, prefab) {
    if (world.has(entity, Player)) return transformHero(world, entity, prefab);
    const letter = letterOn(world, entity);
    const id = world.values(entity, Enemy)?.id;
    changeType(world, entity, prefab);
    if (world.has(entity, Enemy)) world.set(entity, Enemy.id, 0);
    prepareNewcomer(world, entity);
    if (id !== undefined && world.has(entity, Enemy) && letterOn(world, entity) === letter) {
      world.set(entity, Enemy.id, id);
    }
  },

  remove(world, turn, entity) {
    if (!world.has(entity, Player)) world.despawn(entity);
    else if (world.count(livingHeroes) === 0) turn.end('lost');
  },
};

/** A hero stays one of the party, with its belongings and the letter that commands know it by. */
function transformHero(world: World, hero: Entity, prefab: Prefab): void {
  const char = letterOn(world, hero);
  changeType(world, hero, prefab, {
    keeps: HERO_PARTS,
    takes: (component) => !OTHER_ROLES.includes(component),
  });
  world.add(hero, Marker, { char });
}
