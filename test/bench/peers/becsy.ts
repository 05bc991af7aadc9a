// biome-ignore-all lint/complexity/noStaticOnlyClass: this is how becsy declares a component
import { System, Type, World } from '@lastolivegames/becsy/lib/perf.js';
import { type Arena, FULL_HEALTH, type Layout, spotAt, spotX, spotY } from '../../../src/bench/arena.js';
import { FlatGrid } from '../../../src/bench/flat-grid.js';

class Position {
  static schema = { x: Type.int32, y: Type.int32 };
}
class Solid {}
class Motion {
  static schema = { dx: Type.int32, dy: Type.int32 };
}
class Health {
  static schema = {
    max: { type: Type.float64, default: FULL_HEALTH },
    current: { type: Type.float64, default: FULL_HEALTH },
  };
}

const TAKEN = 1;

/** Entities can be touched only from inside a system, so this one runs whatever job the frame has. */
class Worker extends System {
  frame: { job?: (worker: Worker) => void };
  grid: FlatGrid;
  private readonly roster = [];
  private readonly movers = this.query((query) => query.current.with(Position, Motion).usingAll.write);
  private readonly solids = this.query((query) => query.current.with(Position, Solid));
  private readonly living = this.query((query) => query.current.with(Health));

  override execute() {
    this.frame.job(this);
  }

  spawn(spots: Int32Array) {
    for (let member = 0; member < spots.length; member++) this.roster.push(this.create(spots[member]));
  }

  crowd(centre: number, count: number) {
    for (let member = 0; member < count; member++) this.roster.push(this.create(this.grid.nextFree(centre)));
  }

  step(ways: Uint8Array) {
    const { grid } = this;
    const entities = this.movers.current;
    for (let index = 0; index < entities.length; index++) {
      const position = entities[index].write(Position);
      const spot = grid.step(TAKEN, position.x, position.y, ways[index]);
      position.x = spotX(spot);
      position.y = spotY(spot);
    }
  }

  replace(members: Int32Array, spots: Int32Array) {
    const { grid, roster } = this;
    for (let index = 0; index < members.length; index++) {
      const entity = roster[members[index]];
      const { x, y } = entity.read(Position);
      grid.vacate(x, y);
      entity.delete();
    }
    for (let index = 0; index < members.length; index++) roster[members[index]] = this.create(spots[index]);
  }

  survey() {
    let total = 0;
    for (const entity of this.movers.current) total += entity.read(Position).x;
    for (const entity of this.solids.current) total += entity.read(Position).y;
    for (const entity of this.living.current) if (entity.read(Health).current > 0) total++;
    return total;
  }

  spots() {
    return this.roster.map((entity) => spotAt(entity.read(Position).x, entity.read(Position).y));
  }

  private create(spot: number) {
    const x = spotX(spot);
    const y = spotY(spot);
    this.grid.put(TAKEN, x, y);
    return this.createEntity(Position, { x, y }, Solid, Motion, Health).hold();
  }
}

/** becsy's build without checks, with sparse storage, which is its fastest. */
export async function openBecsy(layout: Layout): Promise<Arena> {
  const frame: Worker['frame'] = {};
  // A deleted entity keeps its id for two more frames, and the logs must hold a frame that spawns all.
  const maxEntities = Math.ceil(layout.capacity * 1.5) + 10;
  const world = await World.create({
    defs: [Position, Solid, Motion, Health, Worker, { frame, grid: new FlatGrid(layout) }],
    defaultComponentStorage: 'sparse',
    maxEntities,
    maxLimboComponents: maxEntities * 2,
    maxShapeChangesPerFrame: maxEntities * 4,
  });
  async function inFrame<T>(job: (worker: Worker) => T): Promise<T> {
    let result: T;
    frame.job = (worker) => {
      result = job(worker);
    };
    await world.execute();
    return result;
  }
  return {
    spawn: (spots) => inFrame((worker) => worker.spawn(spots)),
    crowd: (centre, count) => inFrame((worker) => worker.crowd(centre, count)),
    step: (ways) => inFrame((worker) => worker.step(ways)),
    replace: (members, spots) => inFrame((worker) => worker.replace(members, spots)),
    survey: () => inFrame((worker) => worker.survey()),
    spots: () => inFrame((worker) => worker.spots()),
    close: () => world.terminate(),
  };
}
