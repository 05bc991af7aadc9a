import { type Entity, NO_ENTITY } from '../engine/ecs/entity.js';
import { runPhase } from '../engine/ecs/schedule.js';
import type { World } from '../engine/ecs/world.js';
import type { MomentName, Moments } from '../systems/moments.js';
import { quote, suggestion } from '../text/words.js';
import { type GameEvent, type Setup, statusOf } from './game.js';
import type { Rules } from './rules.js';
import { EventLog } from './step-events.js';

/** Two systems that each answer a moment with the same moment would otherwise overflow the stack. */
const DEEPEST_MOMENT = 400;

/** The part of a step that runs systems: those of a phase, and those that hang on a moment. */
export abstract class PhaseRunner<Event extends GameEvent, Phase extends string> extends EventLog<Event> {
  readonly rules: Rules;
  /** Who is acting, or `NO_ENTITY`. */
  actor: Entity = NO_ENTITY;
  isOver: boolean;
  /** @internal The moment whose systems are running. */
  moment: unknown;
  /** @internal The phase that is running, or ran last. */
  phase: Phase | undefined;
  private momentDepth = 0;

  constructor(
    protected readonly world: World,
    readonly setup: Setup,
    /** Whatever the game's `step` was given for Render to write to. */
    readonly output?: unknown,
  ) {
    super(setup.rules.messages);
    this.rules = setup.rules;
    this.isOver = statusOf(world) !== 'playing';
  }

  /** Runs a phase's systems in order, unless or until the game is over. */
  run(phase: Phase, actor: Entity = this.actor): void {
    const { phases } = this.rules;
    const systems = phases[phase];
    if (!systems) throw new Error(`unknown phase ${quote(phase)}${suggestion(phase, Object.keys(phases))}`);
    this.actor = actor;
    this.phase = phase;
    for (let index = 0; index < systems.length && this.goesOn(phase); index++) {
      systems[index]!.run(this.world, this);
      this.afterSystem();
    }
  }

  /** @internal Whether any system hangs on a moment. */
  hears(name: MomentName): boolean {
    return (this.rules.phases[name]?.length ?? 0) > 0;
  }

  /** Runs the systems that hang on a moment. */
  report<Name extends MomentName>(name: Name, moment: Moments[Name]): void {
    if (this.isOver || !this.hears(name)) return;
    if (this.momentDepth === DEEPEST_MOMENT) throw new Error(`each "${name}" sets off another, without end`);
    const outer = this.moment;
    this.moment = moment;
    this.momentDepth++;
    runPhase(this.world, this.rules.phases[name]!, this, () => !this.isOver);
    this.momentDepth--;
    this.moment = outer;
  }

  /** Asked before each system of a phase. */
  protected goesOn(_phase: Phase): boolean {
    return !this.isOver;
  }

  /** Where a game settles what a system has left pending. */
  protected afterSystem(): void {}
}
