import type { Entity } from '../../../engine/entity.js';
import { defineQuery } from '../../../engine/query.js';
import type { World } from '../../../engine/world.js';
import type { Rules } from '../../../session/rules.js';
import { livingHeroes } from '../characters.js';
import { Hazard, Position } from '../components/index.js';
import type { ClassesGame } from '../game.js';
import type { RoomPlan } from '../level/dungeon.js';
import { Fighter } from './fighter.js';
import { Floor, type HazardZone } from './floor.js';
import { rollOf } from './odds.js';

const hazards = defineQuery(Hazard, Position);

/** The room in play, read afresh for each decision: the bot has no memory but the world. */
export class Scene {
  readonly world: World;
  readonly rules: Rules;
  readonly heroes: readonly Fighter[];
  readonly floor: Floor;

  constructor(private readonly game: ClassesGame) {
    const { world } = game;
    this.world = world;
    this.rules = game.rules;
    this.heroes = world.all(livingHeroes).map((hero) => this.sizeUp(hero));
    const zones = world.all(hazards).map((hazard) => zoneOf(world, hazard));
    this.floor = new Floor(world, world.grid, ({ x, y }) => world.solidAt(x, y), zones);
  }

  sizeUp(entity: Entity): Fighter {
    return new Fighter(this.world, this.rules, entity);
  }

  /** The strongest first. */
  rankedHeroes(): Fighter[] {
    return this.heroes.toSorted((a, b) => b.power - a.power);
  }

  /** The walls and doorways of a room. Ask only for one that the party has been in. */
  outlineOf(room: number): Pick<RoomPlan, 'width' | 'height' | 'entrances'> {
    return this.game.level.dungeon.rooms.get(room)!;
  }
}

function zoneOf(world: World, hazard: Entity): HazardZone {
  const { x, y } = world.positionOf(hazard);
  const harm = rollOf(world.get(hazard, Hazard.damage)).against(0).mean;
  return { x, y, reach: world.get(hazard, Hazard.reach), harm };
}
