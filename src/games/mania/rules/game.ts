import type { World } from '../../../engine/index.js';
import type { Game, Setup, Sink, StepResult } from '../../../game/index.js';
import { GAME_OVER, refused } from '../../../game/index.js';
import type { Dungeon } from '../level/dungeon.js';
import { takesTick } from './commands/action.js';
import { interpret, type Order } from './commands/commands.js';
import { Progress } from './components/index.js';
import { type Conditions, conditionsOf } from './conditions.js';
import { clockOf, playerOf } from './entities.js';
import type { ManiaEvent } from './events.js';
import { populate } from './newcomers.js';
import { perform } from './perform.js';
import { type DungeonResponse, stateOf } from './state.js';
import { Tick } from './tick.js';
import { travel, worldAt } from './time/journey.js';
import {
  startTimeline,
  type Timeline,
  trimmed,
  withArrival,
  withChapterIfDue,
  withDeed,
} from './time/timeline.js';
import { verify } from './time/verify.js';

type ManiaSetup = Setup<Dungeon, Tick>;

export class ManiaGame implements Game<ManiaEvent> {
  openingEvents: readonly ManiaEvent[] = [];
  readonly conditions: Conditions;

  private constructor(
    private readonly setup: ManiaSetup,
    /** A journey in time replaces it. */
    public world: World,
    private timeline: Timeline,
  ) {
    this.conditions = conditionsOf(setup);
  }

  static start(setup: ManiaSetup): ManiaGame {
    const conditions = conditionsOf(setup);
    const world = populate(conditions);
    const tick = new Tick(world, conditions);
    tick.run('close');
    const game = new ManiaGame(setup, world, startTimeline(world));
    game.openingEvents = tick.events;
    return game;
  }

  static resume(setup: ManiaSetup, world: World, timeline: Timeline): ManiaGame {
    verify(world, timeline, conditionsOf(setup));
    return new ManiaGame(setup, world, timeline);
  }

  get status(): DungeonResponse['status'] {
    return this.world.get(this.world.root, Progress.status);
  }

  step(command: string, sink?: Sink<ManiaEvent>): StepResult<ManiaEvent> {
    if (this.status !== 'playing') return GAME_OVER;
    const order = interpret(this.world, this.conditions.rules, playerOf(this.world), command);
    if (!('action' in order)) return refused(order.kind, order.message);
    const { timeline } = this;
    const now = clockOf(this.world);
    try {
      return { events: this.carryOut(order, sink), acted: true };
    } catch (error) {
      // A plugin has thrown in mid-tick. The timeline knows the way back to the sound state before it.
      this.timeline = timeline;
      this.world = worldAt(timeline, now, this.conditions);
      throw error;
    }
  }

  state(): DungeonResponse {
    const { dungeon, modeName } = this.conditions;
    const dungeonId = `dungeon${this.setup.options.number ?? 0}`;
    return stateOf(this.world, { dungeonId, dungeonName: dungeon.name, mode: modeName });
  }

  memory(): Timeline {
    return this.timeline;
  }

  private carryOut({ action, command }: Order, sink: Sink<ManiaEvent> | undefined): readonly ManiaEvent[] {
    const { world, conditions } = this;
    const { historyTicks } = conditions.settings;
    const tick = new Tick(world, conditions, sink);
    perform(world, tick, action);
    const now = clockOf(world);
    if (action.kind !== 'rewind') this.timeline = withDeed(this.timeline, { tick: now, command });
    this.timeline = trimmed(this.timeline, now, historyTicks);
    if (this.status !== 'playing') return tick.events;
    if (tick.journey > 0) return [...tick.events, ...this.goBack(tick.journey, sink)];
    if (takesTick(action)) this.timeline = withChapterIfDue(this.timeline, world, historyTicks);
    return tick.events;
  }

  private goBack(ticks: number, sink: Sink<ManiaEvent> | undefined): readonly ManiaEvent[] {
    const fromTick = clockOf(this.world);
    const toTick = Math.max(this.timeline.horizon, fromTick - ticks);
    this.world = travel(this.world, this.timeline, toTick, this.conditions);
    const tick = new Tick(this.world, this.conditions, sink);
    tick.emit({ type: 'travelled', fromTick, toTick });
    tick.run('close');
    this.timeline = withArrival(this.timeline, this.world);
    return tick.events;
  }
}
