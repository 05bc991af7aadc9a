import type { Ending } from '../../../components/contest.js';
import { formatCount, InputError, LIMITS } from '../../../content/index.js';
import { type Entity, NO_ENTITY, type Point, runPhase, type World } from '../../../engine/index.js';
import { type PluginCommand, type Rules, type Setup, Step } from '../../../game/index.js';
import type { Fall, HurtOptions } from '../../../systems/index.js';
import { checkPopulation, completeHurt, skipsTurn } from '../../../systems/index.js';
import { isInPlay, who } from './characters.js';
import { Enemy, Health, Player, Progress } from './components/index.js';
import type { ClassesEvent, Who } from './events.js';
import { Hit } from './hit.js';
import { prepareNewcomer } from './newcomers.js';
import type { Rooms } from './rooms.js';

/** What the actor does in this run of a phase. */
export type Action =
  | { readonly kind: 'none' }
  /** Set before Intent in the enemy phase, it makes the enemy lose its turn. */
  | { readonly kind: 'wait' }
  | { readonly kind: 'move'; readonly to: Point }
  | { readonly kind: 'enter'; readonly door: Entity }
  | { readonly kind: 'loot'; readonly container: Entity }
  | { readonly kind: 'use'; readonly item: Entity }
  | { readonly kind: 'attack'; readonly weapon: Entity; readonly target: Point }
  | { readonly kind: 'command'; readonly command: PluginCommand<Turn>; readonly args: readonly unknown[] };

export const NO_ACTION: Action = { kind: 'none' };
const WAIT: Action = { kind: 'wait' };

/** Whether it is a plugin's command that uses up no action. */
export function isFree(action: Action): boolean {
  return action.kind === 'command' && Boolean(action.command.free);
}

export type PhaseName = 'player' | 'enemy' | 'round' | 'hit' | 'ending';

/** What the systems of Dungeons & Classes, plugins' included, share during one step. */
export class Turn extends Step<ClassesEvent, PhaseName> {
  declare readonly rules: Rules<Turn>;
  action: Action = NO_ACTION;
  /** The item that the actor has just consumed, in the player phase after Items. */
  consumed: Entity = NO_ENTITY;
  /** @internal Where an actor that may move stood when its phase began. */
  origin: Point | undefined;
  private readonly pendingHits: Hit[] = [];
  private readonly fallen: Entity[] = [];
  private currentHit: Hit | undefined;

  /** @internal */
  constructor(
    world: World,
    setup: Setup,
    /** @internal */
    readonly rooms: Rooms,
    output?: unknown,
  ) {
    super(world, setup, output);
  }

  /** The hit being resolved, in the hit phase. */
  get hit(): Hit {
    if (!this.currentHit) throw new Error('turn.hit is only there in the hit phase');
    return this.currentHit;
  }

  override get fall(): Fall | undefined {
    const hit = this.currentHit;
    return hit?.fellAt && { fallen: hit.target, at: hit.fellAt };
  }

  /** Queues a hit. The hit phase runs for it as soon as the current system is done. */
  override hurt(target: Entity, damage: number, by?: Entity | HurtOptions): void {
    this.pendingHits.push(new Hit(target, damage, completeHurt(damage, by)));
  }

  /** @internal Runs the hit phase here and now, even in the midst of another hit. */
  hurtAtOnce(target: Entity, damage: number, options: HurtOptions): void {
    this.resolve(new Hit(target, damage, completeHurt(damage, options)));
  }

  /** @internal The death location of the one who is falling, or `NO_ENTITY`. */
  remainsOf(fallen: Entity): Entity {
    return this.currentHit?.target === fallen ? this.currentHit.remains : NO_ENTITY;
  }

  /** @internal */
  override expose(victim: Entity, hazard: Entity): void {
    this.emit({ type: 'hazard', who: this.who(hazard), victim: this.who(victim) });
    super.expose(victim, hazard);
    this.resolveHits();
  }

  /** Heals by a whole amount, up to full health, and says so. The fallen stay fallen. */
  override heal(target: Entity, amount: number): void {
    super.heal(target, Math.floor(amount));
  }

  override who(entity: Entity): Who {
    return who(this.world, entity);
  }

  override sideOf(entity: Entity): string | undefined {
    if (this.world.has(entity, Player)) return 'party';
    return this.world.has(entity, Enemy) ? 'enemies' : undefined;
  }

  /** @internal Runs a phase for an actor, with the hit phase after any system that has queued hits. */
  override run(phase: PhaseName, actor: Entity = NO_ENTITY, action: Action = NO_ACTION): void {
    this.action = !isFree(action) && skipsTurn(this.world, this, actor) ? WAIT : action;
    this.origin = action.kind === 'move' || phase === 'enemy' ? this.world.positionOf(actor) : undefined;
    super.run(phase, actor);
    if (this.consumed !== NO_ENTITY) this.world.despawn(this.consumed);
    this.consumed = NO_ENTITY;
  }

  /** @internal */
  override announce(newcomer: Entity): void {
    checkPopulation(this.world, newcomer, this.rooms.plan.placements.length);
    prepareNewcomer(this.world, newcomer);
    super.announce(newcomer);
  }

  protected override rollDice(count: number, sides: number): number {
    const total = super.rollDice(count, sides);
    this.emit({ type: 'rolled', count, sides, total });
    return total;
  }

  protected override recordEnding(status: Ending): void {
    this.world.set(this.world.root, Progress.status, status);
  }

  protected override goesOn(phase: PhaseName): boolean {
    return !this.isOver || phase === 'ending';
  }

  protected override afterSystem(): void {
    if (this.pendingHits.length > 0 || this.fallen.length > 0) this.resolveHits();
    if (this.action !== NO_ACTION && this.actor !== NO_ENTITY && !isInPlay(this.world, this.actor)) {
      this.action = NO_ACTION;
    }
  }

  /** The fallen stay readable until the last hit, which may be one that they dealt. */
  private resolveHits(): void {
    const { world, pendingHits } = this;
    for (const [index, hit] of pendingHits.entries()) {
      if (this.isOver) break;
      // Two components that each answer a hit with a hit would otherwise go on for ever.
      if (index === LIMITS.chain) {
        throw new InputError(
          `one action has set off more than the limit of ${formatCount(LIMITS.chain)} hits, without end`,
        );
      }
      this.resolve(hit);
    }
    pendingHits.length = 0;
    for (const entity of this.fallen.splice(0)) if (!world.has(entity, Player)) world.despawn(entity);
  }

  private resolve(hit: Hit): void {
    const { world, currentHit } = this;
    const { target } = hit;
    // An effect that the hit sets off may fell the target first, or turn it into something else.
    const goesOn = () =>
      hit.fellAt ? world.exists(target) : isInPlay(world, target) && world.has(target, Health);
    if (!goesOn()) return;
    this.currentHit = hit;
    runPhase(world, this.rules.phases.hit!, this, goesOn);
    this.currentHit = currentHit;
    if (hit.fellAt) this.fallen.push(target);
  }
}
