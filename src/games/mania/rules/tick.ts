import {
  type Chain,
  type Entity,
  type Hit,
  InputError,
  NO_ENTITY,
  type Point,
  runPhase,
  type StandardEvent,
  Step,
  skipsTurn,
  type World,
} from 'undercroft';
import { formatCount, LIMITS } from 'undercroft/kit';
import { type Action, WAIT } from './commands/action.js';
import { Health, Position } from './components/index.js';
import { type Conditions, conditionsOf } from './conditions.js';
import { clockOf, isUnder, isWoundedToDeath, playerOf } from './entities.js';
import type { ManiaEvent } from './events.js';
import { isWalledOff } from './terrain.js';

/** The phases of Dungeonmania. */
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
  /** Who gets what the fallen entity carried, or `NO_ENTITY`. */
  readonly heir: Entity;
  /** Who is to blame, or `NO_ENTITY`. */
  readonly by: Entity;
  /** A system that sets this to `true` saves the entity, and stops the phase. */
  averted: boolean;
}

/** What the systems of Dungeonmania, those of plugins included, share during one step. */
export class Tick extends Step<ManiaEvent, PhaseName> {
  conditions: Conditions = conditionsOf(this.setup);
  /** In the player and free phases: what the actor does. The actor is the player or an older self. */
  action: Action = WAIT;
  /** The creatures that may move in this run of the creatures phase, oldest first. */
  movers: readonly Entity[] = [];
  /** Where each mover of this phase stood when the phase began. */
  readonly origins = new Map<Entity, Point>();
  /** The entities that were spawned in this tick. They neither move nor fight before the next tick. */
  readonly newcomers = new Set<Entity>();
  /** The creatures with Rusher that have heard a battle in this tick. */
  readonly rushers = new Set<Entity>();
  /** The entities that an effect has removed with no death. */
  readonly vanished = new Set<Entity>();
  /** How many ticks the player goes back once this step is over; 0 for no journey. */
  journey = 0;
  /** The entities that may have to fall, each with its last attacker and the effects that led to the wound. */
  private readonly wounded = new Map<Entity, { readonly by: Entity; readonly chain: Chain | undefined }>();
  private currentBlow: Blow | undefined;
  private currentDeath: Death | undefined;

  get player(): Entity {
    return playerOf(this.world);
  }

  /** The number of this tick, counted from 1. In a step that takes no tick, this is the number of the last tick. */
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

  /** Whether the game has ended, or the player has left for the past. */
  get isCutShort(): boolean {
    return this.journey > 0 || this.isOver;
  }

  /** Runs a phase in which an actor carries out an action, until the step is cut short or the actor is gone. */
  act(phase: PhaseName, actor: Entity = NO_ENTITY, action: Action = WAIT): void {
    const { world } = this;
    this.action = !this.isCutShort && skipsTurn(world, this, actor) ? WAIT : action;
    this.origins.clear();
    const isActorHere = () => actor === NO_ENTITY || world.has(actor, Position);
    this.run(phase, actor, () => phase === 'close' || (!this.isCutShort && isActorHere()));
  }

  /** Lands a hit unless its target is invincible. The target falls after the present system. `hurt` calls this. */
  wound(hit: Hit): void {
    const { world, wounded } = this;
    const { target, attacker } = hit;
    if (!world.has(target, Health) || isUnder(world, target, 'invincibility')) return;
    this.land(hit, hit.damage, (amount) => {
      if (hit.lost > 0 || !wounded.has(target)) wounded.set(target, { by: attacker, chain: this.chain });
      const health = world.get(target, Health.current);
      this.emit({ type: 'hurt', who: this.who(target), ...this.blame(attacker), amount, health });
    });
    this.defer(settleWounds);
  }

  /** Runs the death phase at once for anything on the map. */
  destroy(fallen: Entity, heir: Entity = NO_ENTITY, by: Entity = heir): void {
    const { world, currentDeath } = this;
    if (!world.has(fallen, Position) || fallen === currentDeath?.fallen) return;
    const death = { fallen, at: world.positionOf(fallen), heir, by, averted: false };
    this.fall = this.currentDeath = death;
    runPhase(world, this.rules.phases.death!, this, () => !death.averted);
    this.fall = this.currentDeath = currentDeath;
    if (death.averted) return;
    if (fallen === this.player) this.end('lost');
    else world.despawn(fallen);
  }

  /** Runs the blow phase for one blow of a battle. */
  strike(attacker: Entity, target: Entity, damage: number): void {
    this.currentBlow = { attacker, target, damage, heals: false };
    const areBothThere = () => this.world.exists(attacker) && this.world.exists(target);
    runPhase(this.world, this.rules.phases.blow!, this, areBothThere);
    this.currentBlow = undefined;
  }

  /** Fells each entity that has been hurt to death. The heir goes first, since the dead inherit nothing. */
  settleWounds(heir: Entity = NO_ENTITY): void {
    const { world, wounded } = this;
    const settle = (entity: Entity, to: Entity) => {
      const wound = wounded.get(entity);
      wounded.delete(entity);
      if (!wound || !isWoundedToDeath(world, entity)) return;
      this.chain = wound.chain;
      this.destroy(entity, to, wound.by);
      this.chain = undefined;
    };
    settle(heir, NO_ENTITY);
    for (const entity of wounded.keys()) settle(entity, heir);
  }

  /** Every blow, death and spawn is an event, so a limit on events ends any endless chain. */
  override emit(event: ManiaEvent | StandardEvent): void {
    if (this.events.length >= LIMITS.chain) {
      const limit = `the limit of ${formatCount(LIMITS.chain)} events`;
      throw new InputError(
        `tick ${this.number} has set off more than ${limit}; look at what spawns or hurts`,
      );
    }
    super.emit(event);
  }

  /** Walls are entities here, so the grid alone does not know what they cut off. */
  override freeCellNear({ x, y }: Point): Point | undefined {
    return this.world.grid.firstFreeAmong(x, y, (cell) => isWalledOff(this.world, cell));
  }

  /** An entity at 0 health cannot be healed, except during its own death phase. */
  protected override isPastHealing(entity: Entity): boolean {
    return isWoundedToDeath(this.world, entity) && entity !== this.currentDeath?.fallen;
  }
}

const settleWounds = (_world: World, tick: Tick) => tick.settleWounds();
