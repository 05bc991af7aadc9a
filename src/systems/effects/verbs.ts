import { Health, Position, Stack } from '../../components/index.js';
import { MAX_ITEM_COUNT } from '../../components/inventory.js';
import { Status } from '../../components/statuses.js';
import { type Entity, NO_ENTITY } from '../../engine/ecs/entity.js';
import { type FieldType, field } from '../../engine/ecs/field.js';
import { type Prefab, partOf } from '../../engine/ecs/prefab.js';
import type { World } from '../../engine/ecs/world.js';
import { samePoint } from '../../engine/grid/geometry.js';
import { placed } from '../../engine/grid/spatial.js';
import { plural } from '../../text/words.js';
import type { StepContext } from '../context.js';
import type { Effect, Firing, Verb } from './effect.js';
import { tell } from './events.js';
import { lend, takeBack } from './grants.js';
import { applyStatus, endStatus, findStatus, statusEntitiesOf } from './statuses.js';

/** The most that one effect spawns, or drops of an item that does not pile up. */
export const MOST_AT_ONCE = 1000;
/** Where nothing is solid, entities that spawn more entities would otherwise pile up on one cell without end. */
const MOST_ON_A_CELL = 64;

/** Only there to infer the type of the value. */
export const verb = <Value>(definition: Verb<Value>): Verb => definition;

/** The formula of an effect's `count`. */
export const countIn = ({ written }: Effect) => String(written.count ?? 1);

const placeable = (doc: string) => field.prefab({ having: ['Glyph'], doc });
const status = (doc: string) => field.prefab({ having: ['Status'], doc });

const apply = verb({
  value: status('Gives the target this status, or renews the status.'),
  explainsItself: true,
  run(world, step, target, type, { cause, hooks }) {
    const isNew = hooks.isTurnOf(world, step, target);
    applyStatus(world, step, target, type, { giver: cause.blame, isNew });
  },
  describe(type, { effect, whom, nameOf, prefabs, detailsOf }) {
    const { turns = 0, verb: word = '' } = partOf(prefabs.get(type)!, Status) ?? {};
    const isPlain = effect.trigger === 'hit' && effect.to === 'other';
    const action = word ? [word, isPlain ? [] : whom].flat().join(' ') : `"${nameOf(type)}" on ${whom}`;
    return `${action} for ${plural(turns, 'turn')}${detailsOf(type)}`;
  },
});

const cure = verb({
  value: status('Ends this status.'),
  explainsItself: true,
  affects: (world, target, type) => findStatus(world, target, type) !== NO_ENTITY,
  run: (world, step, target, type) =>
    endStatus(world, step, target, findStatus(world, target, type), 'cured'),
  describe: (type, { whom, nameOf }) => `rids ${whom} of "${nameOf(type)}"`,
});

const become = verb({
  value: placeable(
    'Changes the target to this type. The target keeps its id, its cell, its statuses and its health.',
  ),
  explainsItself: true,
  run(world, step, target, type, { hooks }) {
    const was = step.who(target);
    const statuses = statusEntitiesOf(world, target);
    const loans = takeBack(world, step, target, statuses);
    hooks.become(world, step, target, world.prefab(type));
    lend(world, step, target, statuses, loans);
    tell(step, { what: 'became', who: step.who(target), was });
  },
  describe: (type, { effect, whom, nameOf }) =>
    effect.to === 'self' ? `becomes ${nameOf(type)}` : `turns ${whom} into ${nameOf(type)}`,
});

const teleport = verb({
  value: field.prefab({
    doc: 'Moves the target onto the oldest other entity of this type, or beside that entity if the cell is taken.',
  }),
  explainsItself: true,
  run(world, step, target, type, { self, hooks }) {
    const anchor = world.all(placed).find((entity) => entity !== self && world.typeOf(entity) === type);
    if (anchor === undefined) return;
    const goal = world.positionOf(anchor);
    const to = step.freeCellNear(goal);
    if (!to || samePoint(goal, world.positionOf(target))) return;
    hooks.teleport(world, step, target, to);
    tell(step, { what: 'teleported', who: step.who(target), to });
  },
  describe: (type, { whom, nameOf }) => `teleports ${whom} to ${nameOf(type)}`,
});

const drop = verb({
  value: field.prefab({
    having: ['Table'],
    doc: "Draws a row of this table. The items go into the target's inventory or, at its death, into its loot.",
  }),
  reachesFallen: true,
  explainsItself: true,
  run(world, step, target, table, firing) {
    const { roll, placeOf, drawRow } = firing;
    const row = drawRow(table);
    if (row?.entity) {
      const count = Math.min(roll(row.count), MOST_AT_ONCE);
      for (let made = 0; made < count; made++) step.spawn(row.entity, placeOf(target)!);
    }
    if (row?.item) handOver(world, step, target, row.item, Math.floor(roll(row.count)), firing);
  },
  describe: (table, { effect, whom, nameOf }) =>
    effect.trigger === 'death' && effect.to === 'self'
      ? `leaves something from ${nameOf(table)}`
      : `gives ${whom} something from ${nameOf(table)}`,
});

/** Makes new items for a holder's inventory or, at its death, for what it leaves. */
export function handOver(
  world: World,
  step: StepContext,
  holder: Entity,
  type: string,
  wanted: number,
  { hooks, placeOf }: Firing,
): void {
  const prefab = world.prefab(type);
  const count = Math.min(wanted, partOf(prefab, Stack) ? MAX_ITEM_COUNT : MOST_AT_ONCE);
  if (count <= 0) return;
  const items = makeItems(world, prefab, count);
  const what = world.has(holder, Position) ? 'received' : 'dropped';
  tell(step, { what, who: step.who(holder), item: step.who(items[0]!), count });
  for (const item of items) hooks.give(world, step, holder, item, placeOf(holder)!);
}

function makeItems(world: World, prefab: Prefab, count: number): Entity[] {
  if (!partOf(prefab, Stack)) return Array.from({ length: count }, () => world.spawn(prefab));
  const pile = world.spawn(prefab);
  world.set(pile, Stack.count, count);
  return [pile];
}

const vanish = verb({
  value: field.boolean({ doc: 'Removes the target, which does not count as a death.' }),
  explainsItself: true,
  affects: (_world, _target, isMeant) => isMeant,
  run(world, step, target, _isMeant, { leaving }) {
    tell(step, { what: 'vanished', who: step.who(target) });
    world.remove(target, Position);
    leaving.push(target);
  },
  describe: (_isMeant, { effect, whom }) => (effect.to === 'self' ? 'vanishes' : `makes ${whom} vanish`),
});

const say = verb({
  value: field.text({ doc: 'Shows this text, with `{self}` and `{other}` filled in.' }),
  reachesFallen: true,
  explainsItself: true,
  run(world, step, _target, template, { effect, self, other }) {
    const nameOf = (entity: Entity) => (world.exists(entity) ? step.who(entity).name : 'nobody');
    const text = template.replace(/\{(self|other)\}/g, (_, who) => nameOf(who === 'self' ? self : other));
    step.emit({ type: 'message', key: effect.name, text });
  },
  // The text is no rule, and a description would give the text away.
  describe: () => '',
});

/** The verbs of every game. `formula` declares a field that may use the game's variables. */
export function standardVerbs(
  formula: (doc: string) => FieldType<string>,
  count: FieldType<string>,
  damageType: FieldType<string> | undefined,
): Record<string, Verb> {
  const damage = verb({
    value: formula('Takes this much health from the target. Armour does not reduce the damage.'),
    with: damageType && { type: damageType },
    affects: (world, target) => world.has(target, Health),
    run(world, step, target, amount, { effect, self, roll, hooks }) {
      const options = { attacker: self, ignoresArmor: true, type: String(effect.written.type ?? '') };
      hooks.hurt(world, step, target, Math.max(0, roll(amount)), options);
    },
    describe: (amount, { effect, whom, inWords }) =>
      `${[inWords(amount), effect.written.type ?? []].flat().join(' ')} damage to ${whom}`,
  });

  const heal = verb({
    value: formula('Heals the target by this much, up to full health.'),
    affects: (world, target) =>
      world.has(target, Health) && world.get(target, Health.current) < world.get(target, Health.max),
    run: (_world, step, target, amount, { roll }) => step.heal(target, roll(amount)),
    describe: (amount, { whom, inWords }) => `heals ${whom} by ${inWords(amount)}`,
  });

  const spawn = verb({
    value: placeable('Spawns this type around the target.'),
    with: { count },
    reachesFallen: true,
    run(world, step, target, type, { effect, roll, placeOf }) {
      const place = placeOf(target)!;
      const count = Math.min(Math.floor(roll(countIn(effect))), MOST_AT_ONCE);
      const hasRoom = () => world.entitiesAt(place.x, place.y).length < MOST_ON_A_CELL;
      for (let made = 0; made < count && hasRoom(); made++) {
        if (step.spawn(type, place) === NO_ENTITY) return;
      }
    },
    describe: (type, { effect, whom, nameOf, inWords }) =>
      `spawns ${inWords(countIn(effect))} x ${nameOf(type)}${effect.to === 'self' ? '' : ` around ${whom}`}`,
  });

  return { damage, heal, apply, cure, spawn, become, teleport, drop, vanish, say };
}
