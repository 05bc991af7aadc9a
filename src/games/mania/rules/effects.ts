import {
  type AnyComponent,
  type EffectOptions,
  type Entity,
  type Prefab,
  partOf,
  type ValuesOf,
  type World,
} from 'undercroft';
import { changeType } from 'undercroft/kit';
import { award, gearOf } from './belongings.js';
import * as components from './components/index.js';
import { linkPortals, prepareNewcomer } from './newcomers.js';
import { pickUp } from './systems/arrival.js';
import { isWalledOff } from './terrain.js';
import type { Tick } from './tick.js';

const { Ally, Attack, Bomb, Creature, Enemy, Gear, Glyph, Health, Inventory, Motion } = components;
const { Layer, OlderSelf, OriginalType, Player, Position, Potion, Regeneration, Regrowth } = components;

const SELF_PARTS = [Player, OlderSelf, Creature, Motion, Health, Attack, Inventory, Layer];
const SELF_TRAITS: readonly AnyComponent[] = [Regeneration, Regrowth, components.Hazard, components.Name];

/** Gear is a weapon if it strengthens blows and does not reduce the damage taken. All other gear is worn. */
function isWeapon({ bonus, multiplier, blows, damageTaken }: ValuesOf<typeof Gear.schema.types>): boolean {
  return damageTaken === 1 && (bonus > 0 || multiplier !== 1 || blows > 1);
}

/** What effects mean in Dungeonmania. */
export const effects: EffectOptions<Tick> = {
  stats: ['attack'],

  // A bomb destroys whatever is on the map.
  canFall: (prefab) => partOf(prefab, Glyph) !== undefined || partOf(prefab, Health) !== undefined,
  isConsumable: (prefab) => Boolean(partOf(prefab, Potion) && !partOf(prefab, Bomb)),
  isWearable(prefab) {
    const gear = partOf(prefab, Gear);
    return gear !== undefined && !isWeapon(gear);
  },
  behaviours: [
    components.Ally,
    components.Attack,
    components.Bribable,
    components.Circler,
    components.Enemy,
    components.Regrowth,
    components.Rusher,
    components.Wanderer,
  ],
  roles: [Player, OlderSelf, Creature, Enemy],
  wornBy: (world, bearer) => gearOf(world, bearer).filter((item) => !isWeapon(world.values(item, Gear)!)),
  weaponsOf: (world, attacker) => gearOf(world, attacker),
  isWall: isWalledOff,
  isTurnOf: (_world, tick) => tick.phase !== 'free' && tick.phase !== 'close',

  give(world, tick, holder, item, { x, y }) {
    const keeper = tick.fall?.fallen === holder ? tick.death.heir : holder;
    if (world.has(keeper, Position) && world.has(keeper, Inventory))
      award(world, tick, keeper, item, 'pickedUp');
    else world.place(item, x, y);
  },

  become(world, tick, entity, prefab) {
    if (!world.has(entity, OriginalType)) world.add(entity, OriginalType, { name: world.typeOf(entity) });
    if (world.has(entity, Player) || world.has(entity, OlderSelf))
      return transformSelf(world, tick, entity, prefab);
    const keeps = partOf(prefab, Enemy) ? [Ally] : [];
    changeType(world, entity, prefab, { keeps, takes: (part) => part !== Player && part !== OlderSelf });
    prepareNewcomer(world, entity, tick.conditions);
    linkPortals(world);
  },

  teleport(world, tick, entity, { x, y }) {
    world.place(entity, x, y);
    tick.origins.delete(entity);
    if (world.has(entity, Creature)) world.set(entity, Creature.arrivedAt, tick.number);
  },

  passOver(world, tick, entity) {
    if (world.has(entity, Player) || world.has(entity, OlderSelf)) pickUp(world, tick, entity);
  },

  remove(world, tick, entity) {
    tick.vanished.add(entity);
    if (entity === tick.player) tick.end('lost');
    else world.despawn(entity);
  },
};

/** The player takes the look, the figures and the effects of the new type, and stays the player. */
function transformSelf(world: World, tick: Tick, self: Entity, prefab: Prefab): void {
  const traits = [...SELF_TRAITS, tick.rules.vocabulary?.On];
  const takes = (component: AnyComponent) => world.has(self, component) || traits.includes(component);
  changeType(world, self, prefab, { keeps: SELF_PARTS, takes });
}
