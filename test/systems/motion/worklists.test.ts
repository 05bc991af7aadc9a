import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  collision,
  defineComponent,
  definePrefab,
  defineQuery,
  EIGHT_WAYS,
  hashWorld,
  intend,
  Motion,
  movement,
  Position,
  Solid,
  World,
  withValues,
} from '../../../src/index.js';
import { intents } from '../../../src/systems/motion/movement.js';

const SIDE = 24;
const Marked = defineComponent('Marked');
const walker = definePrefab('walker', [Solid, Motion]);
const runner = definePrefab('runner', [Solid, Marked, withValues(Motion, { dx: 1 })]);
const movers = defineQuery(Position, Motion);
const marked = defineQuery(Position, Motion, Marked);
const solids = defineQuery(Solid);

const TRACKING = {
  propose: (world) => movement.run(world, undefined),
  settle: (world) => collision.run(world, undefined),
};

/** Movement and Collision as scans of every mover. */
const SCANNING = {
  propose(world) {
    for (const entity of world.all(movers)) {
      const { dx, dy } = world.values(entity, Motion);
      if (dx === 0 && dy === 0) continue;
      const { x, y } = world.positionOf(entity);
      world.setPoint(entity, Motion.toX, Motion.toY, { x: x + dx, y: y + dy });
      world.set(entity, Motion.proposed, true);
      intend(world, entity, { x: 0, y: 0 });
    }
  },
  settle(world) {
    const fields = { when: Motion.proposed, x: Motion.toX, y: Motion.toY, whenBlocked: Motion.whenBlocked };
    world.batch(movers, (batch) => batch.move(fields));
  },
};

function walledWorld(count) {
  const world = new World({ bounds: { width: SIDE, height: SIDE } });
  for (let cell = 0; cell < SIDE * SIDE; cell += 5) world.grid.addWall(cell % SIDE, Math.floor(cell / SIDE));
  for (let index = 0; index < count; index++) world.spawnAt(walker, index % SIDE, index % 23);
  return world;
}

const wayOf = (pick) => EIGHT_WAYS[pick % EIGHT_WAYS.length];

function writeInBatch(world, query, pick, meanwhile = () => {}) {
  world.batch(query, (batch) => {
    const dy = batch.write(Motion.dy);
    meanwhile();
    for (const row of batch.rows) if ((batch.entityAt(row) + pick) % 3 === 0) dy[row] = 1;
  });
}

/** Every way in which an intent or a proposal can come about, or an entity with either can join the movers. */
const CHANGES = {
  propose: ({ world, systems }) => systems.propose(world),
  settle: ({ world, systems }) => systems.settle(world),
  intend: ({ world, entity, pick }) => world.has(entity, Motion) && intend(world, entity, wayOf(pick)),
  intendBackwards({ world, pick }) {
    for (const entity of world.all(movers).slice(pick).toReversed()) intend(world, entity, wayOf(entity));
  },
  proposeByHand: ({ world, entity, pick }) =>
    world.add(entity, Motion, { proposed: true, toX: pick % SIDE, toY: 3 }),
  batchOfAll: ({ world, pick }) => writeInBatch(world, movers, pick),
  batchOfSome: ({ world, pick }) => writeInBatch(world, marked, pick),
  batchAroundMovement: ({ world, pick, systems }) =>
    writeInBatch(world, marked, pick, () => systems.propose(world)),
  spawn: ({ world, pick }) => world.spawnAt(runner, pick % SIDE, 7),
  changeType: ({ world, entity }) => world.changeType(entity, runner),
  despawn: ({ world, entity }) => world.count(solids) > 1 && world.despawn(entity),
  lift: ({ world, entity }) => world.remove(entity, Position),
  place: ({ world, entity, pick }) => world.place(entity, pick % SIDE, 11),
  paralyse: ({ world, entity }) => world.remove(entity, Motion),
  closeUp: ({ world }) => {
    for (let count = 0; count < 900; count++) world.despawn(world.spawn(walker));
  },
  checkpoint: ({ world, checkpoints }) => checkpoints.push(world.checkpoint()),
  rollback: ({ checkpoints }) => checkpoints.at(-1)?.rollback(),
};

describe('Movement and Collision', () => {
  it('do what a scan of every mover does, however the intents came about', () => {
    const kinds = [...Object.keys(CHANGES), 'propose', 'propose', 'settle', 'settle', 'intend'];
    // Most changes go to the same few entities, so that they meet.
    const change = fc.tuple(fc.constantFrom(...kinds), fc.nat(2), fc.nat(200));
    const changes = fc.array(change, { maxLength: 40, size: 'max' });
    const property = fc.property(fc.constantFrom(5, 200), changes, (count, list) => {
      const [tracked, scanned] = [TRACKING, SCANNING].map((systems) => {
        const world = walledWorld(count);
        const checkpoints = [];
        return [...list, ['propose', 0, 0], ['settle', 0, 0]].map(([kind, place, pick]) => {
          const entity = world.all(solids).at(-(place % world.count(solids)));
          CHANGES[kind]({ world, systems, checkpoints, entity, pick });
          return kind === 'settle' ? hashWorld(world) : '';
        });
      });
      expect(tracked).toEqual(scanned);
    });
    fc.assert(property, { numRuns: 200 });
  });

  it('lend their work only the movers that have an intent', () => {
    const world = walledWorld(300);
    const [first, second] = world.all(movers).slice(100);
    TRACKING.propose(world);
    intend(world, second, wayOf(0));
    intend(world, first, wayOf(1));
    world.spawnAt(walker, 1, 1);
    let visited = [];
    world.workOff(intents, (_world, rows) => {
      visited = Array.from(rows, (row) => world.rows.serials.byRow[row]);
    });
    expect(visited).toEqual([first, second]);
  });
});
