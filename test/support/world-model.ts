import fc from 'fast-check';
import { Health, Motion, Position, Solid } from '../../src/components/index.js';
import { defineComponent, withValues } from '../../src/engine/ecs/component.js';
import { field } from '../../src/engine/ecs/field.js';
import { definePrefab } from '../../src/engine/ecs/prefab.js';
import { defineQuery } from '../../src/engine/ecs/query.js';
import { World } from '../../src/engine/ecs/world.js';
import { intend } from '../../src/systems/motion/movement.js';
import { collision, movement } from '../../src/systems/motion/stepping.js';
import { spawnNear } from '../../src/systems/spawning/spawn.js';
import { firstFreeByRule } from './rings.js';

// A world and a model of it that has no archetype, cache or index, and random actions to apply to both.

export const Mark = defineComponent('Mark', {
  fields: { level: field.int({ default: 1 }), note: field.text({ default: 'new' }) },
});

export const COMPONENTS = [Position, Solid, Motion, Health, Mark];

export const QUERIES = [
  defineQuery(Position),
  defineQuery(Health),
  defineQuery(Position, Motion),
  defineQuery(Mark, Solid),
  defineQuery(Health).without(Mark),
  defineQuery(Motion).without(Position, Solid),
  defineQuery(Position).anyOf(Health, Mark),
  defineQuery(Motion).anyOf(Health, Mark).anyOf(Solid, Position).without(Mark),
];

const PREFABS = [
  definePrefab('walker', [Solid, Motion, withValues(Health, { max: 7 })]),
  definePrefab('guard', [Solid, withValues(Motion, { whenBlocked: 'stay' }), Mark]),
  definePrefab('brute', [Solid, withValues(Motion, { whenBlocked: 'enter' })]),
  definePrefab('ghost', [Motion, withValues(Health, { max: 2.5 })]),
  definePrefab('coin', [withValues(Mark, { level: 3 })]),
];

const STILL = { whenBlocked: 'sidestep', dx: 0, dy: 0, proposed: false, toX: 0, toY: 0 };
const ADDITIONS = [
  [Solid, {}],
  [Motion, STILL],
  [Health, { max: 4, current: 4 }],
  [Mark, { level: 9, note: 'added' }],
];

export class Model {
  /** By entity, oldest first: its type, and its components' values by name. */
  entities = new Map();
  walls = new Set();

  constructor(public bounds) {
    this.world = new World({ bounds });
  }

  contains(x, y) {
    const { left, top, width, height } = this.bounds;
    return x >= left && x < left + width && y >= top && y < top + height;
  }

  where(test) {
    return [...this.entities].filter(([, { parts }]) => test(parts)).map(([entity]) => entity);
  }

  matching({ all, none, any }) {
    return this.where((parts) => {
      const has = ({ name }) => parts[name];
      return all.every(has) && !none.some(has) && any.every((choices) => choices.some(has));
    });
  }

  at(x, y) {
    return this.where((parts) => parts.Position?.x === x && parts.Position.y === y);
  }

  solidsAt(x, y) {
    return this.at(x, y).filter((entity) => this.partsOf(entity).Solid);
  }

  isWall(x, y) {
    return this.walls.has(`${x},${y}`);
  }

  isFree(x, y) {
    return this.contains(x, y) && !this.isWall(x, y) && this.solidsAt(x, y).length === 0;
  }

  partsOf(entity) {
    return this.entities.get(entity).parts;
  }

  record(entity, prefab, position) {
    const parts = Object.fromEntries(
      prefab.parts.map((part) => [part.component.schema.name, { ...part.values }]),
    );
    this.entities.set(entity, {
      type: prefab.name,
      parts: position ? { ...parts, Position: position } : parts,
    });
  }

  /** Any two numbers name a field of the grid. */
  field({ x, y }) {
    const { left, top, width, height } = this.bounds;
    return { x: left + (x % width), y: top + (y % height) };
  }

  /** Calls `act` with the entity that any number names, if there is one at all. */
  withEntity(pick, act) {
    const entity = [...this.entities.keys()][pick % this.entities.size];
    if (entity !== undefined) act(entity, this.partsOf(entity));
  }

  destination({ Position: own, Motion: { toX: x, toY: y, whenBlocked } }) {
    if (this.isFree(x, y)) return { x, y };
    if (whenBlocked === 'enter' && this.contains(x, y)) return { x, y };
    if (whenBlocked !== 'sidestep') return own;
    return firstFreeByRule(this, x, y, own);
  }
}

const ACTIONS = {
  spawn(model, { prefab }) {
    model.record(model.world.spawn(PREFABS[prefab]), PREFABS[prefab]);
  },
  spawnAt(model, action) {
    const { x, y } = model.field(action);
    model.record(model.world.spawnAt(PREFABS[action.prefab], x, y), PREFABS[action.prefab], { x, y });
  },
  /** Its few centres, one of them off the grid, make a search meet what an earlier one remembered. */
  crowd(model, { prefab, pick, x }) {
    const centre = { x: model.bounds.left + (x % 3 === 0 ? -2 : 1), y: model.bounds.top + 1 };
    for (let count = 0; count <= pick % 5; count++) {
      const expected = firstFreeByRule(model, centre.x, centre.y);
      const entity = spawnNear(model.world, PREFABS[prefab], centre.x, centre.y);
      if (expected) model.record(entity, PREFABS[prefab], expected);
    }
  },
  despawn(model, { pick }) {
    model.withEntity(pick, (entity) => {
      model.world.despawn(entity);
      model.entities.delete(entity);
    });
  },
  changeType(model, { pick, prefab }) {
    model.withEntity(pick, (entity, parts) => {
      model.world.changeType(entity, PREFABS[prefab]);
      model.record(entity, PREFABS[prefab], parts.Position);
    });
  },
  add(model, { pick, x }) {
    const [component, values] = ADDITIONS[x % ADDITIONS.length];
    model.withEntity(pick, (entity, parts) => {
      model.world.add(entity, component, values);
      parts[component.schema.name] = { ...values };
    });
  },
  remove(model, { pick, x }) {
    const component = COMPONENTS[x % COMPONENTS.length];
    model.withEntity(pick, (entity, parts) => {
      model.world.remove(entity, component);
      delete parts[component.schema.name];
    });
  },
  set(model, { pick, x }) {
    model.withEntity(pick, (entity, parts) => {
      for (const [handle, value] of [
        [Health.current, x / 2],
        [Mark.level, x],
        [Mark.note, `note ${x}`],
      ]) {
        if (!parts[handle.owner.name]) continue;
        model.world.set(entity, handle, value);
        parts[handle.owner.name][handle.name] = value;
      }
    });
  },
  place(model, action) {
    model.withEntity(action.pick, (entity, parts) => {
      parts.Position = model.field(action);
      model.world.place(entity, parts.Position.x, parts.Position.y);
    });
  },
  wall(model, action) {
    const { x, y } = model.field(action);
    model.world.grid.addWall(x, y);
    model.walls.add(`${x},${y}`);
  },
  /** Every mover means to take a step, now and then of two fields or of none. */
  tick(model, { x, y }) {
    const STEPS = [1, -1, 0, 1, -1, 0, 2];
    const movers = model.matching(QUERIES[2]);
    const steps = movers.map((entity) => ({ x: STEPS[(x + entity) % 7], y: STEPS[(y + 3 * entity) % 7] }));
    for (const [index, entity] of movers.entries()) intend(model.world, entity, steps[index]);
    movement.run(model.world);
    collision.run(model.world);
    for (const [index, step] of steps.entries()) {
      if (step.x === 0 && step.y === 0) continue;
      const parts = model.partsOf(movers[index]);
      Object.assign(parts.Motion, { toX: parts.Position.x + step.x, toY: parts.Position.y + step.y });
      parts.Position = model.destination(parts);
    }
  },
  read(model, { pick }) {
    model.world.all(QUERIES[pick % QUERIES.length]);
  },
};

export function apply(model, action) {
  ACTIONS[action.kind](model, action);
}

export function played(bounds, actions) {
  const model = new Model(bounds);
  for (const action of actions) apply(model, action);
  return model;
}

const corner = fc.integer({ min: -4, max: 4 });
const side = fc.integer({ min: 1, max: 7 });
const any = fc.nat(83);

export const anyBounds = fc.record({ left: corner, top: corner, width: side, height: side });

export const anyActions = fc.array(
  fc.record({
    kind: fc.constantFrom(...Object.keys(ACTIONS), 'spawnAt', 'despawn', 'despawn', 'tick'),
    prefab: fc.nat(PREFABS.length - 1),
    pick: any,
    x: any,
    y: any,
  }),
  { maxLength: 70, size: 'max' },
);
