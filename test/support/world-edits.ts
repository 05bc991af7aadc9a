import fc from 'fast-check';
import { Health, Motion, Position, Solid } from '../../src/components/index.js';
import { defineComponent, withValues } from '../../src/engine/ecs/component.js';
import { field } from '../../src/engine/ecs/field.js';
import { definePrefab } from '../../src/engine/ecs/prefab.js';
import { defineQuery } from '../../src/engine/ecs/query.js';
import { microsoftRand } from '../../src/engine/random.js';
import { intend } from '../../src/systems/motion/movement.js';
import { collision, movement } from '../../src/systems/motion/stepping.js';
import { spawnNear } from '../../src/systems/spawning/spawn.js';
import { COMPONENTS, Mark } from './world-model.js';

// Random edits of every kind that a world allows. Each depends only on the world's state.

export const Bag = defineComponent('Bag', { fields: { items: field.list(field.entity({ owned: true })) } });
export const EDITED_COMPONENTS = [...COMPONENTS, Bag];

const PREFABS = [
  definePrefab('walker', [Solid, Motion, withValues(Health, { max: 7 }), Bag]),
  definePrefab('ghost', [withValues(Motion, { whenBlocked: 'enter' }), withValues(Health, { max: 2.5 })]),
  definePrefab('coin', [withValues(Mark, { level: 3, note: 'pièce 金' })]),
  definePrefab('blank', [withValues(Mark, { level: 0 }), Motion]),
];

const movers = defineQuery(Position, Motion);
const marked = defineQuery(Mark);
const anyone = (world, n) =>
  world.rows.serials
    .all()
    .slice(1)
    .at(n % (world.rows.serials.all().length - 1));
const having = (world, component, n) =>
  world.all(defineQuery(component)).at(n % world.count(defineQuery(component)));
const cellOf = ({ grid }, a, b) => [grid.left + (a % grid.width), grid.top + (b % grid.height)];
const ifThere = (entity, edit) => entity !== undefined && edit(entity);

const EDITS = {
  spawn: (world, a) => world.spawn(PREFABS[a % 4]),
  spawnAt: (world, a, b) => world.spawnAt(PREFABS[(a + b) % 4], ...cellOf(world, a, b)),
  spawnNear: (world, a, b) => spawnNear(world, PREFABS[0], ...cellOf(world, a, b)),
  /** Enough come and go to make the rows close up. */
  churn(world, a, b) {
    const spawned = world.spawnMany(PREFABS[a % 4], 20 + b);
    world.despawnMany(spawned.filter((_, index) => index % 16 !== a % 32));
  },
  despawn: (world, a) => ifThere(anyone(world, a), (entity) => world.despawn(entity)),
  changeType: (world, a, b) =>
    ifThere(anyone(world, a), (entity) => world.changeType(entity, PREFABS[b % 4])),
  add: (world, a, b) =>
    ifThere(anyone(world, a), (entity) => world.add(entity, EDITED_COMPONENTS[1 + (b % 5)])),
  remove: (world, a, b) =>
    ifThere(anyone(world, a), (entity) => world.remove(entity, EDITED_COMPONENTS[b % 6])),
  place: (world, a, b) =>
    ifThere(anyone(world, a + b), (entity) => world.place(entity, ...cellOf(world, a, b))),
  setText: (world, a, b) => ifThere(having(world, Mark, a), (entity) => world.set(entity, Mark.note, `${b}`)),
  setFloat: (world, a, b) =>
    ifThere(having(world, Health, a), (entity) => world.set(entity, Health.current, b / 4)),
  pocket(world, a) {
    const item = world.spawn(PREFABS[2]);
    ifThere(having(world, Bag, a), (owner) =>
      world.set(owner, Bag.items, [...world.get(owner, Bag.items), item]),
    );
  },
  batch(world, a) {
    world.batch(marked, (batch) => {
      const levels = batch.write(Mark.level);
      for (const row of batch.rows) if (batch.entityAt(row) % 3 === a % 3) levels[row]++;
    });
  },
  intend: (world, a, b) =>
    ifThere(having(world, Motion, a), (entity) => intend(world, entity, { x: (b % 3) - 1, y: 1 })),
  propose: (world) => movement.run(world),
  tick(world, a, b) {
    for (const entity of world.all(movers)) {
      if ((entity + a) % 4 > 0)
        intend(world, entity, { x: ((entity + a) % 3) - 1, y: ((entity + b) % 3) - 1 });
    }
    movement.run(world);
    collision.run(world);
  },
  wall: (world, a, b) => world.grid.addWall(...cellOf(world, a, b)),
  dig: (world, a) => world.grid.removeWalls(world.grid.wallCells.filter((cell) => cell % 3 === a % 3)),
  travel(world, a, b) {
    const traveller = having(world, Position, a);
    const arrive = () => ifThere(traveller, (entity) => world.place(entity, 0, 0));
    world.replaceGrid({ width: 3 + (a % 2), height: 3 + 2 * (b % 2) }, arrive);
  },
  draw: (world, a) => world.random.draw(1 + a),
  reseed(world, a) {
    world.random = microsoftRand.seeded(a);
  },
};

export function edit(world, { kind, a, b }) {
  EDITS[kind](world, a, b);
}

/** Lists of edits, mixed with steps of the other kinds named. */
export function anyEdits(...otherKinds) {
  const kind = fc.constantFrom(...Object.keys(EDITS), 'spawnAt', 'despawn', ...otherKinds);
  return fc.array(fc.record({ kind, a: fc.nat(83), b: fc.nat(83) }), { maxLength: 120, size: 'max' });
}
