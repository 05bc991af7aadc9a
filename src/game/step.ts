import { ENDINGS, type Ending, Outcome, Side } from '../components/contest.js';
import { Hazard, Health, Position } from '../components/index.js';
import { checkFormula, evaluateFormula } from '../content/formula.js';
import { type Entity, NO_ENTITY } from '../engine/ecs/entity.js';
import { defineQuery } from '../engine/ecs/query.js';
import type { System } from '../engine/ecs/schedule.js';
import type { Point } from '../engine/grid/geometry.js';
import { rollDice } from '../engine/random.js';
import { completeHurt, type Fall, type HurtOptions, type StepContext, type Who } from '../systems/context.js';
import { startCounting } from '../systems/effects/statuses.js';
import { harm, heal } from '../systems/health.js';
import { nameOf } from '../systems/names.js';
import { spawnIfRoom } from '../systems/spawning/spawn.js';
import { offspring } from '../systems/upkeep.js';
import { listOf } from '../text/words.js';
import type { GameEvent, Sink } from './game.js';
import { PhaseRunner } from './phase-runner.js';
import type { MessageEvent, StandardEvent } from './step-events.js';

export type { MessageEvent, StandardEvent };

const creatures = defineQuery(Health, Position);

/** What systems share during one step. It serves a game as it is, and a game may extend it. */
export class Step<Event extends GameEvent = StandardEvent, Phase extends string = string>
  extends PhaseRunner<Event, Phase>
  implements StepContext
{
  /** @internal How often one effect has set off another in this step. */
  reactionCount = 0;
  /** @internal Whether `endTurns` has been called. */
  hasEndedTurns = false;
  private currentFall: Fall | undefined;

  /** Who is falling, while what it leaves is spawned. */
  get fall(): Fall | undefined {
    return this.currentFall;
  }

  who(entity: Entity): Who {
    return { id: String(entity), type: this.world.typeOf(entity), name: nameOf(this.world, entity) };
  }

  /** All that effects can aim at: whatever is on the map with Health. */
  creatures(): readonly Entity[] {
    return this.world.all(creatures);
  }

  /** Those of one side are allies. A thing has none. */
  sideOf(entity: Entity): string | undefined {
    return this.world.values(entity, Side)?.name;
  }

  /** Works out a formula such as `2d6 + 1`, with the game's variables as `roller` has them, and with `values`. */
  roll(formula: string, roller: Entity = this.actor, values: Readonly<Record<string, number>> = {}): number {
    const variables = this.rules.vocabulary?.variables ?? {};
    const text = String(formula);
    checkFormula(text, variables, values);
    return evaluateFormula(text, {
      variable: (name) => values[name] ?? variables[name]!(this.world, roller),
      roll: (count, sides) => this.rollDice(count, sides),
    });
  }

  /** Takes health. At 0 the target falls, and is despawned. `by` is the attacker, or says more. */
  hurt(target: Entity, damage: number, by?: Entity | HurtOptions): void {
    const { world } = this;
    const { attacker, weapon, isAttack } = completeHurt(damage, by);
    const healthLeft = () =>
      world.has(target, Position) ? world.values(target, Health)?.current : undefined;
    if (this.isOver || !healthLeft()) return;
    const amount = harm(world, target, damage);
    this.tell({
      type: 'hurt',
      who: this.who(target),
      ...this.blame(attacker),
      amount,
      health: healthLeft()!,
    });
    this.report('hurt', { entity: target, by: attacker, amount, isAttack, weapon });
    if (healthLeft() === 0) this.defeat(target, attacker);
  }

  /** @internal Lets a hazard do its harm. */
  expose(victim: Entity, hazard: Entity): void {
    const damage = this.roll(this.world.get(hazard, Hazard.damage), NO_ENTITY);
    this.hurt(victim, damage, { attacker: hazard, ignoresArmor: true });
  }

  /** Heals up to full health, and says so. The fallen stay fallen. */
  heal(target: Entity, amount: number): void {
    if (!this.world.exists(target) || this.isPastHealing(target)) return;
    this.restore(target, amount);
  }

  /** @internal As `heal`, without a game's rounding. */
  restore(target: Entity, amount: number): void {
    this.tell({ type: 'healed', who: this.who(target), amount: heal(this.world, target, amount) });
  }

  /** @internal The cell itself if it is free, or else the first free one around it that no wall cuts off. */
  freeCellNear({ x, y }: Point): Point | undefined {
    return this.world.grid.firstFree(x, y);
  }

  /** Spawns on a cell or the first free one around it, and says so. Gives `NO_ENTITY` on a full map. */
  spawn(type: string, near: Point): Entity {
    const newcomer = spawnIfRoom(this.world, this.world.prefab(type), this.freeCellNear(near));
    if (newcomer !== NO_ENTITY) this.announce(newcomer);
    return newcomer;
  }

  /** @internal Readies an entity that was spawned in mid-game, and says that it has come. */
  announce(newcomer: Entity): void {
    this.tell({ type: 'spawned', who: this.who(newcomer), at: this.world.positionOf(newcomer) });
  }

  /** Ends the game on the spot: the running phase stops after this system. */
  end(status: Ending): void {
    if (this.isOver) return;
    if (!ENDINGS.includes(status))
      throw new Error(`a game ends as ${listOf(ENDINGS, 'or')}, not as ${status}`);
    this.recordEnding(status);
    this.isOver = true;
    this.tell({ type: 'ended', status });
  }

  /** Reports that the turn of each of these has ended, if it is still on the map. */
  endTurns(entities: readonly Entity[]): void {
    this.hasEndedTurns = true;
    if (!this.hears('turnEnded')) return;
    for (const entity of entities) {
      if (this.world.has(entity, Position)) this.report('turnEnded', { entity });
      this.afterSystem();
    }
    startCounting(this.world);
  }

  /** Reports that a mover touches all that is on the cell that it has stepped onto, for as long as it is there. */
  touch(mover: Entity): void {
    const { world } = this;
    if (!this.hears('touched') || !world.has(mover, Position)) return;
    const { x, y } = world.positionOf(mover);
    for (const entity of world.entitiesAt(x, y)) {
      const here = world.entitiesAt(x, y);
      if (entity !== mover && here.includes(entity) && here.includes(mover)) {
        this.report('touched', { entity, by: mover });
      }
    }
  }

  protected isPastHealing(entity: Entity): boolean {
    return !this.world.has(entity, Position) && this.world.get(entity, Health.current) <= 0;
  }

  protected rollDice(count: number, sides: number): number {
    return rollDice(this.world.random, count, sides);
  }

  protected recordEnding(status: Ending): void {
    this.world.add(this.world.root, Outcome, { status });
  }

  protected blame(attacker: Entity): { by?: Who } {
    return this.world.exists(attacker) ? { by: this.who(attacker) } : {};
  }

  private defeat(fallen: Entity, by: Entity): void {
    const { world, currentFall } = this;
    const at = world.positionOf(fallen);
    this.tell({ type: 'defeated', who: this.who(fallen), ...this.blame(by), at });
    world.remove(fallen, Position);
    this.currentFall = { fallen, at };
    this.report('fell', { entity: fallen, by, at });
    offspring.run(world, this);
    this.currentFall = currentFall;
    world.despawn(fallen);
  }
}

/** Hands the new events and the world to the sink, if there is one. */
export const render: System<Step<GameEvent>> = {
  name: 'Render',
  run(world, step) {
    const events = step.takeNewEvents();
    (step.output as Sink | undefined)?.render(events, world);
  },
};
