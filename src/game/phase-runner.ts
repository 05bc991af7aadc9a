import { type Entity, NO_ENTITY } from '../engine/ecs/entity.js';
import type { World } from '../engine/ecs/world.js';
import type { MomentName, Moments } from '../systems/moments.js';
import { quote, suggestion } from '../text/words.js';
import { type GameEvent, type Setup, type Sink, statusOf } from './game.js';
import type { Rules } from './rules.js';
import { EventLog } from './step-events.js';

/** Two systems that each answer a moment with the same moment would otherwise overflow the stack. */
const DEEPEST_MOMENT = 400;

/** The part of a step that runs systems: those of a phase, and those that hang on a moment. */
export abstract class PhaseRunner<Event extends GameEvent, Phase extends string> extends EventLog<Event> {
  /** The game's code and content, with those of its mods. */
  readonly rules: Rules;
  /** The entity that is acting, or `NO_ENTITY`. */
  actor: Entity = NO_ENTITY;
  /** Whether the game has ended. */
  isOver: boolean;
  /** The phase that is running, or that ran last. */
  phase: Phase | undefined;
  private momentDepth = 0;
  private deferred: Set<(world: World, step: never) => void> | undefined;

  constructor(
    protected world: World,
    /** What the game was started with: its rules, level, seed and options. */
    readonly setup: Setup,
    /** @internal Where the Render system sends the events. */
    readonly sink?: Sink,
  ) {
    super(setup.rules.messages);
    this.rules = setup.rules;
    this.isOver = statusOf(world, setup.rules) !== 'playing';
  }

  /**
   * Runs a phase's systems in order, with `actor` as the entity that acts. The phase stops when the game is over.
   * To stop it for other reasons, give `continues`, which is then asked before each system instead.
   */
  run(phase: Phase, actor: Entity = this.actor, continues?: () => boolean): void {
    const { phases } = this.rules;
    const systems = phases[phase];
    if (!systems) throw new Error(`unknown phase ${quote(phase)}${suggestion(phase, Object.keys(phases))}`);
    this.actor = actor;
    this.phase = phase;
    for (let index = 0; index < systems.length && (continues ? continues() : !this.isOver); index++) {
      systems[index]!.run(this.world, this);
      if (this.deferred) this.runDeferred();
    }
  }

  /** Runs `work` as soon as the system that is running has finished. A function that is given twice runs once. */
  defer<Self>(this: Self & PhaseRunner<Event, Phase>, work: (world: World, step: Self) => void): void {
    this.deferred ??= new Set();
    this.deferred.add(work);
  }

  /** @internal */
  runDeferred(): void {
    if (!this.deferred?.size) return;
    for (const work of this.deferred) {
      this.deferred.delete(work);
      work(this.world, this as never);
    }
  }

  /** Whether any system hangs on a moment. If none does, there is no need to report the moment. */
  hasSystemsOn(moment: MomentName): boolean {
    return (this.rules.moments[moment]?.length ?? 0) > 0;
  }

  /** Runs the systems that hang on a moment, unless or until the game is over. */
  report<Name extends MomentName>(name: Name, moment: Moments[Name]): void {
    if (this.isOver || !this.hasSystemsOn(name)) return;
    if (this.momentDepth === DEEPEST_MOMENT) throw new Error(`each "${name}" sets off another, without end`);
    this.momentDepth++;
    for (const system of this.rules.moments[name]!) {
      system.run(this.world, this, moment as never);
      if (this.isOver) break;
    }
    this.momentDepth--;
  }
}
