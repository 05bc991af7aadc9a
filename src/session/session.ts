import type { GameDefinition } from '../game/definition.js';
import type { EventOf, Game, Setup, Sink, StepResult } from '../game/game.js';
import { chosenLevel, hasLevelsInRow, presentOptions } from '../game/levels/sequence.js';
import type { Audience, Submitted } from '../game/line-play.js';
import { setupFrom } from '../game/start.js';
import { type Attempt, checkpointOf, type Loaded, resumeAt } from './checkpoint.js';
import { SessionCommands } from './commands.js';
import { History, type HistoryStep } from './history.js';
import { levelAfter, type NextLevel } from './levels/next-level.js';
import type { Best, Progress } from './levels/progress.js';
import type { Storage } from './storage.js';

export type Change =
  | HistoryStep
  /** A step that threw. The world is half changed until the listeners have been told. */
  | { readonly kind: 'failure'; readonly command: string }
  /** One step has been taken back. */
  | { readonly kind: 'undo' }
  /** Another game has replaced `previous`: a loaded save or, with `next`, that level at its start. */
  | { readonly kind: 'load'; readonly previous: Loaded; readonly next?: NextLevel | undefined };

/** A game in progress, with undo. Autosave and recording listen to the session, and any display can play it. */
export class Session<G extends Game = Game> {
  /** Undo, load, restart and a step that throws replace these two, so do not keep them between steps. */
  game: G;
  setup: Setup;
  /** Present in a game with levels in a row. */
  attempt: Attempt | undefined;
  /** The set-up that a new game would have, whose levels `next` goes through. By default, the game's own. */
  today: Setup | undefined;
  /** Where wins are remembered, if anywhere. */
  progress: Progress | undefined;
  /** The best figures of the level that was last won, if `progress` has them. */
  best: Best | undefined;
  /** For a resumed game: plays the game again from its start, so that undo can go back past the resumption. */
  replayFromStart: (() => Session) | undefined;
  private history = new History();
  private commandTable: SessionCommands<G> | undefined;
  private readonly listeners: ((change: Change) => void)[] = [];

  /** Without `saves`, the session has no `save` or `load`. */
  constructor(
    readonly definition: GameDefinition<G>,
    loaded: Loaded<G>,
    readonly saves?: Storage,
  ) {
    this.setup = loaded.setup;
    this.game = loaded.game;
    this.attempt = this.attemptOf(loaded);
  }

  static start<G extends Game>(definition: GameDefinition<G>, setup: Setup, saves?: Storage): Session<G> {
    return new Session(definition, { setup, game: definition.start(setup) }, saves);
  }

  /** The session's commands and the game's, for help and completion. */
  get commands(): SessionCommands<G> {
    this.commandTable ??= new SessionCommands(this);
    return this.commandTable;
  }

  /** The level that follows the level in play, if there is one. */
  get nextLevel(): NextLevel | undefined {
    return levelAfter(this.definition, this, this.today);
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
    const { playsCommand, opensLevel, ...reply } = answer;
    audience.showReply?.(reply);
    if (playsCommand && reply.command) return { ...this.step(reply.command, audience.sink), reply };
    const events = opensLevel ? (this.game.openingEvents as readonly EventOf<G>[]) : [];
    if (events.length > 0) audience.sink?.render(events, this.game.world);
    return { events, acted: false, reply };
  }

  /** Carries out one of the game's own commands. A step that throws is rolled back. */
  step(command: string, sink?: Sink<EventOf<G>>, joinsLast = false): StepResult<EventOf<G>> {
    this.history.prepare(this);
    let result: StepResult;
    try {
      result = this.stepGame(command, sink, this.progress);
    } catch (error) {
      this.announce({ kind: 'failure', command });
      this.rollBack();
      throw error;
    }
    if (result.acted) this.add({ kind: 'step', command, ...(joinsLast && { joinsLast }) });
    return result as StepResult<EventOf<G>>;
  }

  /** Starts the level in play again. Undo takes that back like a step. */
  restart(): void {
    this.history.prepare(this);
    this.restartGame();
    this.add({ kind: 'restart' });
  }

  /** Starts another level as a new game, with the same seed and the same other options. */
  startLevel(next: NextLevel): void {
    const { definition } = this;
    const { start } = next.level;
    const { seed, options } = this.setup;
    const chosen = { ...start, options: { ...next.collection.options, ...options, ...start.options } };
    const setup = setupFrom(definition, { ...next.collection, seed }, chosen);
    this.load({ setup, game: definition.start(setup) }, next);
  }

  /** Takes back the last action, which may be a whole walk. False if there is none. */
  undo(): boolean {
    let step = this.undoStep();
    if (!step) return false;
    while (step?.kind === 'step' && step.joinsLast) step = this.undoStep();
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

  load(loaded: Loaded<G>, next?: NextLevel): void {
    const previous = { setup: this.setup, game: this.game, attempt: this.attempt };
    this.setup = loaded.setup;
    this.game = loaded.game;
    this.attempt = this.attemptOf(loaded);
    this.best = undefined;
    this.history = new History();
    this.replayFromStart = undefined;
    this.announce({ kind: 'load', previous, next });
  }

  private attemptOf({ attempt = { moves: 0 } }: Loaded<G>): Attempt | undefined {
    return hasLevelsInRow(this.definition.level) ? attempt : undefined;
  }

  /** Steps the game and counts the move. A level is solved by a win, or by going on to a later level. */
  private stepGame(command: string, sink?: Sink<EventOf<G>>, progress?: Progress): StepResult {
    const { game, setup, attempt } = this;
    if (!attempt) return game.step(command, sink);
    const before = presentOptions(game, setup);
    const result = game.step(command, sink);
    if (!result.acted) return result;
    const moves = attempt.moves === undefined ? undefined : attempt.moves + 1;
    const { level } = presentOptions(game, setup);
    this.attempt = level === before.level ? { ...attempt, moves } : { moves: 0, start: checkpointOf(game) };
    if (progress && (game.status === 'won' || Number(level) > Number(before.level))) {
      const solved = chosenLevel(this.definition.level, setup, before);
      this.best = solved && progress.add(solved, { moves, score: game.score });
    }
    return result;
  }

  private restartGame(): void {
    const { definition, setup } = this;
    const start = this.attempt?.start;
    this.game = start ? resumeAt(definition, setup, start) : definition.start(setup);
    this.attempt = { moves: 0, start };
  }

  private add(step: HistoryStep): void {
    this.history.add(step);
    this.announce(step);
  }

  private recoverHistory(): History | undefined {
    const replayed = this.replayFromStart?.();
    this.replayFromStart = undefined;
    if (replayed) this.history = replayed.history;
    return replayed?.history;
  }

  /** Returns to the state after the last step in the history. */
  private rollBack(): void {
    const { world, checkpoint, memory, attempt, steps } = this.history.present!;
    checkpoint.rollback();
    this.game = this.definition.resume(this.setup, world, memory);
    this.attempt = attempt;
    for (const step of steps) {
      if (step.kind === 'restart') this.restartGame();
      else this.stepGame(step.command);
    }
  }

  private announce(change: Change): void {
    for (const listener of this.listeners) listener(change);
  }
}
