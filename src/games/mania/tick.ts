import { evaluateFormula } from '../../content/formula.js';
import { formatCount, LIMITS } from '../../content/limits.js';
import { InputError } from '../../content/problems.js';
import { type Entity, NO_ENTITY } from '../../engine/ecs/entity.js';
import { runPhase } from '../../engine/ecs/schedule.js';
import type { World } from '../../engine/ecs/world.js';
import type { Point } from '../../engine/grid/geometry.js';
import { rollDice } from '../../engine/random.js';
import type { Sink } from '../../game/game.js';
import { Step } from '../../game/step.js';
import { harm, heal } from '../../systems/health.js';
import { checkPopulation } from '../../systems/population.js';
import { spawnNear } from '../../systems/spawn.js';
import { type Action, WAIT } from './action.js';
import { Health, Position, Progress } from './components/index.js';
import type { Conditions } from './conditions.js';
import { clockOf, isUnder, isWoundedToDeath, playerOf, who } from './entities.js';
import type { ManiaEvent, Who } from './events.js';
import { linkPortals, welcome } from './newcomers.js';

export type PhaseName =
  'start' | 'player' | 'devices' | 'creatures' | 'end' | 'free' | 'close' | 'blow' | 'death';

/** One blow of a battle. A system before Damage may change it. */
export interface Blow {
  readonly attacker: Entity;
  readonly target: Entity;
  damage: number;
  /** Whether the target gains `damage` instead of losing it. */
  heals: boolean;
}

/** The end of a creature, or of anything that is blown up or broken. */
export interface Death {
  readonly fallen: Entity;
  readonly at: Point;
  /** Who gets what it carried, or `NO_ENTITY`. */
  readonly heir: Entity;
  /** A system that sets this saves the fallen one, and stops the phase. */
  averted: boolean;
}

/** What the systems of Dungeonmania, plugins' included, share during one step. */
export class Tick extends Step<ManiaEvent> {
  readonly player: Entity;
  /** In the player and free phases: the player or an older self, and what it does. */
  actor: Entity = NO_ENTITY;
  action: Action = WAIT;
  /** Who may move in this run of the creatures phase, oldest first. */
  movers: readonly Entity[] = [];
  /** @internal Where each mover of this phase stood when it began. */
  readonly origins = new Map<Entity, Point>();
  /** @internal They neither move nor fight before the next tick. */
  readonly newcomers = new Set<Entity>();
  /** @internal Those that have heard a battle in this tick. */
  readonly rushers = new Set<Entity>();
  /** @internal How many ticks the player goes back once this step is over; 0 for none. */
  journey = 0;
  private readonly wounded = new Set<Entity>();
  private eventCount = 0;
  private currentBlow: Blow | undefined;
  private currentDeath: Death | undefined;

  /** @internal */
  constructor(
    private readonly world: World,
    /** @internal */
    readonly conditions: Conditions,
    sink?: Sink<ManiaEvent>,
  ) {
    super(conditions.rules.messages, sink);
    this.player = playerOf(world);
  }

  /** The number of this tick; the first is 1. In a step that takes no tick, that of the last. */
  get number(): number {
    return clockOf(this.world);
  }

  get mode(): string {
    return this.conditions.modeName;
  }

  get blow(): Blow {
    if (!this.currentBlow) throw new Error('tick.blow is only there in the blow phase');
    return this.currentBlow;
  }

  get death(): Death {
    if (!this.currentDeath) throw new Error('tick.death is only there in the death phase');
    return this.currentDeath;
  }

  /** @internal Whether the game has ended, or the player has left this time. */
  get isCutShort(): boolean {
    return this.journey > 0 || this.world.get(this.world.root, Progress.status) !== 'playing';
  }

  /** Every blow, death and spawn is an event, so counting them ends any chain. */
  override emit(event: ManiaEvent): void {
    if (++this.eventCount > LIMITS.chain) {
      const limit = `the limit of ${formatCount(LIMITS.chain)} events`;
      throw new InputError(
        `tick ${this.number} has set off more than ${limit}; look at what spawns or hurts`,
      );
    }
    super.emit(event);
  }

  who(entity: Entity): Who {
    return who(this.world, entity);
  }

  /** Takes health, whatever armour is worn, unless the target is invincible. It falls after this system. */
  hurt(target: Entity, damage: number, attacker: Entity = NO_ENTITY): void {
    const { world } = this;
    if (!Number.isFinite(damage)) {
      throw new Error(`damage must be a number, not ${damage}; roll a formula first`);
    }
    if (!world.has(target, Health) || isUnder(world, target, 'invincibility')) return;
    harm(world, target, damage);
    this.wounded.add(target);
    const by = world.exists(attacker) && { by: this.who(attacker) };
    this.emit({
      type: 'hurt',
      who: this.who(target),
      ...by,
      amount: damage,
      health: world.get(target, Health.current),
    });
  }

  /** Heals up to full health, and says so. One at 0 health is past it, except in its own death phase. */
  heal(target: Entity, amount: number): void {
    const isInDeathPhase = target === this.currentDeath?.fallen;
    if (isWoundedToDeath(this.world, target) && !isInDeathPhase) return;
    this.emit({ type: 'healed', who: this.who(target), amount: heal(this.world, target, amount) });
  }

  /** Works out dice and arithmetic, such as `2d6 + 1`. */
  roll(formula: string): number {
    return evaluateFormula(formula, {
      variable: (name) => {
        throw new Error(`a formula of Dungeonmania cannot use ${name}`);
      },
      roll: (count, sides) => rollDice(this.world.random, count, sides),
    });
  }

  /** Spawns on a cell or the first free one around it, and says so. Gives `NO_ENTITY` on a full map. */
  spawn(type: string, near: Point): Entity {
    const newcomer = spawnNear(this.world, this.world.prefab(type), near.x, near.y);
    if (newcomer !== NO_ENTITY) this.announce(newcomer);
    return newcomer;
  }

  /** Runs the death phase for anything on the map, at once. */
  destroy(fallen: Entity, heir: Entity = NO_ENTITY): void {
    const { world, currentDeath } = this;
    if (!world.has(fallen, Position) || fallen === currentDeath?.fallen) return;
    const death = { fallen, at: world.positionOf(fallen), heir, averted: false };
    this.currentDeath = death;
    runPhase(world, this.conditions.rules.phases.death!, this, () => !death.averted);
    this.currentDeath = currentDeath;
    if (death.averted) return;
    if (fallen === this.player) this.end('lost');
    else world.despawn(fallen);
  }

  /** Ends the game on the spot. */
  end(status: 'won' | 'lost'): void {
    const { world } = this;
    if (world.get(world.root, Progress.status) !== 'playing') return;
    world.set(world.root, Progress.status, status);
    if (status === 'won') world.set(world.root, Progress.goals, '');
    this.emit({ type: 'ended', status });
  }

  /** @internal Runs a phase, unless or until the step is cut short or the actor is gone. */
  run(phase: PhaseName, actor: Entity = NO_ENTITY, action: Action = WAIT): void {
    const goesOn = () =>
      phase === 'close' || (!this.isCutShort && (actor === NO_ENTITY || this.world.has(actor, Position)));
    if (!goesOn()) return;
    this.actor = actor;
    this.action = action;
    this.origins.clear();
    runPhase(this.world, this.conditions.rules.phases[phase]!, this, () => {
      this.settleWounds();
      return goesOn();
    });
  }

  /** @internal */
  strike(attacker: Entity, target: Entity, damage: number): void {
    this.currentBlow = { attacker, target, damage, heals: false };
    runPhase(this.world, this.conditions.rules.phases.blow!, this);
    this.currentBlow = undefined;
  }

  /** @internal Whoever has been hurt to death falls; the heir first, since the dead inherit nothing. */
  settleWounds(heir: Entity = NO_ENTITY): void {
    const { world, wounded } = this;
    const fell = (entity: Entity) => wounded.delete(entity) && isWoundedToDeath(world, entity);
    if (fell(heir)) this.destroy(heir);
    for (const entity of wounded) if (fell(entity)) this.destroy(entity, heir);
  }

  /** @internal */
  announce(newcomer: Entity): void {
    checkPopulation(this.world, newcomer, this.conditions.dungeon.placements.length);
    welcome(this.world, newcomer, this.conditions);
    linkPortals(this.world);
    this.newcomers.add(newcomer);
    this.emit({ type: 'spawned', who: this.who(newcomer), at: this.world.positionOf(newcomer) });
  }
}
