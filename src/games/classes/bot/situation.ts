import type { Entity } from '../../../engine/ecs/entity.js';
import { defineQuery } from '../../../engine/ecs/query.js';
import type { World } from '../../../engine/ecs/world.js';
import type { Rules } from '../../../game/rules.js';
import type { RoomPlan } from '../level/dungeon.js';
import { livingHeroes, takesOrders } from '../rules/characters.js';
import { Hazard, Player, Position } from '../rules/components/index.js';
import type { ClassesGame } from '../rules/game.js';
import { Floor, type HazardZone } from './explore/floor.js';
import { Fighter } from './figures/fighter.js';
import { rollOf } from './figures/odds.js';

const hazards = defineQuery(Hazard, Position);

/** The room in play, read afresh for each decision: the bot has no memory but the world. */
export class Situation {
  readonly world: World;
  readonly rules: Rules;
  readonly heroes: readonly Fighter[];
  /** The heroes who take orders now. */
  readonly actors: readonly Fighter[];
  readonly floor: Floor;

  constructor(private readonly game: ClassesGame) {
    const { world } = game;
    this.world = world;
    this.rules = game.rules;
    this.heroes = this.sizeUp(world.all(livingHeroes));
    this.actors = this.heroes.filter((hero) => takesOrders(world, hero.entity));
    const zones: HazardZone[] = [];
    // A hero's own aura goes wherever it goes, so there is no walking out of that.
    for (const hazard of world.all(hazards)) {
      if (!world.has(hazard, Player)) zones.push(zoneOf(world, hazard));
    }
    this.floor = new Floor(world, world.grid, ({ x, y }) => world.solidAt(x, y), zones);
  }

  sizeUp(entities: readonly Entity[]): Fighter[] {
    const fighters: Fighter[] = [];
    for (const entity of entities) fighters.push(new Fighter(this.world, this.rules, entity));
    return fighters;
  }

  /** The strongest first. */
  rankedHeroes(): Fighter[] {
    return this.actors.toSorted((a, b) => b.kit.power - a.kit.power);
  }

  /** The walls and doorways of a room. Ask only for one that the party has been in. */
  outlineOf(room: number): Pick<RoomPlan, 'width' | 'height' | 'entrances'> {
    return this.game.level.dungeon.rooms.get(room)!;
  }
}

function zoneOf(world: World, hazard: Entity): HazardZone {
  const harm = rollOf(world.get(hazard, Hazard.damage)).against(0).mean;
  return { centre: world.positionOf(hazard), reach: world.get(hazard, Hazard.reach), harm };
}
