import { defineQuery, type Entity, type Point, placed, type Rules, type World } from 'undercroft';
import type { RoomPlan } from '../level/dungeon.js';
import { livingHeroes } from '../rules/characters.js';
import { Hazard, Player, Position, Spawner } from '../rules/components/index.js';
import type { ClassesGame } from '../rules/game.js';
import { seemingType, seemsMortal } from '../view/board.js';
import { type EffectIndex, effectIndexOf } from './effects/effect-index.js';
import { aurasOf, snaresAmong, type Thing } from './effects/terrain.js';
import { Traits } from './effects/traits.js';
import { Floor, type HazardZone, type Snares } from './explore/floor.js';
import { Fighter, type Supposition } from './figures/fighter.js';
import { rollOf } from './figures/roll.js';

const hazards = defineQuery(Hazard, Position);
const spawners = defineQuery(Spawner, Position);

/** Something that has effects at the end of each of its turns. */
interface Influence {
  readonly entity: Entity;
  readonly at: Point;
  readonly traits: Traits;
}

/** The room in play, read afresh for each decision: the bot has no memory but the world. */
export class Situation {
  readonly world: World;
  readonly rules: Rules;
  readonly effectIndex: EffectIndex | undefined;
  readonly heroes: readonly Fighter[];
  /** The heroes who take orders now. */
  readonly actors: readonly Fighter[];
  readonly influences: Influence[] = [];
  readonly floor: Floor;

  constructor(
    private readonly game: ClassesGame,
    private readonly supposed?: ReadonlyMap<Entity, Supposition>,
  ) {
    const { world } = game;
    this.world = world;
    this.rules = game.rules;
    this.effectIndex = effectIndexOf(game.rules);
    this.heroes = this.sizeUp(world.all(livingHeroes));
    const able = this.effectIndex ? this.heroes.filter((hero) => !hero.isStunned) : this.heroes;
    // When nobody can act, any order lets the phase pass.
    this.actors = able.length > 0 || supposed ? able : this.heroes;

    const zones: HazardZone[] = [];
    // A hero's own aura goes wherever it goes, so there is no walking out of that.
    for (const hazard of world.all(hazards)) {
      if (!world.has(hazard, Player)) zones.push(zoneOf(world, hazard));
    }
    const things = this.effectIndex
      ? world.all(placed).map((entity) => ({ entity, ...world.positionOf(entity) }))
      : [];
    for (const { entity, x, y } of things) {
      const traits = this.traitsOf(entity)!;
      if (traits.on('turn').length === 0) continue;
      this.influences.push({ entity, at: { x, y }, traits });
      if (traits.side !== 'party') zones.push(...aurasOf(traits, { x, y }));
    }
    this.floor = new Floor(
      world,
      world.grid,
      ({ x, y }) => world.solidAt(x, y),
      zones,
      this.snaresAmong(things),
    );
  }

  /** The same room, with other health and statuses for some. */
  supposing(changes: ReadonlyMap<Entity, Supposition>): Situation {
    return new Situation(this.game, changes);
  }

  sizeUp(entities: readonly Entity[]): Fighter[] {
    const fighters: Fighter[] = [];
    for (const entity of entities) {
      const supposed = this.supposed?.get(entity);
      if (supposed && supposed.health <= 0) continue;
      fighters.push(new Fighter(this.world, this.rules, entity, this.traitsOf(entity), supposed));
    }
    return fighters;
  }

  /** The effects that an entity seems to have: a mimic has a chest's. There are none if the content has no effects. */
  traitsOf(entity: Entity): Traits | undefined {
    const { world, effectIndex, game, supposed } = this;
    return (
      effectIndex &&
      new Traits(world, effectIndex, entity, seemingType(game, entity), supposed?.get(entity)?.statuses)
    );
  }

  seemsMortal(entity: Entity): boolean {
    return seemsMortal(this.game, entity);
  }

  snaresAmong(things: readonly Thing[]): Snares | undefined {
    return (
      this.effectIndex &&
      snaresAmong(this.world, this.effectIndex, things, (entity) => this.traitsOf(entity)!)
    );
  }

  /** All that keeps spawning, by a Spawner or by an effect. */
  get spawners(): readonly Entity[] {
    const plain = this.world.all(spawners);
    if (this.influences.length === 0) return plain;
    const others = this.influences.filter(({ traits }) =>
      traits.on('turn').some(({ verb }) => verb === 'spawn'),
    );
    return [...plain, ...others.map(({ entity }) => entity)];
  }

  /** The heroes who take orders, the strongest first. */
  rankedHeroes(): Fighter[] {
    return this.actors.toSorted((a, b) => b.kit.power - a.kit.power);
  }

  /** The walls and doorways of a room. Ask only for a room that the party has been in. */
  outlineOf(room: number): Pick<RoomPlan, 'width' | 'height' | 'entrances'> {
    return this.game.level.dungeon.rooms.get(room)!;
  }
}

function zoneOf(world: World, hazard: Entity): HazardZone {
  const harm = rollOf(world.get(hazard, Hazard.damage)).against(0).mean;
  return { centre: world.positionOf(hazard), reach: world.get(hazard, Hazard.reach), harm };
}
