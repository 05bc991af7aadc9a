import { messageOf } from '../../../content/problems.js';
import { type Entity, NO_ENTITY } from '../../../engine/ecs/entity.js';
import { type Snapshot, takeSnapshot } from '../../../engine/ecs/snapshot.js';
import type { World } from '../../../engine/ecs/world.js';
import type { GameDefinition } from '../../../game/definition.js';
import type { Game, GameEvent, Setup } from '../../../game/game.js';
import { type GameInPlay, openingSceneOf, sceneOf, sceneSink } from '../../../game/scene/render.js';
import type { Board, LogLine } from '../../../game/scene/scene.js';
import { checkpointOf, resumeAt } from '../../../session/checkpoint.js';
import { causeOf, type EffectNote } from '../../../systems/effects/events.js';
import { type Change, changesBetween, isEqual } from './changes.js';
import { EntityNames } from './names.js';

export interface State {
  readonly world: Snapshot;
  readonly board: Board;
}

/** What one system did. A system that runs other systems has a frame before theirs, and may have another after. */
export interface Frame {
  /** Empty for what happens outside any system. */
  readonly phase: string;
  readonly system: string;
  /** How many other systems this system runs within. */
  readonly depth: number;
  /** The entity that the system ran for: the one that a moment happens to, or else the one that acts. */
  readonly subject: Entity | undefined;
  readonly changes: readonly Change[];
  readonly events: readonly GameEvent[];
  /** The effects that were held back, and those that fired with no event to show for it. */
  readonly notes: readonly EffectNote[];
  readonly hasRolled: boolean;
  /** The state after the system has run. */
  readonly state: State;
}

/** One step, taken apart. Step 0 is the start, and has no frames. */
export interface TracedStep {
  readonly frames: readonly Frame[];
  readonly before: State;
  readonly after: State;
  readonly log: readonly LogLine[];
  /** The error that the step threw, or a note that frames were left out. */
  readonly warning?: string | undefined;
}

/** Each frame costs a snapshot. */
const MOST_FRAMES = 1500;

/** A system of a phase, or a system that hangs on a moment. */
interface AnySystem {
  readonly name: string;
  run(world: World, context: unknown, moment?: { readonly entity: Entity }): void;
}

type Label = Pick<Frame, 'phase' | 'system' | 'depth' | 'subject'>;
/** The parts of a game's step that the inspector reads. */
interface Context {
  readonly events?: readonly GameEvent[];
  readonly actor?: Entity;
  onEffect?: (note: EffectNote) => void;
}

/** Takes any step of a list of commands apart. The tracer plays a copy of the game, whose rules have each system wrapped. */
export class Tracer {
  readonly names = new EntityNames();
  private reached: { readonly game: Game; count: number } | undefined;

  constructor(
    private readonly definition: GameDefinition,
    private readonly setup: Setup,
    readonly commands: readonly string[],
  ) {}

  /** Step 1 is the first command. */
  trace(step: number): TracedStep {
    const traced = this.record(step);
    const states = new Set([traced.before, ...traced.frames.map(({ state }) => state)]);
    for (const { world, board } of states) this.names.learn(world, board);
    return traced;
  }

  private record(step: number): TracedStep {
    const { definition, setup } = this;
    const game = this.gameAfter(Math.max(0, step - 1));
    if (step > 0) return new Recorder(definition, setup, game).record(this.commands[step - 1]!);
    const { board, log } = openingSceneOf(definition, { game, setup });
    const state = { world: takeSnapshot(game.world), board };
    return { frames: [], before: state, after: state, log };
  }

  private gameAfter(count: number): Game {
    if (!this.reached || this.reached.count > count)
      this.reached = { game: this.definition.start(this.setup), count: 0 };
    const { reached } = this;
    while (reached.count < count) reached.game.step(this.commands[reached.count++]!);
    return reached.game;
  }
}

class Recorder {
  private readonly frames: Frame[] = [];
  private readonly running: Label[] = [];
  private readonly recorded = new Set<GameEvent>();
  private readonly copy: GameInPlay;
  private state: State;
  private notes: EffectNote[] = [];
  /** A view may run systems too, to preview an attack. Those runs are no part of the step. */
  private isDrawing = true;

  constructor(
    private readonly definition: GameDefinition,
    plain: Setup,
    from: Game,
  ) {
    const { phases, moments } = plain.rules;
    const rules = { ...plain.rules, phases: this.wrapAll(phases), moments: this.wrapAll(moments) };
    const setup = { ...plain, rules };
    this.copy = { game: resumeAt(definition, setup, checkpointOf(from)), setup };
    this.state = {
      world: takeSnapshot(this.copy.game.world),
      board: sceneOf(definition, this.copy).board,
    };
  }

  record(command: string): TracedStep {
    const { definition, copy, frames, state: before } = this;
    const log: LogLine[] = [];
    const sink = sceneSink(definition, copy, (scene) => log.push(...scene.log));
    let warning: string | undefined;
    try {
      this.isDrawing = false;
      const { events } = copy.game.step(command, {
        render: (...news) => this.drawing(() => sink.render(...news)),
      });
      if (frames.length >= MOST_FRAMES)
        warning = `Only the first ${MOST_FRAMES} systems are shown one by one.`;
      this.endFrame(this.outside(), events, false);
    } catch (error) {
      warning = messageOf(error);
    }
    return { frames, before, after: this.state, log, warning };
  }

  private wrapAll<Lists extends Readonly<Record<string, readonly AnySystem[]>>>(lists: Lists): Lists {
    const wrapped = Object.entries(lists).map(([name, systems]) => [
      name,
      systems.map((system) => this.wrap(name, system)),
    ]);
    return Object.fromEntries(wrapped);
  }

  private wrap(phase: string, system: AnySystem): AnySystem {
    return {
      ...system,
      run: (world, context, moment) => {
        // A game may run its systems on other worlds too, as for time travel.
        if (this.isDrawing || world !== this.copy.game.world || this.frames.length >= MOST_FRAMES)
          return system.run(world, context, moment);
        const step: Context = context ?? {};
        const { events = [], actor } = step;
        step.onEffect ??= (note) => this.notes.push(note);
        this.endFrame(this.running.at(-1) ?? this.outside(), events, false);
        const entity = moment?.entity ?? actor;
        const subject = entity === NO_ENTITY ? undefined : entity;
        const label = { phase, system: system.name, depth: this.running.length, subject };
        const count = this.frames.length;
        this.running.push(label);
        system.run(world, context, moment);
        this.running.pop();
        this.endFrame(label, events, this.frames.length === count);
      },
    };
  }

  private outside(): Label {
    return {
      phase: '',
      system: this.frames.length === 0 ? 'The command' : 'Between systems',
      depth: 0,
      subject: undefined,
    };
  }

  /** Records all that has happened since the last frame. */
  private endFrame(label: Label, eventsSoFar: readonly GameEvent[], keepsIdle: boolean): void {
    const world = takeSnapshot(this.copy.game.world);
    const changes = changesBetween(this.state.world, world);
    const hasRolled = !isEqual(this.state.world.random, world.random);
    const events = eventsSoFar.filter((event) => !this.recorded.has(event));
    for (const event of events) this.recorded.add(event);
    if (changes.length > 0 || hasRolled)
      this.state = { world, board: changes.length > 0 ? this.board() : this.state.board };
    const notes = this.notes.filter(
      (note) => note.hindrance || !events.some((event) => isCausedBy(event, note)),
    );
    this.notes = [];
    const frame = { ...label, changes, events, notes, hasRolled, state: this.state };
    if (keepsIdle || !isIdle(frame)) this.frames.push(frame);
  }

  private drawing<T>(draw: () => T): T {
    const { isDrawing } = this;
    this.isDrawing = true;
    try {
      return draw();
    } finally {
      this.isDrawing = isDrawing;
    }
  }

  /** A view need not cope with a world in the middle of a step. The board then stays as it was. */
  private board(): Board {
    try {
      return this.drawing(() => sceneOf(this.definition, this.copy).board);
    } catch {
      return this.state.board;
    }
  }
}

function isCausedBy(event: GameEvent, { cause }: EffectNote): boolean {
  const why = causeOf(event);
  return why?.effect === cause.effect && why.trigger === cause.trigger && why.source.id === cause.source.id;
}

export function isIdle({ changes, events, notes, hasRolled }: Frame): boolean {
  return changes.length === 0 && events.length === 0 && notes.length === 0 && !hasRolled;
}
