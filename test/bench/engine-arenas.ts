import { spotX, spotY } from '../../src/bench/arena.js';
import { EngineArena, living, movers, solids } from '../../src/bench/engine-arena.js';
import { EIGHT_WAYS, Health, intend, Position, spawnManyOn } from '../../src/index.js';

// Other ways in which a game may use Undercroft for the same work.

/** With no batch of its own: `intend` for each step, and `world.get` for each value. */
export class OneByOneArena extends EngineArena {
  override intendAll(ways: Uint8Array) {
    const { world } = this;
    const entities = world.all(movers);
    for (let index = 0; index < entities.length; index++)
      intend(world, entities[index], EIGHT_WAYS[ways[index]]);
  }

  override survey() {
    const { world } = this;
    let total = 0;
    for (const entity of world.all(movers)) total += world.get(entity, Position.x);
    for (const entity of world.all(solids)) total += world.get(entity, Position.y);
    for (const entity of world.all(living)) if (world.get(entity, Health.current) > 0) total++;
    return total;
  }
}

/** Spawns and despawns many with one call. */
export class BulkArena extends EngineArena {
  override spawn(spots: Int32Array) {
    this.roster.set(this.spawnAll(spots));
  }

  override replace(members: Int32Array, spots: Int32Array) {
    const { roster } = this;
    const leavers = new Int32Array(members.length);
    for (let index = 0; index < members.length; index++) leavers[index] = roster[members[index]];
    this.world.despawnMany(leavers);
    const successors = this.spawnAll(spots);
    for (let index = 0; index < members.length; index++) roster[members[index]] = successors[index];
  }

  private spawnAll(spots: Int32Array) {
    const xs = new Int32Array(spots.length);
    const ys = new Int32Array(spots.length);
    for (let index = 0; index < spots.length; index++) {
      xs[index] = spotX(spots[index]);
      ys[index] = spotY(spots[index]);
    }
    return spawnManyOn(this.world, this.prefab, xs, ys);
  }
}

/** Asks in each tick who is on a cell, so that the index of occupants is needed throughout. */
export class AskingArena extends EngineArena {
  override step(ways: Uint8Array) {
    super.step(ways);
    this.ask();
  }

  override replace(members: Int32Array, spots: Int32Array) {
    super.replace(members, spots);
    this.ask();
  }

  private ask() {
    const { x, y } = this.world.positionOf(this.roster[0]);
    if (this.world.entitiesAt(x, y)[0] !== this.roster[0]) throw new Error('the index has lost an entity');
  }
}
