import {
  defineQuery,
  defineSystem,
  type Entity,
  FOUR_WAYS,
  findAt,
  NO_ENTITY,
  openClearedLocks,
  type World,
} from 'undercroft';
import * as has from '../components/index.js';
import { hostiles } from '../entities.js';
import type { Tick } from '../tick.js';

/** Switches that feed each other through `not` or `xor` may never settle. */
const MOST_PASSES = 256;

const conductors = defineQuery(has.Conductor, has.Position);
const allDoors = defineQuery(has.Door, has.Position);
const readers = defineQuery(has.Logic, has.Position);

/** Works out afresh which switches and wires are live, and then every Logic. */
export const circuits = defineSystem<Tick>('Circuits', (world, tick) => {
  const network = new Network(world, tick.number);
  network.settle();
  for (const reader of world.all(readers)) world.set(reader, has.Logic.on, network.satisfies(reader));
  for (const conductor of world.all(conductors)) {
    const live = network.isLive(conductor);
    if (live) world.set(conductor, has.Conductor.since, network.liveSince(conductor));
    world.set(conductor, has.Conductor.live, live);
  }
});

class Network {
  private readonly liveSwitches = new Set<Entity>();
  /** For each wire, the switches that touch the run of wires that it is part of. */
  private readonly feeders = new Map<Entity, Set<Entity>>();

  constructor(
    private readonly world: World,
    private readonly now: number,
  ) {}

  settle(): void {
    const { world, liveSwitches } = this;
    const gates: Entity[] = [];
    for (const conductor of world.all(conductors)) {
      if (!world.has(conductor, has.Switch)) this.traceWires(conductor);
      else if (findAt(world, world.positionOf(conductor), has.Boulder) !== NO_ENTITY)
        liveSwitches.add(conductor);
      else if (world.has(conductor, has.Logic)) gates.push(conductor);
    }
    for (let pass = 0, hasChanged = true; hasChanged && pass < MOST_PASSES; pass++) {
      hasChanged = false;
      for (const gate of gates) {
        if (this.satisfies(gate) === liveSwitches.has(gate)) continue;
        if (!liveSwitches.delete(gate)) liveSwitches.add(gate);
        hasChanged = true;
      }
    }
  }

  /** The power that comes from `reader` itself does not count, or a switch would keep itself on. */
  isLive(conductor: Entity, reader: Entity = NO_ENTITY): boolean {
    for (const source of this.feeders.get(conductor) ?? [conductor]) {
      if (source !== reader && this.liveSwitches.has(source)) return true;
    }
    return false;
  }

  liveSince(conductor: Entity): number {
    return this.world.get(conductor, has.Conductor.live)
      ? this.world.get(conductor, has.Conductor.since)
      : this.now;
  }

  satisfies(reader: Entity): boolean {
    const sides = this.conductorsAround(reader);
    const inputs = sides.flatMap((side) => side.find((conductor) => this.isLive(conductor, reader)) ?? []);
    const switches = sides.flatMap(
      (side) => side.find((conductor) => this.world.has(conductor, has.Switch)) ?? [],
    );
    const holds: Record<has.LogicRule, () => boolean> = {
      or: () => inputs.length >= 1,
      and: () => inputs.length >= 2 && (switches.length <= 2 || switches.every((one) => this.isLive(one))),
      xor: () => inputs.length === 1,
      not: () => inputs.length === 0,
      co_and: () => new Set(inputs.map((input) => this.liveSince(input))).size < inputs.length,
    };
    return holds[this.world.get(reader, has.Logic.rule)]();
  }

  private traceWires(start: Entity): void {
    if (this.feeders.has(start)) return;
    const switches = new Set<Entity>();
    const run = new Set([start]);
    for (const wire of run) {
      this.feeders.set(wire, switches);
      for (const next of this.conductorsAround(wire).flat()) {
        (this.world.has(next, has.Switch) ? switches : run).add(next);
      }
    }
  }

  /** A list for each of the four sides, since a side is one input however many wires lie there. */
  private conductorsAround(entity: Entity): Entity[][] {
    const { world } = this;
    const { x, y } = world.positionOf(entity);
    return FOUR_WAYS.map((way) =>
      world.entitiesAt(x + way.x, y + way.y).filter((other) => world.has(other, has.Conductor)),
    );
  }
}

/** A door is shut while it is locked and has no power. */
export const doors = defineSystem<Tick>('Doors', (world) => {
  if (world.count(hostiles) === 0) openClearedLocks(world);
  for (const door of world.all(allDoors)) {
    const isShut = world.has(door, has.Lock) && !world.values(door, has.Logic)?.on;
    if (isShut) world.add(door, has.Solid);
    else world.remove(door, has.Solid);
  }
});
