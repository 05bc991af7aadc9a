import type { GameDefinition } from '../game/definition.js';
import type { EventOf, Game, Setup, Sink, StepResult } from '../game/game.js';
import type { Audience, Submitted } from '../game/line-play.js';
import type { GameInPlay } from '../game/scene/render.js';
import { SessionCommands } from './commands.js';
import { History, type HistoryStep } from './history.js';
import type { Storage } from './storage.js';

export type Change =
  | ({ readonly kind: 'step' } & HistoryStep)
  /** A step that threw. The world is half changed until the listeners have been told. */
  | { readonly kind: 'failure'; readonly command: string }
  /** One step has been taken back. */
  | { readonly kind: 'undo' }
  | { readonly kind: 'load'; readonly previous: GameInPlay };

/** A game in progress, with undo. Autosave and recording listen to the session, and any display can play it. */
export class Session<G extends Game = Game> {
  /** Undo, load and a step that throws replace these two, so do not keep them between steps. */
  game: G;
  setup: Setup;
  /** For a resumed game: plays the game again from its start, so that undo can go back past the resumption. */
  replayFromStart: (() => Session) | undefined;
  private history = new History();
  private commandTable: SessionCommands<G> | undefined;
  private readonly listeners: ((change: Change) => void)[] = [];

  /** Without `saves`, the session has no `save` or `load`. */
  constructor(
    readonly definition: GameDefinition<G>,
    { setup, game }: GameInPlay<G>,
    readonly saves?: Storage,
  ) {
    this.setup = setup;
    this.game = game;
  }

  static start<G extends Game>(definition: GameDefinition<G>, setup: Setup, saves?: Storage): Session<G> {
    return new Session(definition, { setup, game: definition.start(setup) }, saves);
  }

  /** The session's commands and the game's, for help and completion. */
  get commands(): SessionCommands<G> {
    this.commandTable ??= new SessionCommands(this);
    return this.commandTable;
  }

  listen(listener: (change: Change) => void): void {
    this.listeners.push(listener);
  }

  /**
   * Carries out a line from a player. This is the only place that decides whether a line is the session's or the
   * game's. With `joinsLast`, one undo takes back the line's step and the step before it.
   */
  submit(line: string, audience: Audience<G> = {}, joinsLast = false): Submitted<G> {
    const answer = this.commands.answer(line);
    if (!answer) return this.step(line, audience.sink, joinsLast);
    const { playsCommand, ...reply } = answer;
    audience.showReply?.(reply);
    if (playsCommand && reply.command) return { ...this.step(reply.command, audience.sink), reply };
    return { events: [], acted: false, reply };
  }

  /** Carries out one of the game's own commands. A step that throws is rolled back. */
  step(command: string, sink?: Sink<EventOf<G>>, joinsLast = false): StepResult<EventOf<G>> {
    this.history.prepare(this.game);
    let result: StepResult;
    try {
      result = this.game.step(command, sink);
    } catch (error) {
      this.announce({ kind: 'failure', command });
      this.rollBack();
      throw error;
    }
    if (result.acted) {
      const step = joinsLast ? { command, joinsLast } : { command };
      this.history.add(step);
      this.announce({ kind: 'step', ...step });
    }
    return result as StepResult<EventOf<G>>;
  }

  /** Takes back the last action, which may be a whole walk. False if there is none. */
  undo(): boolean {
    let step = this.undoStep();
    if (!step) return false;
    while (step?.joinsLast) step = this.undoStep();
    return true;
  }

  /** Takes back a single step, and gives that step if there was one. */
  undoStep(): HistoryStep | undefined {
    const step = this.history.dropLast() ?? this.recoverHistory()?.dropLast();
    if (!step) return undefined;
    this.rollBack();
    this.announce({ kind: 'undo' });
    return step;
  }

  load({ setup, game }: GameInPlay<G>): void {
    const previous = { setup: this.setup, game: this.game };
    this.setup = setup;
    this.game = game;
    this.history = new History();
    this.replayFromStart = undefined;
    this.announce({ kind: 'load', previous });
  }

  private recoverHistory(): History | undefined {
    const replayed = this.replayFromStart?.();
    this.replayFromStart = undefined;
    if (replayed) this.history = replayed.history;
    return replayed?.history;
  }

  /** Returns to the state after the last step in the history. */
  private rollBack(): void {
    const { world, checkpoint, memory, steps } = this.history.present!;
    checkpoint.rollback();
    const game = this.definition.resume(this.setup, world, memory);
    for (const { command } of steps) game.step(command);
    this.game = game;
  }

  private announce(change: Change): void {
    for (const listener of this.listeners) listener(change);
  }
}
