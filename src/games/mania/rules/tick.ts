import type { Ending } from '../../../components/contest.js';
import { formatCount, InputError, LIMITS } from '../../../content/index.js';
import { type Entity, NO_ENTITY, type Point, runPhase, type World } from '../../../engine/index.js';
import { Step } from '../../../game/index.js';
import type { Chain, Fall, HurtOptions } from '../../../systems/index.js';
import { checkPopulation, completeHurt, harm, skipsTurn } from '../../../systems/index.js';
import { type Action, WAIT } from './commands/action.js';
import { Ally, Health, OlderSelf, Player, Position, Progress } from './components/index.js';
import type { Conditions } from './conditions.js';
import { clockOf, isHostile, isUnder, isWoundedToDeath, playerOf, who } from './entities.js';
import type { ManiaEvent, Who } from './events.js';
import { linkPortals, prepareNewcomer } from './newcomers.js';
import { isWalledOff } from './terrain.js';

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
  /** Who did it, or `NO_ENTITY`. */
  readonly by: Entity;
  /** A system that sets this saves the fallen one, and stops the phase. */
  averted: boolean;
}

/** What the systems of Dungeonmania, plugins' included, share during one step. */
export class Tick extends Step<ManiaEvent, PhaseName> {
  readonly player: Entity;
  /** In the player and free phases: what the actor does, who is the player or an older self. */
  action: Action = WAIT;
  /** Who may move in this run of the creatures phase, oldest first. */
  movers: readonly Entity[] = [];
  /** @internal Where each mover of this phase stood when it began. */
  readonly origins = new Map<Entity, Point>();
  /** @internal They neither move nor fight before the next tick. */
  readonly newcomers = new Set<Entity>();
  /** @internal Those that have heard a battle in this tick. */
  readonly rushers = new Set<Entity>();
  /** @internal Those that are gone with no death. */
  readonly vanished = new Set<Entity>();
  /** @internal How many ticks the player goes back once this step is over; 0 for none. */
  journey = 0;
  /** Those who may have to fall, each with who hurt it last and the effects that led to that. */
  private readonly wounded = new Map<Entity, { readonly by: Entity; readonly chain: Chain | undefined }>();
  private currentBlow: Blow | undefined;
  private currentDeath: Death | undefined;

  /** @internal */
  constructor(
    world: World,
    /** @internal */
    readonly conditions: Conditions,
    output?: unknown,
  ) {
    super(world, conditions.setup, output);
    this.isOver = world.get(world.root, Progress.status) !== 'playing';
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

  override get fall(): Fall | undefined {
    return this.currentDeath;
  }

  /** @internal Whether the game has ended, or the player has left this time. */
  get isCutShort(): boolean {
    return this.journey > 0 || this.world.get(this.world.root, Progress.status) !== 'playing';
  }

  /** Every blow, death and spawn is an event, so counting them ends any chain. */
  override emit(event: ManiaEvent): void {
    if (this.events.length >= LIMITS.chain) {
      const limit = `the limit of ${formatCount(LIMITS.chain)} events`;
      throw new InputError(
        `tick ${this.number} has set off more than ${limit}; look at what spawns or hurts`,
      );
    }
    super.emit(event);
  }

  override sideOf(entity: Entity): string | undefined {
    if (isHostile(this.world, entity)) return 'enemies';
    return [Player, OlderSelf, Ally].some((role) => this.world.has(entity, role)) ? 'player' : undefined;
  }

  override who(entity: Entity): Who {
    return who(this.world, entity);
  }

  /** Takes health, whatever armour is worn, unless the target is invincible. It falls after this system. */
  override hurt(target: Entity, damage: number, by?: Entity | HurtOptions): void {
    const { world } = this;
    const { attacker, isAttack, weapon } = completeHurt(damage, by);
    if (!world.has(target, Health) || isUnder(world, target, 'invincibility')) return;
    const amount = harm(world, target, damage);
    if (amount > 0 || !this.wounded.has(target))
      this.wounded.set(target, { by: attacker, chain: this.chain });
    const health = world.get(target, Health.current);
    this.emit({ type: 'hurt', who: this.who(target), ...this.blame(attacker), amount: damage, health });
    this.report('hurt', { entity: target, by: attacker, amount, isAttack, weapon });
  }

  /** Runs the death phase for anything on the map, at once. */
  destroy(fallen: Entity, heir: Entity = NO_ENTITY, by: Entity = heir): void {
    const { world, currentDeath } = this;
    if (!world.has(fallen, Position) || fallen === currentDeath?.fallen) return;
    const death = { fallen, at: world.positionOf(fallen), heir, by, averted: false };
    this.currentDeath = death;
    runPhase(world, this.conditions.rules.phases.death!, this, () => !death.averted);
    this.currentDeath = currentDeath;
    if (death.averted) return;
    if (fallen === this.player) this.end('lost');
    else world.despawn(fallen);
  }

  /** @internal Runs a phase, unless or until the step is cut short or the actor is gone. */
  override run(phase: PhaseName, actor: Entity = NO_ENTITY, action: Action = WAIT): void {
    this.action = !this.isCutShort && skipsTurn(this.world, this, actor) ? WAIT : action;
    this.origins.clear();
    super.run(phase, actor);
  }

  /** @internal */
  strike(attacker: Entity, target: Entity, damage: number): void {
    this.currentBlow = { attacker, target, damage, heals: false };
    const goesOn = () => this.world.exists(attacker) && this.world.exists(target);
    runPhase(this.world, this.rules.phases.blow!, this, goesOn);
    this.currentBlow = undefined;
  }

  /** @internal Whoever has been hurt to death falls; the heir first, since the dead inherit nothing. */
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

  /** @internal */
  override freeCellNear({ x, y }: Point): Point | undefined {
    return this.world.grid.firstFreeAmong(x, y, (cell) => isWalledOff(this.world, cell));
  }

  /** @internal */
  override announce(newcomer: Entity): void {
    checkPopulation(this.world, newcomer, this.conditions.dungeon.placements.length);
    prepareNewcomer(this.world, newcomer, this.conditions);
    linkPortals(this.world);
    this.newcomers.add(newcomer);
    super.announce(newcomer);
  }

  /** One at 0 health is, except in its own death phase. */
  protected override isPastHealing(entity: Entity): boolean {
    return isWoundedToDeath(this.world, entity) && entity !== this.currentDeath?.fallen;
  }

  protected override recordEnding(status: Ending): void {
    const { world } = this;
    if (status === 'fled') throw new Error('Dungeonmania ends as won or lost, not as fled');
    world.set(world.root, Progress.status, status);
    if (status === 'won') world.set(world.root, Progress.goals, '');
  }

  protected override goesOn(phase: PhaseName): boolean {
    if (phase === 'close') return true;
    return !this.isCutShort && (this.actor === NO_ENTITY || this.world.has(this.actor, Position));
  }

  protected override afterSystem(): void {
    if (this.wounded.size > 0) this.settleWounds();
  }
}
