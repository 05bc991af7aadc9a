import { ENDINGS, type Ending, Outcome, Side } from '../components/contest.js';
import { Health, Position } from '../components/index.js';
import { checkFormula, evaluateFormula } from '../content/formula.js';
import { type Entity, NO_ENTITY } from '../engine/ecs/entity.js';
import { defineQuery } from '../engine/ecs/query.js';
import type { System } from '../engine/ecs/schedule.js';
import type { World } from '../engine/ecs/world.js';
import { type Point, samePoint, wayBetween } from '../engine/grid/geometry.js';
import { placed, Solid } from '../engine/grid/spatial.js';
import { rollDice } from '../engine/random.js';
import type { Fall, StepContext, Who } from '../systems/context.js';
import { startCooling } from '../systems/effects/cooldowns.js';
import type { EffectNote } from '../systems/effects/events.js';
import { startCounting } from '../systems/effects/statuses.js';
import type { StandardEvent } from '../systems/events.js';
import { harm, heal } from '../systems/health.js';
import { Hit, type HurtOptions } from '../systems/hit.js';
import { nameOf } from '../systems/names.js';
import { entityReader, type Subjects } from '../systems/readings.js';
import { spawnIfRoom } from '../systems/spawning/spawn.js';
import { offspring } from '../systems/upkeep.js';
import { listOf } from '../text/words.js';
import type { GameEvent } from './game.js';
import { PhaseRunner } from './phase-runner.js';

const withHealth = defineQuery(Health, Position);

/**
 * What systems share while one command is carried out. A game that emits events of its own says so by giving
 * `defineGame` the option `step: Step<ItsEvents>`. A game may also give a class that extends `Step` with more members.
 */
export class Step<
    Event extends GameEvent = StandardEvent,
    Phase extends string = string,
    Named extends Who = Who,
  >
  extends PhaseRunner<Event, Phase>
  implements StepContext
{
  /** The entity that is falling, while the moment `fell` runs and its SpawnOnDeath is spawned. */
  fall: Fall | undefined;
  /** @internal How often one effect has set off another in this step. */
  reactionCount = 0;
  /** @internal Whether `endTurns` has been called. */
  hasEndedTurns = false;
  /** @internal Hears of each effect that fires or is held back. The workbench's timeline sets this. */
  onEffect: ((note: EffectNote) => void) | undefined = undefined;
  /** The way in which each entity has last moved during this step. */
  private headings: Map<Entity, Point> | undefined = undefined;

  /** Names an entity for an event or a message. The result stays readable after the entity is gone. */
  who(entity: Entity): Named {
    const { world } = this;
    const named = this.rules.conventions.who?.(world, entity);
    return (named ?? {
      id: String(entity),
      type: world.typeOf(entity),
      name: nameOf(world, entity),
    }) as Named;
  }

  /** The entities that effects can aim at: those on the map with Health or, in a game without Health, with a side. */
  creatures(): readonly Entity[] {
    if (this.rules.moments.hurt) return this.world.all(withHealth);
    return this.world.all(placed).filter((entity) => this.sideOf(entity) !== undefined);
  }

  /** The name of an entity's side. Entities of one side are allies, and an entity with no side has no foes. */
  sideOf(entity: Entity): string | undefined {
    const { conventions } = this.rules;
    return conventions.sideOf
      ? conventions.sideOf(this.world, entity)
      : this.world.values(entity, Side)?.name;
  }

  /**
   * Works out a formula such as `2d6 + 1`. Its names are those of `values`, and the game's variables for `roller`.
   * In a formula that reads entities, `self` is the roller, and `subjects` gives `other` and `target`.
   */
  roll(
    formula: string,
    roller: Entity = this.actor,
    values: Readonly<Record<string, number>> = {},
    subjects: Subjects = {},
  ): number {
    const variables = this.rules.vocabulary?.variables ?? {};
    const text = String(formula);
    checkFormula(text, variables, values);
    return evaluateFormula(text, {
      variable: (name) => values[name] ?? variables[name]!(this.world, roller),
      roll: (count, sides) => this.rollDice(count, sides),
      read: entityReader(this.world, this.rules, roller, subjects),
    });
  }

  /**
   * Proposes harm to a target. `by` is the attacker, or says more. Unless the game has `harm.resolve`, the harm
   * lands at once, and a target that is left with 0 health falls and is despawned.
   */
  hurt(target: Entity, damage: number, by?: Entity | HurtOptions): void {
    const rules = this.rules.conventions.harm;
    const hit = new Hit(target, damage, by, rules?.isWhole);
    if (rules?.resolve) rules.resolve(this.world, this, hit);
    else this.resolveAtOnce(hit);
  }

  /**
   * Takes a hit's harm from its target's health. This is the one place where any game's harm lands: the moment
   * `incoming` may change `amount`, health is lost, an event is emitted, and the moment `hurt` is reported. A game
   * that words the event in its own way gives `emitEvent`, which is handed the amount as `incoming` left it.
   */
  land(hit: Hit, amount = hit.damage, emitEvent?: (amount: number) => void): void {
    const { world } = this;
    const { target: entity, attacker: by, isAttack, weapon } = hit;
    const landing = this.hasSystemsOn('incoming') ? this.amountAfterIncoming(hit, amount) : amount;
    if (landing === undefined) return;
    hit.lost = harm(world, entity, landing);
    if (emitEvent) {
      emitEvent(landing);
    } else {
      const health = world.get(entity, Health.current);
      this.emit({ type: 'hurt', who: this.who(entity), ...this.blame(by), amount: hit.lost, health });
    }
    this.report('hurt', { entity, by, amount: hit.lost, isAttack, weapon });
  }

  /** The field `by` of an event: the attacker, unless there is none or the attacker is gone. */
  blame(attacker: Entity): { by?: Named } {
    return this.world.exists(attacker) ? { by: this.who(attacker) } : {};
  }

  /** Heals a target up to full health, and emits `healed`. It does nothing for a target that has fallen. */
  heal(target: Entity, amount: number): void {
    if (!this.world.has(target, Health) || this.isPastHealing(target)) return;
    const gain = this.rules.conventions.harm?.isWhole ? Math.floor(amount) : amount;
    this.emit({ type: 'healed', who: this.who(target), amount: heal(this.world, target, gain) });
  }

  /** The cell itself if it is free, or else the first free cell around it that no wall cuts off. */
  freeCellNear({ x, y }: Point): Point | undefined {
    return this.world.grid.firstFree(x, y);
  }

  /** Spawns on a cell or the first free cell around it, and emits `spawned`. Gives `NO_ENTITY` on a full map. */
  spawn(type: string, near: Point): Entity {
    const newcomer = spawnIfRoom(this.world, this.world.prefab(type), this.freeCellNear(near));
    if (newcomer !== NO_ENTITY) this.announce(newcomer);
    return newcomer;
  }

  /** Runs the game's `onSpawn` for an entity that was spawned in mid-game, and emits `spawned`. */
  announce(newcomer: Entity): void {
    this.rules.conventions.onSpawn?.(this.world, this, newcomer);
    this.emit({ type: 'spawned', who: this.who(newcomer), at: this.world.positionOf(newcomer) });
  }

  /**
   * Goes on to another level of the collection. All on the map is despawned but the travellers, each of which takes
   * the place of an entity of its type in the new level. The game must list CurrentLevel among its components.
   */
  enterLevel(number: number, travellers: readonly Entity[] = []): void {
    this.changeLevel?.(number, travellers);
  }

  /** @internal Carries out `enterLevel`. The game sets this, since the game has the level format. */
  changeLevel: ((number: number, travellers: readonly Entity[]) => void) | undefined;

  /** Ends the game on the spot. The phase that is running stops after the present system. */
  end(status: Ending): void {
    if (this.isOver) return;
    const { world } = this;
    const kept = this.rules.conventions.status;
    const endings = ENDINGS.filter(
      (ending) => kept?.type.kind !== 'choice' || kept.type.options.includes(ending),
    );
    if (!endings.includes(status))
      throw new Error(`the game ends as ${listOf(endings, 'or')}, not as ${status}`);
    if (kept) world.set(world.root, kept, status);
    else world.add(world.root, Outcome, { status });
    this.isOver = true;
    this.emit({ type: 'ended', status });
  }

  /** Reports the moment `turnEnded` for each of these entities that is still on the map. */
  endTurns(entities: readonly Entity[]): void {
    this.hasEndedTurns = true;
    if (!this.hasSystemsOn('turnEnded')) return;
    for (const entity of entities) {
      if (this.world.has(entity, Position)) this.report('turnEnded', { entity });
      this.runDeferred();
    }
    startCounting(this.world);
    startCooling(this.world, entities);
  }

  /**
   * Tells of a step that a mover has taken. It reports the moment `left` for each entity on the cell `from`, if that
   * is given, and then `touched` for each entity on the mover's cell, for as long as the mover stays there.
   */
  touch(mover: Entity, from?: Point): void {
    const { world } = this;
    if (!(this.hasSystemsOn('touched') || this.hasSystemsOn('left')) || !world.has(mover, Position)) return;
    const cell = world.positionOf(mover);
    if (from) {
      if (this.rules.hasPushes) this.noteHeading(mover, wayBetween(from, cell));
      for (const entity of this.hasSystemsOn('left') ? world.entitiesAt(from.x, from.y) : []) {
        if (entity !== mover && this.isOn(entity, from)) this.report('left', { entity, by: mover });
      }
    }
    for (const entity of this.inTouchOrder(world.entitiesAt(cell.x, cell.y))) {
      if (entity !== mover && this.isOn(entity, cell) && this.isOn(mover, cell)) {
        this.report('touched', { entity, by: mover });
      }
    }
  }

  /** Ice is touched last, or else the mover would slide away from a coin that lies on the ice. */
  private inTouchOrder(entities: readonly Entity[]): readonly Entity[] {
    const { slipperyTypes } = this.rules;
    if (slipperyTypes.size === 0) return entities;
    const rank = (entity: Entity) =>
      Number(this.world.exists(entity) && slipperyTypes.has(this.world.typeOf(entity)));
    return entities.toSorted((a, b) => rank(a) - rank(b));
  }

  /**
   * Tells of a step that a mover is about to try: reports the moment `bumped` for each Solid entity on the cell.
   * Gives false if the step is off, since the mover has been moved or removed or the game has ended.
   */
  bump(mover: Entity, cell: Point): boolean {
    const { world } = this;
    if (!this.hasSystemsOn('bumped') || world.solidAt(cell.x, cell.y) === NO_ENTITY) return true;
    const origin = world.positionOf(mover);
    for (const entity of world.entitiesAt(cell.x, cell.y)) {
      if (entity === mover || !world.has(entity, Solid) || !this.isOn(entity, cell)) continue;
      this.report('bumped', { entity, by: mover });
      if (this.isOver || !this.isOn(mover, origin)) return false;
    }
    return true;
  }

  /** @internal The way in which an entity has last moved during this step, if it has moved. */
  headingOf(mover: Entity): Point | undefined {
    return this.headings?.get(mover);
  }

  /** Whether `heal` comes too late for an entity. */
  protected isPastHealing(entity: Entity): boolean {
    return !this.world.has(entity, Position) && this.world.get(entity, Health.current) <= 0;
  }

  /** Rolls the dice of a formula. */
  protected rollDice(count: number, sides: number): number {
    return rollDice(this.world.random, count, sides);
  }

  private noteHeading(mover: Entity, way: Point): void {
    this.headings ??= new Map();
    this.headings.set(mover, way);
  }

  private isOn(entity: Entity, cell: Point): boolean {
    return this.world.has(entity, Position) && samePoint(this.world.positionOf(entity), cell);
  }

  /** Gives nothing if a system has meanwhile taken the target away or ended the game. */
  private amountAfterIncoming({ target: entity, attacker: by, isAttack, weapon }: Hit, proposed: number) {
    const { world, isOver: wasOver } = this;
    const wasOnMap = world.has(entity, Position);
    const rest = new Hit(entity, Math.max(0, proposed), by, this.rules.conventions.harm?.isWhole);
    this.report('incoming', {
      entity,
      by,
      isAttack,
      weapon,
      get amount() {
        return rest.damage;
      },
      set amount(amount) {
        rest.damage = amount;
      },
    });
    const isThere = world.has(entity, Health) && world.has(entity, Position) === wasOnMap;
    return isThere && this.isOver === wasOver ? Math.max(0, rest.damage) : undefined;
  }

  private resolveAtOnce(hit: Hit): void {
    const { world } = this;
    const { target } = hit;
    const healthLeft = () =>
      world.has(target, Position) ? world.values(target, Health)?.current : undefined;
    if (this.isOver || !healthLeft()) return;
    this.land(hit);
    if (healthLeft() === 0) this.defeat(target, hit.attacker);
  }

  private defeat(fallen: Entity, by: Entity): void {
    const { world, fall: outerFall } = this;
    const at = world.positionOf(fallen);
    this.emit({ type: 'defeated', who: this.who(fallen), ...this.blame(by), at });
    world.remove(fallen, Position);
    this.fall = { fallen, at };
    this.report('fell', { entity: fallen, by, at });
    offspring.run(world, this);
    this.fall = outerFall;
    world.despawn(fallen);
  }

  /** @internal */
  moveTo(world: World): void {
    this.world = world;
  }
}

/** The system that shows the player what has happened so far in this step. It also runs by itself as a step ends. */
export const render: System<Step<GameEvent>> = {
  name: 'Render',
  run(world, step) {
    const events = step.takeNewEvents();
    step.sink?.render(events, world);
  },
};
