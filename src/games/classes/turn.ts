import { evaluateFormula, formulaMistake } from '../../content/formula.js';
import { formatCount, LIMITS } from '../../content/limits.js';
import { InputError } from '../../content/problems.js';
import { type Entity, NO_ENTITY } from '../../engine/ecs/entity.js';
import { runPhase } from '../../engine/ecs/schedule.js';
import type { World } from '../../engine/ecs/world.js';
import type { Point } from '../../engine/grid/geometry.js';
import { rollDice } from '../../engine/random.js';
import type { Sink } from '../../game/game.js';
import type { PluginCommand } from '../../game/plugin-api.js';
import type { Rules } from '../../game/rules.js';
import { Step } from '../../game/step.js';
import { heal } from '../../systems/health.js';
import { checkPopulation } from '../../systems/population.js';
import { spawnNear } from '../../systems/spawn.js';
import { listOf, quote } from '../../text/words.js';
import { isInPlay, statOf, who } from './characters.js';
import { Health, Player, Progress, STAT_NAMES } from './components/index.js';
import type { ClassesEvent, Who } from './events.js';
import { Hit, type HitOptions } from './hit.js';
import { welcome } from './newcomers.js';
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

/** Whether it is a plugin's command that uses up no action. */
export function isFree(action: Action): boolean {
  return action.kind === 'command' && Boolean(action.command.free);
}

const ENDINGS = ['won', 'lost', 'fled'] as const;

export type PhaseName = 'player' | 'enemy' | 'round' | 'hit' | 'ending';

/** What the systems of Dungeons & Classes, plugins' included, share during one step. */
export class Turn extends Step<ClassesEvent> {
  /** Who is acting, in the player and enemy phases. */
  actor: Entity = NO_ENTITY;
  action: Action = NO_ACTION;
  /** The item that the actor has just consumed, in the player phase after Items. */
  consumed: Entity = NO_ENTITY;
  /** @internal */
  isOver = false;
  private readonly pendingHits: Hit[] = [];
  private currentHit: Hit | undefined;

  /** @internal */
  constructor(
    private readonly world: World,
    /** @internal */
    readonly rules: Rules<Turn>,
    /** @internal */
    readonly rooms: Rooms,
    sink: Sink<ClassesEvent> | undefined,
  ) {
    super(rules.messages, sink);
  }

  /** The hit being resolved, in the hit phase. */
  get hit(): Hit {
    if (!this.currentHit) throw new Error('turn.hit is only there in the hit phase');
    return this.currentHit;
  }

  /** Queues a hit. The hit phase runs for it as soon as the current system is done. */
  hurt(target: Entity, damage: number, options: HitOptions = {}): void {
    this.pendingHits.push(new Hit(target, damage, options));
  }

  /** Heals by a whole amount, up to full health, and says so. The fallen stay fallen. */
  heal(target: Entity, amount: number): void {
    if (!isInPlay(this.world, target) && this.world.get(target, Health.current) <= 0) return;
    this.emit({
      type: 'healed',
      who: this.who(target),
      amount: heal(this.world, target, Math.floor(amount)),
    });
  }

  /** Works out a formula with the STR and VIT of `roller`, and shows each roll of dice. */
  roll(formula: string, roller: Entity = this.actor): number {
    // Content's formulas have been checked; a plugin's may be anything.
    const mistake = this.rules.plugins.length > 0 && formulaMistake(String(formula), STAT_NAMES, true);
    if (mistake) throw new Error(`the formula ${quote(String(formula))} ${mistake}`);
    return evaluateFormula(String(formula), {
      variable: (name) => statOf(this.world, roller, name),
      roll: (count, sides) => {
        const total = rollDice(this.world.random, count, sides);
        this.emit({ type: 'rolled', count, sides, total });
        return total;
      },
    });
  }

  /** Spawns on a field or the first free one around it, and says so. Gives `NO_ENTITY` in a full room. */
  spawn(type: string, near: Point): Entity {
    const newcomer = spawnNear(this.world, this.world.prefab(type), near.x, near.y);
    if (newcomer !== NO_ENTITY) this.announce(newcomer);
    return newcomer;
  }

  who(entity: Entity): Who {
    return who(this.world, entity);
  }

  /** Ends the game on the spot. */
  end(status: (typeof ENDINGS)[number]): void {
    if (this.isOver) return;
    if (!ENDINGS.includes(status)) {
      throw new Error(`a game ends as ${listOf(ENDINGS, 'or')}, not as ${status}`);
    }
    this.isOver = true;
    this.world.set(this.world.root, Progress.status, status);
    this.emit({ type: 'ended', status });
  }

  /** @internal Runs a phase for an actor, with the hit phase after any system that has queued hits. */
  run(phase: PhaseName, actor: Entity = NO_ENTITY, action: Action = NO_ACTION): void {
    this.actor = actor;
    this.action = action;
    const { world, pendingHits, rules } = this;
    const systems = rules.phases[phase]!;
    // Only a plugin despawns an actor in the middle of its turn.
    const mayVanish = actor !== NO_ENTITY && rules.plugins.length > 0;
    for (let index = 0, count = systems.length; index < count; index++) {
      systems[index]!.run(world, this);
      if (pendingHits.length > 0) this.resolveHits();
      if (this.isOver && phase !== 'ending') break;
      if (mayVanish && !isInPlay(world, actor)) this.action = NO_ACTION;
    }
    if (this.consumed !== NO_ENTITY) this.world.despawn(this.consumed);
    this.consumed = NO_ENTITY;
  }

  /** @internal The fallen stay readable until the last hit, which may be one that they dealt. */
  resolveHits(): void {
    const { world, pendingHits } = this;
    for (const [index, hit] of pendingHits.entries()) {
      if (this.isOver) break;
      // Two components that each answer a hit with a hit would otherwise go on for ever.
      if (index === LIMITS.chain) {
        throw new InputError(
          `one action has set off more than the limit of ${formatCount(LIMITS.chain)} hits, without end`,
        );
      }
      if (!isInPlay(world, hit.target) || !world.has(hit.target, Health)) continue;
      this.currentHit = hit;
      runPhase(world, this.rules.phases.hit!, this, () => world.exists(hit.target));
    }
    this.currentHit = undefined;
    for (const { target, fellAt } of pendingHits.splice(0)) {
      if (fellAt && target === this.actor) this.action = NO_ACTION;
      if (fellAt && !world.has(target, Player)) world.despawn(target);
    }
  }

  /** @internal */
  announce(newcomer: Entity): void {
    checkPopulation(this.world, newcomer, this.rooms.plan.placements.length);
    welcome(this.world, newcomer);
    this.emit({ type: 'spawned', who: this.who(newcomer), at: this.world.positionOf(newcomer) });
  }
}
