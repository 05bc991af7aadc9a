import { Inventory, Stack } from '../../components/index.js';
import { fieldNamed } from '../../content/readings.js';
import type { Field } from '../../engine/ecs/component.js';
import type { Entity } from '../../engine/ecs/entity.js';
import { type FieldType, field } from '../../engine/ecs/field.js';
import { INT_LIMIT } from '../../engine/ecs/validate.js';
import type { World } from '../../engine/ecs/world.js';
import { plural } from '../../text/words.js';
import type { StepContext } from '../context.js';
import { countOf, itemsOf } from '../items/inventory.js';
import { borneOfType } from '../readings.js';
import { canGain, canLose, componentNamed } from './components.js';
import type { Firing, Verb } from './effect.js';
import { tell } from './events.js';
import { forgetLoan } from './grants.js';
import { push as pushAway } from './push.js';
import { statusEntitiesOf } from './statuses.js';
import { countIn, handOver, verb } from './verbs.js';

/** The field that `Component.field` names. */
function fieldAt(step: StepContext, path: string): Field {
  const [component = '', name = ''] = path.split('.');
  return fieldNamed(componentNamed(step, component), name)!;
}

function setField(world: World, entity: Entity, changed: Field, value: number): void {
  const { type, owner } = changed;
  if (type.kind === 'boolean') world.set(entity, changed, value !== 0);
  if (type.kind !== 'int' && type.kind !== 'number') return;
  const { min = -INT_LIMIT, max = INT_LIMIT } = type;
  const kept = Math.max(min, Math.min(type.kind === 'int' ? Math.floor(value) : value, max));
  if (kept === world.get(entity, changed)) return;
  world.set(entity, changed, kept);
  // A field such as Health.current must not stay above the field that it starts from.
  for (const follower of owner.fields) {
    if (follower.type.follows !== changed.name || Number(world.get(entity, follower)) <= kept) continue;
    world.set(entity, follower, kept);
  }
}

const add = verb({
  value: field.componentName({ doc: 'Adds this component with its defaults, unless the target has it.' }),
  explainsItself: true,
  affects: (world, target, name, step) => canGain(world, step, target, componentNamed(step, name)),
  run: (world, step, target, name) => world.add(target, componentNamed(step, name)),
  describe: (name, { whom }) => `makes ${whom} ${name}`,
});

const remove = verb({
  value: field.componentName({ doc: 'Removes this component.' }),
  explainsItself: true,
  affects: (world, target, name, step) => canLose(world, step, target, componentNamed(step, name)),
  run(world, step, target, name) {
    const component = componentNamed(step, name);
    world.remove(target, component);
    forgetLoan(world, statusEntitiesOf(world, target), component);
  },
  describe: (name, { whom }) => `takes ${name} from ${whom}`,
});

const end = verb({
  value: field.choice(['won', 'lost'], { doc: 'Ends the game.' }),
  reachesFallen: true,
  explainsItself: true,
  run: (_world, step, _target, status) => step.end(status),
  describe: (status) => `the game is ${status}`,
});

const countFor = ({ effect, roll }: Firing) => Math.floor(roll(countIn(effect)));

/** Takes up to `wanted` items of a type: those in the pack first, and then those in use. */
function takeItems(world: World, step: StepContext, holder: Entity, type: string, wanted: number): void {
  const packed = itemsOf(world, holder).filter((item) => world.typeOf(item) === type);
  const items = [...new Set([...packed, ...borneOfType(world, holder, type)])];
  const held = items.reduce((total, item) => total + countOf(world, item), 0);
  let rest = Math.min(wanted, held);
  if (rest > 0) tell(step, { what: 'taken', who: step.who(holder), item: step.who(items[0]!), count: rest });
  for (const item of items) {
    if (rest <= 0) return;
    const count = countOf(world, item);
    if (count > rest) world.set(item, Stack.count, count - rest);
    else {
      world.disown(item);
      world.despawn(item);
    }
    rest -= count;
  }
}

/**
 * The verbs that work on components, places, harm, belongings and the game's ending. A game's or a plugin's own
 * word of the same name takes the place of any of them.
 */
export function furtherVerbs(
  formula: (doc: string) => FieldType<string>,
  count: FieldType<string>,
): Record<string, Verb> {
  const set = verb({
    value: field.fieldName({
      doc: "Sets this field of the target, such as `Mana.points`, to `value`, within the field's limits.",
    }),
    with: { value: formula('For `set`: the new value.') },
    explainsItself: true,
    affects: (world, target, path, step) => world.has(target, { schema: fieldAt(step, path).owner }),
    run: (world, step, target, path, { effect, roll }) =>
      setField(world, target, fieldAt(step, path), roll(String(effect.written.value))),
    describe(path, { effect, whom, inWords }) {
      const value = String(effect.written.value);
      const what = `${path.replace('.', ' ')}${effect.to === 'self' ? '' : ` of ${whom}`}`;
      const own = `(?:${effect.to === 'self' || effect.to === 'other' ? `${effect.to}|` : ''}target)\\.${path}`;
      const [, sign, change] = new RegExp(`^${own} *([+-]) *([^+-]+)$`).exec(value) ?? [];
      if (!change) return `sets ${what} to ${inWords(value)}`;
      return `${sign === '+' ? 'raises' : 'lowers'} ${what} by ${inWords(change)}`;
    },
  });

  const push = verb({
    value: formula(
      'Moves the target this many cells away from `self`, or towards `self` if the number is negative.',
    ),
    explainsItself: true,
    run: (world, step, target, cells, firing) =>
      pushAway(world, step, target, Math.trunc(firing.roll(cells)), firing),
    describe(cells, { effect, whom, inWords }) {
      const isNumber = /^-?\d+$/.test(cells);
      const distance = isNumber ? plural(Math.abs(Number(cells)), 'cell') : `${inWords(cells)} cells`;
      const isPull = isNumber && Number(cells) < 0;
      if (whom === 'itself' && effect.to === 'self') return `is ${isPull ? 'pulled' : 'pushed'} ${distance}`;
      return `${isPull ? 'pulls' : 'pushes'} ${whom} ${distance}`;
    },
  });

  const reduce = verb({
    value: formula('Under `incoming`: takes this much off the harm. A negative number adds to the harm.'),
    explainsItself: true,
    run(_world, step, _target, amount, { harm, roll, self }) {
      if (!harm) return;
      const before = harm.amount;
      harm.amount = Math.max(0, before - roll(amount));
      if (harm.amount !== before)
        tell(step, { what: 'reduced', who: step.who(self), spared: before - harm.amount });
    },
    describe(amount, { inWords }) {
      if (amount === 'AMOUNT') return 'prevents the harm';
      return /^-\w+$/.test(amount)
        ? `increases the harm by ${inWords(amount.slice(1))}`
        : `reduces the harm by ${inWords(amount)}`;
    },
  });

  const item = (doc: string) => field.prefab({ having: ['Item'], doc });

  const give = verb({
    value: item("Adds `count` of this item to the target's inventory."),
    with: { count },
    explainsItself: true,
    affects: (world, target) => world.has(target, Inventory),
    run: (world, step, target, type, firing) => handOver(world, step, target, type, countFor(firing), firing),
    describe: (type, { effect, whom, nameOf, inWords }) =>
      `gives ${inWords(countIn(effect))} x ${nameOf(type)} to ${whom}`,
  });

  const take = verb({
    value: item('Takes up to `count` of this item from the target.'),
    with: { count },
    explainsItself: true,
    affects: (world, target, type) => borneOfType(world, target, type).length > 0,
    run: (world, step, target, type, firing) => takeItems(world, step, target, type, countFor(firing)),
    describe: (type, { effect, whom, nameOf, inWords }) =>
      `takes ${inWords(countIn(effect))} x ${nameOf(type)} from ${whom}`,
  });

  return { set, add, remove, push, reduce, give, take, end };
}
